"""`kbscore scan`."""

import errno
import os
import re
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option, TyperException

from kbscore._cli import console, parameters
from kbscore._cli.console import Exit
from kbscore._cli.settle_doubts import can_ask, settle_doubts
from kbscore._core.game.record import Options, Record
from kbscore._core.photo.result import ScanResult
from kbscore._core.validation.assessment import Assessment, assess
from kbscore._files.discovery import PHOTO_SUFFIXES
from kbscore._files.errors import InputError
from kbscore._files.read.rules import read_rules
from kbscore._files.text.load import STANDARD_INPUT
from kbscore._language import vocabulary
from kbscore._language.problems import Problem, describe
from kbscore._language.sentences.photos import section_list
from kbscore._language.text import inert, paragraph, quoted
from kbscore._language.translate import N_, _
from kbscore._pictures import terminal
from kbscore._pictures.scene import Scene
from kbscore._reports import scan as report
from kbscore._reports import table

if TYPE_CHECKING:
    from kbscore._photo.scan import Known

SUMMARY = N_("Read the board and the pieces from a photo, and count the gold.")
DETAILS = N_(
    "Take the whole board from above, from any side. A hex that is unsure is listed as a doubt. On a terminal, "
    "kbscore asks about the doubts that could change a rank."
)
EXAMPLES = (
    "kbscore scan examples/table.jpg --cards knights,miners,merchants",
    "kbscore scan examples/table.jpg tonight.yaml --overlay seen.png",
)
_POINT = re.compile(r"(-?\d{1,6}(?:\.\d+)?),(-?\d{1,6}(?:\.\d+)?)", re.ASCII)
_PICTURE_SUFFIXES = (*PHOTO_SUFFIXES, ".gif", ".bmp", ".tif", ".tiff", ".dng", ".jxl")


def run(
    photo: Annotated[str, Argument(metavar="PHOTO", help=N_("A JPEG, PNG, WebP, AVIF or HEIC picture."))],
    file: Annotated[
        str | None, Argument(metavar="FILE", help=N_("A game file to create. An existing one is never overwritten."))
    ] = None,
    cards: parameters.Cards = None,
    tasks: parameters.Tasks = None,
    players: Annotated[
        str | None,
        Option(
            "--players",
            metavar="A,B|N",
            help=N_("Names in turn order, each as Name (blue), or how many. The default is the colours seen."),
        ),
    ] = None,
    sections: parameters.Sections = None,
    rotated: parameters.Rotated = None,
    corners: Annotated[
        tuple[str, str, str, str] | None,
        Option(
            "--corners",
            metavar="X,Y ...",
            help=N_("If the board is not found: the middles of A1, T1, T20 and A20, in pixels of the upright picture."),
        ),
    ] = None,
    overlay: Annotated[
        str | None,
        Option(
            "--overlay",
            metavar="FILE.png",
            help=N_("Write the photo, straightened, with what was read on it. It replaces only an earlier overlay."),
        ),
    ] = None,
    rule: parameters.Rule = None,
    title: parameters.Title = None,
    date: parameters.Date = None,
    format: parameters.RulingFormat = "text",
) -> Exit:
    from kbscore._photo.scan import Known

    _check_targets(photo, file, overlay)
    known = Known(
        cards=parameters.words(cards, vocabulary.CARDS),
        tasks=parameters.words(tasks, vocabulary.TASKS),
        sections=parameters.words(sections, vocabulary.SECTIONS),
        rotated=parameters.words(rotated, vocabulary.SECTIONS),
        players=None if players is None else parameters.players(players),
        corners=None if corners is None else [_point(corner) for corner in corners],
    )
    options = Options(**read_rules(rule))
    try:
        scanned = _scan(photo, known, overlay)
    except InputError as error:
        if format == "json":
            console.out_json(report.refusal(list(error.problems)))
        else:
            console.report(photo, error.problems)
        return Exit.UNUSABLE
    game = parameters.with_title_and_date(scanned.game._replace(options=options), title, date)
    assessed = assess(game)
    scanned = scanned._replace(game=game)
    if file is not None:  # The file is written before any question, so that it is there even if nobody answers.
        console.write(file, _contents(game, file), overwrite=False)
    if format == "json":
        console.out_json(report.document(scanned, assessed, _problems(assessed)))
    else:
        console.out(_text(scanned, assessed))
        if assessed.decisive and can_ask():
            assessed = _with_answers(assessed, file)
        console.report(photo, _problems(assessed))
    if file:
        console.err(inert(_("Wrote {path}. To correct a hex, run `kbscore edit {path}`.", path=file)))
    elif game.doubts and format == "text":
        console.err(_("Nothing was saved. To get a game file that you can correct, give its name after the photo."))
    # The reader never gives an impossible table, but the user's answers can, for example with a 41st house.
    return Exit.RULE_BROKEN if assessed.replay.stopped else Exit.FINE


