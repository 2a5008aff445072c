"""What `check` and `moves` share: putting a question to the referee, and printing the answer."""

from typing import NamedTuple

from .._core import hexes
from .._core.actions import targets_of
from .._core.dispute import Question, Ruling, is_already_placed, rule_on
from .._core.game import Placement, Record
from .._core.retracing import Unanswerable
from .._files.actions import how_to_write_actions
from .._files.faults import Fault, Unusable
from .._files.questions import read_question
from .._files.reading import read_path
from .._language.findings import Finding, word, word_unanswerable
from .._language.text import inert, paragraph
from .._language.translate import _
from .._pictures import terminal
from .._pictures.scene import Scene
from .._reports import documents
from .._reports import ruling as report
from . import console
from .console import Exit


class Plea(NamedTuple):
    file: str
    actions: list[str]
    player: str | None
    terrain: str | None
    tiles: list[str] | None
    placed: bool


def hear(call: Plea, format: str, *, list_moves: bool) -> Exit:
    game = ruling = None
    try:
        game, lines, *_source = read_path(call.file)
        ruling = rule_on(game, _question(call, game, list_moves), list_moves=list_moves)
        if call.tiles:
            lines = {place: line for place, line in lines.items() if place[:2] != ("tiles", ruling.player)}
        findings = [word(problem, game.players, lines) for problem in ruling.problems]
    except Unusable as unusable:
        findings = unusable.findings()
    except Unanswerable as error:
        findings = [word_unanswerable(error, game.players if game else ())]
    if format == "json":
        document = documents.verdict(ruling, game.players[ruling.player] if game and ruling else None, findings)
        console.out_json(document | documents.move_list(ruling) if list_moves else document)
    elif game and ruling:
        _print(ruling, game, findings, list_moves)
        _remark(call, game, ruling, findings)
    else:
        console.report("kbscore" if game else call.file, findings)
    return Exit.UNUSABLE if ruling is None else Exit.FINE if ruling.legal else Exit.RULE_BROKEN


def _question(call: Plea, game: Record, may_be_empty: bool) -> Question:
    words = " ".join(call.actions)
    placed, actions = (words, "") if call.placed else ("", words)
    question = read_question(
        game, placed, actions, call.player, call.terrain, ",".join(call.tiles) if call.tiles else None
    )
    if not (question.actions or may_be_empty):
        raise Unusable([Fault(None, (how_to_write_actions(),))])
    return question


def _print(ruling: Ruling, game: Record, findings: list[Finding], list_moves: bool) -> None:
    # In a pipe a sentence stays on one line, where it can be searched for.
    sentence = paragraph if console.on_terminal() else inert
    lines = [sentence(report.whose_turn(game.players[ruling.player], ruling.terrain))]
    if not (list_moves and ruling.legal):
        lines += [sentence(report.verdict(ruling, findings)), *report.steps(ruling, game.players)]
    if ruling.legal:
        lines += [
            report.what_is_owed(ruling.terrain, ruling.builds_owed, redraw=ruling.redraw, unfinished=ruling.unfinished),
            *report.moves(ruling),
        ]
        lines += [_("No turn follows this one: it ends the game.")] * ruling.final
    scene, key = _scene(ruling, game, list_moves)
    if scene.lit or scene.disputed:
        colour = console.in_colour()
        lines += ["", terminal.draw(scene, colour=colour, excerpt=True), ""]
        lines += filter(None, [key, terminal.player_legend(scene, colour=colour), terminal.inventory(scene)])
    console.out("\n".join(lines))


def _remark(call: Plea, game: Record, ruling: Ruling, findings: list[Finding]) -> None:
    """The findings other than the verdict, and advice on the call."""
    for finding in report.remarks(ruling, findings):
        from_argument = finding.rule == "impossible-tile" and finding.line is None
        console.report("--tiles" if from_argument else call.file, [finding])
    if call.tiles and game.turns:
        console.err(_("--tiles gives the tiles held before the file's turns. Those turns decide the rest."))
    if not (call.placed or game.turns) and is_already_placed(game, ruling):
        console.err(_("If the piece in question is already in the file, add --placed."))


def _scene(ruling: Ruling, game: Record, list_moves: bool) -> tuple[Scene, str]:
    """The part of the board in question, and a key to its marks."""
    if list_moves and ruling.legal:
        builds = hexes.union(move.targets for move in ruling.moves if not move.tile)
        lit = builds or hexes.union(move.targets for move in ruling.moves)
        key = _("( ) where the next build may go") if builds else _("( ) where a tile may put a settlement")
        return Scene(ruling.position, game, lit), key
    if not ruling.steps or not isinstance(action := ruling.steps[-1].action, Placement):
        return Scene(ruling.position, game), ""
    _action, position, turn = ruling.steps[-1]
    legal = targets_of(position, turn, action) if ruling.legal else ruling.problems[0].legal
    key = _("> < the action in question   ( ) its legal hexes") if legal else _("> < the action in question")
    return Scene(position, game, legal or 0, action.target | action.source), key
