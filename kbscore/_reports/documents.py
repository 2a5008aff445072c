"""The JSON output, as plain values. `schemas/output.schema.json` describes it."""

from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

from kbscore._core.board import hexes
from kbscore._core.dispute.ruling import Ruling
from kbscore._core.play.referee import LegalMove
from kbscore._core.review.timeline import Milestone
from kbscore._core.score.scoring import CASTLES
from kbscore._core.validation.assessment import Assessment
from kbscore._language.names import notation_of
from kbscore._language.problems import Problem
from kbscore._language.sentences.awards import explain
from kbscore._language.sentences.sheet import winners
from kbscore._language.text import shortened

from .outcome import Outcome

Json = dict[str, Any]
_LONGEST_NAME = 200


def file_entry(outcome: Outcome) -> Json:
    return {"path": outcome.path, "status": outcome.status, "problems": list(map(asdict, outcome.problems))}


def score_entry(assessment: Assessment | None, *, all_cards: bool = False, explained: bool = False) -> Json:
    if assessment is None:
        return {"final": False, "winners": [], "players": []}
    players = [_player(assessment, number, all_cards, explained) for number in range(len(assessment.scores))]
    return {"final": assessment.final, "winners": winners(assessment), "players": players}


def _player(assessment: Assessment, number: int, all_cards: bool, explained: bool) -> Json:
    game, score = assessment.game, assessment.scores[number]
    entry = {
        "name": game.players[number],
        "cards": {card: assessment.gold(number, card) for card in game.cards or ()},
        "tasks": {task: score.gold(task) for task in game.tasks},
        "castles": score.gold(CASTLES),
        "castle_hexes": [hexes.name(award.hexes) for award in score.payments[CASTLES]],
        "extras": {label: assessment.gold(number, label) for label in assessment.extras(number)},
        "total": assessment.totals[number],
        "rank": assessment.ranks[number],
    }
    if all_cards:
        entry["all_cards"] = assessment.every_card(number)
    if explained:
        entry["awards"] = [
            {
                "card": card,
                "gold": award.gold,
                "hexes": hexes.names(award.hexes),
                "reason": explain(card, award, game.players),
            }
            for card, awards in score.payments.items()
            for award in awards
        ]
    return entry


def verdict(ruling: Ruling | None, player: str | None, problems: list[Problem]) -> Json:
    return {
        "legal": ruling.legal if ruling else None,
        "player": player,
        "terrain": ruling.terrain if ruling else None,
        "problems": [asdict(problem) for problem in problems],
    }


def played(assessment: Assessment, problems: list[Problem]) -> Json:
    """The verdict on a game that `play` has just changed."""
    turn = assessment.replay.turn
    return {
        "legal": not assessment.replay.stopped,
        "player": assessment.game.players[turn.player] if turn else None,
        "terrain": turn.terrain if turn else None,
        "problems": [asdict(problem) for problem in problems],
    }


def order(ruling: Ruling | None) -> Json:
    return {"order": [notation_of(step.action) for step in ruling.steps] if ruling and ruling.legal else None}


def timeline(milestones: Sequence[Milestone], players: Sequence[str], problems: list[Problem]) -> Json:
    if any(len(name) > _LONGEST_NAME for name in players):  # Every turn repeats all the names.
        players = shortened(players, _LONGEST_NAME)
    turns = [
        {"turn": turn, "player": players[player], "totals": dict(zip(players, totals, strict=True))}
        for turn, player, totals in milestones
    ]
    return {"turns": turns, "problems": [asdict(problem) for problem in problems]}


def move_list(ruling: Ruling | None, gold: Sequence[Sequence[int]] | None = None) -> Json:
    actions = [_move(move) for move in (ruling.moves if ruling else ())]
    for entry, gains in zip(actions, gold or (), strict=False):
        entry["gold"] = dict(zip(entry["to"], gains, strict=False))
    return {
        "builds_owed": ruling.builds_owed if ruling else 0,
        "redraw": ruling.redraw if ruling else False,
        "actions": actions,
    }


def _move(move: LegalMove) -> Json:
    entry: Json = {
        "tile": move.tile,
        "from": hexes.name(move.source) if move.source else None,
        "to": hexes.names(move.targets),
    }
    if move.drawn:
        entry["terrain"] = move.drawn
    if move.off:
        entry["off"] = True
    return entry