def _check_targets(photo: str, file: str | None, overlay: str | None) -> None:
    if file == STANDARD_INPUT:
        raise TyperException(_("The result is printed in any case. Name a file to create, or leave it out."))
    if file is not None and file.lower().endswith(_PICTURE_SUFFIXES):
        raise TyperException(
            _(
                "{path} is the name of a picture, but scan reads one photo at a time. After the photo comes the game "
                "file to create, such as game.yaml.",
                path=quoted(file),
            )
        )
    if file is not None and os.path.lexists(file):
        raise console.cannot_write(file, FileExistsError(errno.EEXIST, ""))
    if overlay is None:
        return
    if not overlay.lower().endswith(".png"):
        raise TyperException(_("--overlay writes PNG, so the name must end in .png."))
    if os.path.realpath(overlay) in (os.path.realpath(other) for other in (photo, file) if other):
        raise TyperException(_("--overlay needs a file of its own. Choose another name."))
    from kbscore._photo.overlay import is_an_overlay

    if os.path.lexists(overlay) and not is_an_overlay(overlay):
        raise TyperException(_("{path} exists, and kbscore did not draw it. Choose another name.", path=overlay))


def _point(text: str) -> tuple[float, float]:
    if not (found := _POINT.fullmatch(text)):
        raise TyperException(_("--corners takes four points, as in --corners 210,95 1710,120 1800,1350 150,1320."))
    return float(found[1]), float(found[2])


def _scan(path: str, known: "Known", overlay: str | None) -> ScanResult:
    from kbscore._photo.decode import open_photo
    from kbscore._photo.scan import scan

    pixels, scale = open_photo(path)
    scanned = scan(pixels, known, scale)
    if overlay is not None:
        from kbscore._photo.overlay import overlay as drawn

        console.write(overlay, drawn(pixels, scanned.seen_table, scale))
    return scanned


def _contents(game: Record, file: str) -> bytes:
    from kbscore._photo.scan import file_text

    return file_text(game, json_format=file.lower().endswith(".json")).encode()


def _problems(assessed: Assessment) -> list[Problem]:
    return [describe(finding, assessed.game.players, {}) for finding in assessed.findings]


def _with_answers(assessed: Assessment, file: str | None) -> Assessment:
    """Ask about the doubts that matter. If any is settled, print the new score and update the file."""
    game = settle_doubts(assessed.game)
    if game == assessed.game:
        return assessed
    if file is not None:
        console.write(file, _contents(game, file), expected=_contents(assessed.game, file))
    answered = assess(game)
    if answered.scores:
        console.out("\n" + table.score_sheet(answered, all_cards=False))
    return answered


def _text(scanned: ScanResult, assessed: Assessment) -> str:
    game, seen_table = scanned
    scene = Scene(assessed.replay.position, game, seen_table.doubted)
    colour = console.in_colour()
    parts = (
        paragraph(_("Sections: {sections}.", sections=section_list(game.board))),
        terminal.draw(scene, colour=colour),
        terminal.player_legend(scene, colour=colour),
        *map(paragraph, report.notes(scanned)),
        report.doubt_list(scanned, assessed),
        table.every_card(assessed) if game.cards is None else table.score_sheet(assessed, all_cards=False),
    )
    return "\n\n".join(filter(None, parts))
