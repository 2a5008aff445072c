"""`kbscore show`."""

from textwrap import indent
from typing import Annotated

from typer import Option, TyperException

from kbscore._cli import console
from kbscore._cli.console import Exit
from kbscore._cli.game_or_photo import open_game_or_photo
from kbscore._cli.output import check_replaceable
from kbscore._cli.parameters import Encoding, FileOrPhoto, Rule, Turn
from kbscore._core.board import hexes
from kbscore._core.board.pieces import HOUSE
from kbscore._core.game.payments import earning_hexes, gold_of
from kbscore._core.score.scoring import payments_for
from kbscore._core.validation.assessment import Assessment, assess
from kbscore._files.errors import ErrorList, InputError
from kbscore._files.read import notation
from kbscore._files.read.earlier_turn import after_turn, with_board
from kbscore._files.read.grid import write_grid
from kbscore._files.read.rules import read_rules
from kbscore._language import vocabulary
from kbscore._language.names import label_of
from kbscore._language.sentences.sheet import figure
from kbscore._language.text import paragraph
from kbscore._language.translate import N_, _
from kbscore._pictures import svg, terminal
from kbscore._pictures.scene import Scene
from kbscore._reports.photo_ruling import doubts_problem
from kbscore._reports.table import award_lines, heading

SUMMARY = N_("Draw the board, in the terminal or as a picture.")
DETAILS = N_("If the output is not a terminal, it is a grid that you can paste under `settlements: |`.")
EXAMPLES = (
    "kbscore show examples/finished.yaml --card knights",
    "kbscore show examples/game.yaml --turn 12 --output turn12.svg",
)


def run(
    file: FileOrPhoto,
    output: Annotated[
        str | None, Option("--output", "-o", metavar="FILE.svg", help=N_("Write a picture, with the score sheet."))
    ] = None,
    card: Annotated[
        str | None,
        Option(
            "--card", metavar="CARD", help=N_("Highlight the hexes that earn gold from this card, or from castles.")
        ),
    ] = None,
    turn: Turn = None,
    rule: Rule = None,
    encoding: Encoding = None,
) -> Exit:
    if output is not None and not output.lower().endswith(".svg"):
        raise TyperException(_("--output writes SVG, so the name must end in .svg. `kbscore edit` offers a PNG."))
    if output is not None:
        check_replaceable(output, file)
    card = None if card is None else _card(card)
    rules = read_rules(rule)
    try:
        opened = open_game_or_photo(file, encoding=encoding, rules=rules)
        whole = with_board(opened.file)
        shown = after_turn(whole, turn)
    except InputError as error:
        console.report(file, error.problems)
        return Exit.UNUSABLE
    game, assessed = whole.game, assess(shown.game)
    position = assessed.replay.position
    captions, lit = [], 0
    if turn is not None:
        captions.append(_("After turn {turn} of {last}", turn=turn, last=len(game.turns)))
    if card:
        captions.append(_("Lit: {card}", card=label_of(card)))
        lit = hexes.union(earning_hexes(payments_for(position, player, card)) for player in range(len(game.players)))
    scene = Scene(position, game, lit)
    if output is None:
        console.out(_drawing(scene, assessed, captions, card))
    else:
        console.write(output, svg.picture(scene, assessed, caption=" · ".join(captions), card=card).encode())
    errors = [finding for finding in assessed.findings if finding.severity == "error"]
    if opened.is_photo and game.doubts:
        problems = [*shown.worded(errors), doubts_problem(game)]
    else:
        problems = shown.worded([*errors, *assessed.doubts])
    console.report(file, [*problems, *opened.notes])
    return Exit.RULE_BROKEN if errors else Exit.FINE


def _card(name: str) -> str:
    errors = ErrorList()
    card = vocabulary.GOLD.find(name) or notation.read_word(name, vocabulary.CARDS, errors)
    if card is None:
        raise InputError(errors)
    return card


def _drawing(scene: Scene, assessed: Assessment, captions: list[str], card: str | None) -> str:
    card_gold = _card_gold(scene, card, is_known=card not in assessed.unknown_gold) if card else ""
    if not console.on_terminal():
        # Comments in the first column end the grid, so the remarks can be pasted into a file with it.
        position = scene.position
        houses = [position.hexes_of(HOUSE, player) for player in range(len(scene.players))]
        remarks = "\n".join(filter(None, (terminal.inventory(scene), card_gold)))
        return (indent(write_grid(position.board, houses), "  ") + indent(remarks, "# ")).rstrip("\n")
    parts = (
        paragraph(" · ".join(filter(None, (heading(assessed), *captions)))),
        terminal.with_legends(scene, colour=console.in_colour()),
        card_gold,
    )
    return "\n\n".join(filter(None, parts))


def _card_gold(scene: Scene, card: str, *, is_known: bool) -> str:
    lines = []
    for player, name in enumerate(scene.players):
        payments = payments_for(scene.position, player, card)
        lines.append(paragraph(f"{label_of(card)}, {name}: {figure(gold_of(payments) if is_known else None)}"))
        if is_known:
            lines += award_lines(card, payments, scene.players)
    return "\n".join(lines)
