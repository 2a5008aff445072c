"""Printing the referee's answer, with advice on how to put the question."""

import shlex
from collections.abc import Iterator

from kbscore._core.board import hexes
from kbscore._core.dispute.question import Question
from kbscore._core.dispute.ruling import Ruling, is_already_placed
from kbscore._core.game.actions import Placement
from kbscore._core.game.causes import FourthBuild
from kbscore._core.game.record import UNKNOWN_CARD, Record
from kbscore._core.review.best_turn import BestTurn, best_turn, most_modest
from kbscore._core.review.timeline import gains
from kbscore._language.names import name_of, typed_name
from kbscore._language.problems import Problem
from kbscore._language.text import inert
from kbscore._language.translate import _
from kbscore._pictures import terminal
from kbscore._pictures.scene import Scene
from kbscore._reports import documents
from kbscore._reports import ruling as report
from kbscore._reports.review import best_entry, best_line

from . import console
from .console import Exit
from .ruling import Answer, Query


def print_answer(query: Query, answer: Answer, format: str) -> Exit:
    game, ruling = answer.game, answer.ruling
    if format == "json":
        console.out_json(_document(query, answer))
    elif game and ruling:
        console.out("\n".join([*_sentences(query, game, ruling, answer.problems), *_board(query, game, ruling)]))
        for problem in report.remarks(ruling, answer.problems):
            is_about_the_option = problem.rule == "impossible-tile" and problem.line is None
            console.report("--tiles" if is_about_the_option else query.file, [problem])
        for advice in _advice(query, game, ruling, answer.question):
            console.err(inert(advice))
    else:
        console.report("kbscore" if game else query.file, answer.problems)
    return answer.exit_status


def _gains(query: Query, ruling: Ruling | None) -> list[list[int]] | None:
    """With `--gold`: for each legal move, what each of its targets would add to the player's total."""
    if not (query.gold and ruling and ruling.played):
        return None
    return [gains(*ruling.played, move.actions()) for move in ruling.moves]


def _best(ruling: Ruling | None) -> BestTurn | None:
    """It is None if the turn is illegal so far, or cannot end before another card has been drawn."""
    if not (ruling and ruling.played):
        return None
    game, replay = ruling.played
    return most_modest(best_turn(game, node) for node in replay.open_turn.nodes)


def _document(query: Query, answer: Answer) -> documents.Json:
    game, ruling = answer.game, answer.ruling
    player = game.players[ruling.player] if game and ruling else None
    document = documents.verdict(ruling, player, answer.problems)
    if query.any_order:
        document |= documents.order(ruling)
    if query.list_moves:
        document |= documents.move_list(ruling, _gains(query, ruling))
    if query.best:
        best = _best(ruling)
        document["best"] = best_entry(best) if best else None
    return document


def _sentences(query: Query, game: Record, ruling: Ruling, problems: list[Problem]) -> Iterator[str]:
    yield console.sentence(report.whose_turn(game.players[ruling.player], ruling.terrain))
    if not (query.list_moves and ruling.legal):
        yield console.sentence(report.verdict(ruling, problems, any_order=query.any_order))
        yield from report.steps(ruling, game.players)
    if not ruling.legal:
        return
    yield report.what_is_owed(ruling.terrain, ruling.builds_owed, redraw=ruling.redraw, unfinished=ruling.unfinished)
    if query.best:
        best = _best(ruling)
        yield best_line(best) if best else _("The best turn depends on a card that has yet to be drawn.")
    gold = _gains(query, ruling)
    yield from report.moves(ruling) if gold is None else report.moves_by_gain(ruling, gold)
    if ruling.final:
        yield _("No turn follows this one: it ends the game.")


def _board(query: Query, game: Record, ruling: Ruling) -> list[str]:
    """The part of the board that is in question, with its legends."""
    scene, key = _moves_scene(game, ruling) if query.list_moves and ruling.legal else _action_scene(game, ruling)
    if not (scene.lit or scene.disputed):
        return []
    return ["", terminal.excerpt_with_key(scene, key, colour=console.in_colour())]


def _moves_scene(game: Record, ruling: Ruling) -> tuple[Scene, str]:
    if builds := hexes.union(move.targets for move in ruling.moves if not move.tile):
        return Scene(ruling.position, game, builds), _("( ) where the next build may go")
    targets = hexes.union(move.targets for move in ruling.moves)
    return Scene(ruling.position, game, targets), _("( ) where a tile may put a settlement")


def _action_scene(game: Record, ruling: Ruling) -> tuple[Scene, str]:
    step = ruling.steps[-1] if ruling.steps else None
    if step is None or not isinstance(step.action, Placement):
        return Scene(ruling.position, game), ""
    legal = step.legal_targets if ruling.legal else ruling.findings[0].legal
    key = _("> < the action in question   ( ) its legal hexes") if legal else _("> < the action in question")
    return Scene(step.position, game, legal or 0, step.action.target | step.action.source), key


def _advice(query: Query, game: Record, ruling: Ruling, question: Question) -> Iterator[str]:
    turn_is_complete = ruling.legal and not (ruling.builds_owed or question.actions)
    if query.list_moves and turn_is_complete and not (ruling.final or question.terrain):
        yield _("For the next turn, add --terrain.")
    if query.turn and _seems_to_mean_the_last_turn(game, ruling, question):
        turn = game.turns[-1]
        options = ["--turn", str(query.turn - 1), "--player", game.players[turn.player]]
        options += ["--terrain", typed_name(turn.terrain)]
        yield _(
            "--turn {turn} starts after turn {turn}. To ask about turn {turn} itself, use {options}.",
            turn=query.turn,
            options=shlex.join(options),
        )
    continues_unknown = not question.terrain and game.turns and not game.turns[-1].known_card
    if ruling.legal is False and ruling.terrain and (question.terrain == UNKNOWN_CARD or continues_unknown):
        yield _(
            "The card is unknown. No card makes this legal, and {terrain} comes closest.",
            terrain=name_of(ruling.terrain),
        )
    if query.tiles and game.turns:
        yield _("--tiles gives the tiles that the player held before the file's first turn, not those held now.")
    if not (query.placed or game.turns) and is_already_placed(game, ruling):
        yield _("If the piece in question is already in the file, add --placed.")


def _seems_to_mean_the_last_turn(game: Record, ruling: Ruling, question: Question) -> bool:
    """Whether the question is probably about the game's last turn itself, and not about what follows it."""
    turn = game.turns[-1]
    same_player = ruling.player == turn.player
    if ruling.legal is None:
        return ruling.findings[0].turn == len(game.turns)
    if ruling.legal:
        return same_player and not (question.actions or ruling.builds_owed)
    repeats_an_action = any(action in turn.actions for action in question.actions)
    return repeats_an_action or (same_player and isinstance(ruling.findings[0].cause, FourthBuild))
