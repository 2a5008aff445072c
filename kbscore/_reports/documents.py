"""The JSON output, as plain values. `schemas/output.schema.json` describes it."""

from typing import Any

from .._core import hexes
from .._core.dispute import Ruling
from .._core.review import Review
from .._core.scoring import CARDS, CASTLES, gold_for
from .._language.awards import explain
from .._language.findings import Finding
from .._language.sheet import winners
from .outcome import Outcome

Json = dict[str, Any]


def file_entry(outcome: Outcome) -> Json:
    return {"path": outcome.path, "status": outcome.status, "problems": [f._asdict() for f in outcome.findings]}


def score_entry(review: Review | None, *, all_cards: bool = False, explained: bool = False) -> Json:
    if review is None:
        return {"final": False, "winners": [], "players": []}
    players = [_player(review, number, all_cards, explained) for number in range(len(review.scores))]
    return {"final": review.final, "winners": winners(review), "players": players}


def _player(review: Review, number: int, all_cards: bool, explained: bool) -> Json:
    game, score = review.game, review.scores[number]
    entry = {
        "name": game.players[number],
        "cards": {card: score.gold(card) for card in game.cards or ()},
        "castles": score.gold(CASTLES),
        "castle_hexes": [hexes.name(award.hexes) for award in score.awards[CASTLES]],
        "total": score.total,
        "rank": score.rank,
    }
    if all_cards:
        entry["all_cards"] = {card: gold_for(review.replay.position, number, card) for card in CARDS}
    if explained:
        entry["awards"] = [
            {
                "card": card,
                "gold": award.gold,
                "hexes": hexes.names(award.hexes),
                "reason": explain(award, game.players),
            }
            for card, awards in score.awards.items()
            for award in awards
        ]
    return entry


def verdict(ruling: Ruling | None, player: str | None, findings: list[Finding]) -> Json:
    return {
        "legal": ruling.legal if ruling else None,
        "player": player,
        "terrain": ruling.terrain if ruling else None,
        "problems": [finding._asdict() for finding in findings],
    }


def move_list(ruling: Ruling | None) -> Json:
    return {
        "builds_owed": ruling.builds_owed if ruling else 0,
        "redraw": ruling.redraw if ruling else False,
        "actions": [
            {"tile": tile, "from": hexes.name(source) if source else None, "to": hexes.names(targets)}
            for tile, source, targets in (ruling.moves if ruling else ())
        ],
    }
