"""What `check`, `moves` and `play` share: putting a question to the referee, and printing the answer."""

from collections.abc import Callable
from typing import NamedTuple

from kbscore._core.board import hexes
from kbscore._core.dispute.question import Question
from kbscore._core.dispute.ruling import Ruling, is_already_placed, rule_on
from kbscore._core.game.actions import Placement
from kbscore._core.game.record import Record
from kbscore._core.game.unanswerable import Unanswerable
from kbscore._core.score.timeline import gains
from kbscore._files.errors import ErrorList, InputError, input_error, input_problem
from kbscore._files.read.actions import how_to_write_actions, read_actions
from kbscore._files.read.earlier_turn import after_turn
from kbscore._files.read.game import GameFile, read_path
from kbscore._files.read.one_line_turn import opening_words
from kbscore._files.read.question import read_question
from kbscore._language.problems import Problem
from kbscore._language.sentences.file_findings import describe_unanswerable
from kbscore._language.text import inert, paragraph
from kbscore._language.translate import _
from kbscore._pictures import terminal
from kbscore._pictures.scene import Scene
from kbscore._reports import documents
from kbscore._reports import ruling as report

from . import console
from .console import Exit


class Plea(NamedTuple):
    file: str
    actions: list[str]
    player: str | None
    terrain: str | None
    tiles: list[str] | None = None
    placed: bool = False
    turn: int | None = None
    any_order: bool = False
    list_moves: bool = False
    gold: bool = False
    encoding: str | None = None


class Hearing(NamedTuple):
    problems: list[Problem]
    game: Record | None = None
    """None if the file cannot be used."""
    ruling: Ruling | None = None
    """None if the question cannot be answered."""
    question: Question = Question()


def hear(call: Plea, format: str) -> Exit:
    try:
        file = after_turn(read_path(call.file, to_score=call.gold, encoding=call.encoding), call.turn)
    except InputError as error:
        return pronounce(call, Hearing(list(error.problems)), format)
    return pronounce(call, put(call, file, lambda game: _question(call, game)), format)


def put(call: Plea, file: GameFile, read: Callable[[Record], Question]) -> Hearing:
    game = file.game
    try:
        ruling = rule_on(game, question := read(game), list_moves=call.list_moves)
    except InputError as error:
        return Hearing(list(error.problems), game)
    except Unanswerable as error:
        return Hearing([input_problem(None, describe_unanswerable(error, game.players))], game)
    if call.tiles:
        file = file._replace(lines={at: line for at, line in file.lines.items() if at[:2] != ("tiles", ruling.player)})
    return Hearing(file.worded(ruling.findings), game, ruling, question)


def pronounce(call: Plea, hearing: Hearing, format: str) -> Exit:
    problems, game, ruling, _asked = hearing
    gold = None
    if call.gold and ruling and ruling.played:
        gold = [gains(*ruling.played, move.actions()) for move in ruling.moves]
    if format == "json":
        document = documents.verdict(ruling, game.players[ruling.player] if game and ruling else None, problems)
        document |= documents.order(ruling) if call.any_order else {}
        console.out_json(document | documents.move_list(ruling, gold) if call.list_moves else document)
    elif game and ruling:
        _print(call, ruling, game, problems, gold)
        _remark(call, game, ruling, problems)
    else:
        console.report("kbscore" if game else call.file, problems)
    return Exit.UNUSABLE if ruling is None else Exit.FINE if ruling.legal else Exit.RULE_BROKEN


def _question(call: Plea, game: Record) -> Question:
    words, call = _without_opening(call, game)
    placed, actions = (words, "") if call.placed else ("", words)
    question = read_question(
        game, placed, actions, call.player, call.terrain, ",".join(call.tiles) if call.tiles else None
    )
    if not (question.actions or call.list_moves):
        raise input_error(None, how_to_write_actions())
    return question._replace(any_order=call.any_order)


def _without_opening(call: Plea, game: Record) -> tuple[str, Plea]:
    """The player and the card may come first, as for `play`, where they cannot be taken for an action."""
    text, errors = " ".join(call.actions), ErrorList()
    read_actions(text, None, errors)
    if errors and not (call.player or call.terrain):
        player, card, words = opening_words(text, None, game.players, errors := ErrorList())
        if (player is not None or card) and not errors:
            name = None if player is None else game.players[player]
            return " ".join(word for word, _line in words), call._replace(player=name, terrain=card)
    return text, call


def _print(call: Plea, ruling: Ruling, game: Record, problems: list[Problem], gold: list[list[int]] | None) -> None:
    # In a pipe a sentence stays on one line, where it can be searched for.
    sentence = paragraph if console.on_terminal() else inert
    lines = [sentence(report.whose_turn(game.players[ruling.player], ruling.terrain))]
    if not (call.list_moves and ruling.legal):
        verdict = report.verdict(ruling, problems, any_order=call.any_order)
        lines += [sentence(verdict), *report.steps(ruling, game.players)]
    if ruling.legal:
        lines += [
            report.what_is_owed(ruling.terrain, ruling.builds_owed, redraw=ruling.redraw, unfinished=ruling.unfinished),
            *report.moves(ruling, gold),
        ]
        lines += [_("No turn follows this one: it ends the game.")] * ruling.final
    scene, key = _scene(ruling, game, call.list_moves)
    if scene.lit or scene.disputed:
        colour = console.in_colour()
        lines += ["", terminal.draw(scene, colour=colour, excerpt=True), ""]
        lines += filter(None, [key, terminal.player_legend(scene, colour=colour), terminal.inventory(scene)])
    console.out("\n".join(lines))


def _remark(call: Plea, game: Record, ruling: Ruling, problems: list[Problem]) -> None:
    """The findings other than the verdict, and advice on the call."""
    for problem in report.remarks(ruling, problems):
        from_argument = problem.rule == "impossible-tile" and problem.line is None
        console.report("--tiles" if from_argument else call.file, [problem])
    if call.list_moves and ruling.legal and not (ruling.builds_owed or ruling.final or call.actions or call.terrain):
        console.err(_("For the next turn, add --terrain."))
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
    position = ruling.steps[-1].position
    legal = ruling.steps[-1].legal_targets if ruling.legal else ruling.findings[0].legal
    key = _("> < the action in question   ( ) its legal hexes") if legal else _("> < the action in question")
    return Scene(position, game, legal or 0, action.target | action.source), key
