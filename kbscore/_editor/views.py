"""A game as the page shows it, worked out by the same engine as the commands."""

from collections.abc import Iterator, Sequence

from .._core import hexes
from .._core.game import CARDS_IN_PLAY, Game, Placement
from .._core.problems import Problem
from .._core.review import Review, review, review_replay
from .._core.scoring import Award, earning_hexes, gold_of
from .._core.sighting import Doubt, decisive
from .._language.awards import explain, nothing_earned
from .._language.colours import colour_in, colours_of
from .._language.names import action_name, name_of
from .._language.photos import doubt_count, doubt_line
from .._language.plain import plainly
from .._language.sheet import announcement, sheet_rows
from .._language.text import shortened
from .._language.translate import _
from .._pictures import board_svg, svg
from .._pictures.scene import Scene
from .._reports.documents import Json
from .draft import Draft, as_shown
from .recording import Desk, play

_SHORT_NAME = 7
"""Columns: five of these fit across the narrowest phone."""


def view(draft: Draft, desk: Desk) -> Json:
    game, at = as_shown(draft.game), desk.at
    board, position = game.board, at.replay.position
    whole = review_replay(game, at.end)
    latest = at.turn == len(game.turns) and at.action is None
    shown = whole if latest else review_replay(game.until(at.turn), at.replay)
    spoilt = at.end.stopped and at.turn >= at.end.turn_number
    problems = [problem for problem in whole.problems if _is_news(problem)]
    return {
        "ground": board_svg.ground(board),
        "terrain": {name: board.tile_at(single) or board.terrain_at(single) for name, single in hexes.BY_NAME.items()},
        "habitable": hexes.names(board.habitable),
        "players": [
            {
                "key": draft.game.players[player],
                "name": game.players[player],
                "short": short,
                "colour": game.colours[player],
                "settlements": hexes.names(position.settlements[player]),
                "tiles": board.tiles_at(position.held[player]),
            }
            for player, short in enumerate(shortened(game.players, _SHORT_NAME))
        ],
        "step": at.turn,
        "sheet": None if spoilt else _sheet(shown),
        "notices": [_notice(problem, game) for problem in problems],
        "remarks": list(_recoloured(draft.game, game)),
        "faulty": hexes.names(hexes.union(_culprit(problem, game, at.turn) for problem in problems)),
        "doubts": _doubts(game, draft.doubts),
        "play": play(desk, shown),
    }


def picture(draft: Draft) -> str:
    game = as_shown(draft.game)
    reviewed = review(game)
    caption = doubt_count(draft.doubts, None) if draft.doubts else ""
    return svg.picture(Scene(reviewed.replay.position, game), reviewed, caption=caption)


def _is_news(problem: Problem) -> bool:
    """The screen itself shows that a game is not over, or that cards are still to be chosen."""
    if problem.rule == "card-count":
        return bool(problem.facts["count"] > CARDS_IN_PLAY)
    return problem.rule != "game-unfinished"


def _notice(problem: Problem, game: Game) -> Json:
    text = plainly(problem, game.players)
    if problem.turn and problem.action:
        action = action_name(game.turns[problem.turn - 1].actions[problem.action - 1])
        text = _("Turn {turn}, {action}: {message}", turn=problem.turn, action=action, message=text)
    elif problem.turn:
        text = _("Turn {turn}: {message}", turn=problem.turn, message=text)
    forgettable = {
        "result-mismatch": {"key": "result", "label": _("Remove the claimed result")},
        "impossible-tile": {"key": "tiles", "label": _("Remove the listed tiles")},
    }
    error = problem.severity == "error"
    return {
        "text": text,
        "error": error,
        "turn": problem.turn if error else None,
        "forget": forgettable.get(problem.rule),
    }


def _culprit(problem: Problem, game: Game, shown: int) -> hexes.Hexes:
    """The hexes to ring: a piece that cannot be where it is, or the illegal action of the turn shown."""
    if problem.rule == "impossible-position":
        return int(problem.facts["target"])
    if problem.severity == "error" and problem.action and problem.turn == shown:
        action = game.turns[shown - 1].actions[problem.action - 1]
        return action.source | action.target if isinstance(action, Placement) else 0
    return 0


def _recoloured(game: Game, shown: Game) -> Iterator[str]:
    for player, name in enumerate(game.players):
        if not game.colours and (wanted := colour_in(name)) and wanted != shown.colours[player]:
            colours = {"wanted": name_of(wanted), "given": name_of(shown.colours[player])}
            yield _("{player} has {given}, because {wanted} is taken.", player=shown.players[player], **colours)


def _doubts(game: Game, doubts: Sequence[Doubt]) -> Json | None:
    """Those that could change the winner come first."""
    if not doubts or game.turns:
        return None
    ready = len(game.cards or ()) >= CARDS_IN_PLAY
    stakes = decisive(game, colours_of(game), doubts) if ready else None
    first = min(doubts, key=lambda doubt: not doubt.hex & (stakes or 0))
    return {
        "count": doubt_count(doubts, stakes),
        "hexes": hexes.names(hexes.union(doubt.hex for doubt in doubts)),
        "first": hexes.name(first.hex),
        "text": doubt_line(first, stakes),
    }


def _sheet(reviewed: Review) -> Json:
    players = reviewed.game.players
    totals = [
        {
            "gold": score.total,
            "rank": score.rank,
            "hexes": hexes.names(hexes.union(map(earning_hexes, score.awards.values()))),
            "reasons": [{"gold": score.gold(card), "text": name_of(card)} for card in score.awards],
        }
        for score in reviewed.scores
    ]
    rows = ({"label": r.label, "figures": [_figure(a, players) for a in r.awards]} for r in sheet_rows(reviewed))
    return {"rows": [{"label": _("Total"), "figures": totals}, *rows], "announcement": announcement(reviewed)}


def _figure(awards: Sequence[Award], players: Sequence[str]) -> Json:
    reasons = [{"gold": award.gold, "text": explain(award, players)} for award in awards]
    return {
        "gold": gold_of(awards),
        "hexes": hexes.names(earning_hexes(awards)),
        "reasons": reasons or [{"gold": 0, "text": nothing_earned()}],
    }
