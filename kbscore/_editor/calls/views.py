"""A game as the page shows it, worked out by the same engine as the commands."""

from collections.abc import Collection, Iterator, Sequence

from kbscore._core.board import hexes
from kbscore._core.board.pieces import HOUSE
from kbscore._core.game.actions import Placement
from kbscore._core.game.causes import CardCount, EarnedMissing, OverTheEdge, SharedHex, Stranded, TooManyPieces
from kbscore._core.game.findings import Finding
from kbscore._core.game.payments import Payment, earning_hexes, gold_of
from kbscore._core.game.record import CARDS_IN_PLAY, Record
from kbscore._core.game.state import tiles_held
from kbscore._core.photo.result import HexDoubt, decisive
from kbscore._core.score.review import Review, review, review_replay
from kbscore._core.score.scoring import TRACK
from kbscore._core.score.timeline import timeline
from kbscore._core.sets import RED_CARDS, TILES
from kbscore._core.setup.contents import habitable, sets_in, tasks_due
from kbscore._language.colours import colour_in, colours_of
from kbscore._language.names import action_name, label_of, name_of
from kbscore._language.sentences.awards import explain, nothing_earned
from kbscore._language.sentences.photos import doubt_count, doubt_line
from kbscore._language.sentences.plain import plainly
from kbscore._language.sentences.sheet import announcement, sheet_rows
from kbscore._language.text import shortened
from kbscore._language.translate import _
from kbscore._pictures import board_svg, svg
from kbscore._pictures.artwork import piece_id
from kbscore._pictures.chart import timeline_chart
from kbscore._pictures.scene import Scene
from kbscore._reports.documents import Json

from .draft import Draft, as_shown
from .recording import Recording, play

_SHORT_NAME = 7
"""Columns: five of these fit across the narrowest phone."""


def view(draft: Draft, recording: Recording, extras: Collection[str]) -> Json:
    """`extras` are the parts that take time, and that the screen shows now: `chart` and `gains`."""
    game, at = as_shown(draft.game), recording.at
    board, position = game.board, at.replay.position
    whole = review_replay(game, at.end)
    latest = at.turn == len(game.turns) and at.action is None
    shown = whole if latest else review_replay(game.until(at.turn), at.replay)
    spoilt = at.end.stopped and at.turn >= at.end.turn_number
    findings = [finding for finding in whole.findings if _is_news(finding)]
    return {
        "ground": board_svg.ground(board) + board_svg.nomad_tiles(position),
        "terrain": {name: board.tile_at(single) or board.terrain_at(single) for name, single in hexes.BY_NAME.items()},
        "habitable": hexes.names(habitable(board)),
        "sets": sorted(sets_in(game)),
        "custom": {name: board_svg.thumbnails(section) for name, section in board.custom.items()},
        "nomadSpaces": hexes.names(board.terrain["nomad-space"]),
        "otherPieces": [
            {
                "drawing": piece_id(piece, owner, game.colours[owner or 0]),
                "name": name_of(piece.id),
                "hexes": hexes.names(some),
            }
            for owner, piece, some in position.standing()
            if piece is not HOUSE
        ],
        "markers": hexes.names(hexes.union(board.markers.values())),
        "earnable": [{"label": label, "heading": label_of(label)} for label in _earnable(game)],
        "tasksWanted": len(game.tasks) < tasks_due(board),
        "final": whole.final,
        "players": [
            {
                "key": draft.game.players[player],
                "name": game.players[player],
                "short": short,
                "colour": game.colours[player],
                "settlements": hexes.names(position.hexes_of(HOUSE, player)),
                "tiles": tiles_held(position, at.replay.turn, player),
            }
            for player, short in enumerate(shortened(game.players, _SHORT_NAME))
        ],
        "step": at.turn,
        "sheet": None if spoilt else _sheet(shown),
        "notices": [_notice(finding, game) for finding in findings],
        "remarks": list(_recoloured(draft.game, game)),
        "faulty": hexes.names(hexes.union(_culprit(finding, game, at.turn) for finding in findings)),
        "doubts": _doubts(game, draft.doubts),
        "play": play(recording, shown, gold="gains" in extras),
        "chart": _chart(whole) if "chart" in extras else None,
    }


def picture(draft: Draft) -> str:
    game = as_shown(draft.game)
    reviewed = review(game)
    caption = doubt_count(draft.doubts, None) if draft.doubts else ""
    return svg.picture(Scene(reviewed.replay.position, game), reviewed, caption=caption)


def _chart(reviewed: Review) -> str | None:
    milestones = list(timeline(reviewed)) if reviewed.game.cards else []
    return timeline_chart(reviewed.game, milestones) if len(milestones) > 1 else None


def _earnable(game: Record) -> list[str]:
    """The labels under which gold that the board cannot show may be entered."""
    red = [card for card in game.cards or () if card in RED_CARDS]
    found = [tile.id for tile in TILES.values() if tile.gold and game.board.terrain["nomad-space"]]
    written = [label for labels in (game.earned or {}).values() for label in labels]
    if game.turns and not game.has_position:  # The log has paid those.
        red = found = []
    return list(dict.fromkeys((*red, *found, TRACK, *written)))


def _is_news(finding: Finding) -> bool:
    """The screen itself shows that a game is not over, or that cards are still to be chosen."""
    if isinstance(finding.cause, CardCount):
        return finding.cause.count > CARDS_IN_PLAY
    return finding.rule != "game-unfinished"


def _notice(finding: Finding, game: Record) -> Json:
    text = plainly(finding, game.players)
    if finding.turn and finding.action:
        action = action_name(game.turns[finding.turn - 1].actions[finding.action - 1])
        text = _("Turn {turn}, {action}: {message}", turn=finding.turn, action=action, message=text)
    elif finding.turn:
        text = _("Turn {turn}: {message}", turn=finding.turn, message=text)
    forgettable = {
        "result-mismatch": {"key": "result", "label": _("Remove the claimed result")},
        "impossible-tile": {"key": "tiles", "label": _("Remove the listed tiles")},
    }
    error = finding.severity == "error"
    return {
        "text": text,
        "error": error or isinstance(finding.cause, EarnedMissing),
        "turn": finding.turn if error else None,
        "forget": forgettable.get(finding.rule),
    }


def _culprit(finding: Finding, game: Record, shown: int) -> hexes.Hexes:
    """The hexes to ring: a piece that cannot be where it is, or the illegal action of the turn shown."""
    match finding.cause:
        case Stranded(target=some) | OverTheEdge(target=some) | TooManyPieces(hexes=some):
            return some
        case SharedHex(found=found):
            return found.hex
    if finding.severity == "error" and finding.action and finding.turn == shown:
        action = game.turns[shown - 1].actions[finding.action - 1]
        return action.source | action.target if isinstance(action, Placement) else 0
    return 0


def _recoloured(game: Record, shown: Record) -> Iterator[str]:
    for player, name in enumerate(game.players):
        if not game.colours and (wanted := colour_in(name)) and wanted != shown.colours[player]:
            colours = {"wanted": name_of(wanted), "given": name_of(shown.colours[player])}
            yield _("{player} has {given}, because {wanted} is taken.", player=shown.players[player], **colours)


def _doubts(game: Record, doubts: Sequence[HexDoubt]) -> Json | None:
    """Those that could change the winner come first."""
    if not doubts or game.turns:
        return None
    ready = len(game.cards or ()) >= CARDS_IN_PLAY
    colours = colours_of(game)
    stakes = decisive(game, colours, doubts) if ready else None
    first = min(doubts, key=lambda doubt: not doubt.hex & (stakes or 0))
    return {
        "count": doubt_count(doubts, stakes),
        "hexes": hexes.names(hexes.union(doubt.hex for doubt in doubts)),
        "first": hexes.name(first.hex),
        "text": doubt_line(first, stakes),
        "pieces": [
            {
                "placeable": one.piece.id,
                "player": colours.index(one.colour) if one.colour else 0,
                "read": one == first.read,
            }
            for one in (first.read, *first.others)
            if one.piece and one.piece is not HOUSE and one.colour in (*colours, None)
        ],
    }


def _sheet(reviewed: Review) -> Json:
    players = reviewed.game.players
    totals = [
        {
            "gold": score.total,
            "rank": score.rank,
            "hexes": hexes.names(hexes.union(map(earning_hexes, score.payments.values()))),
            "reasons": [{"gold": score.gold(card), "text": label_of(card)} for card in score.payments],
        }
        for score in reviewed.scores
    ]
    rows = (
        {"label": r.heading, "figures": [_figure(r.label, a, players) for a in r.payments]}
        for r in sheet_rows(reviewed)
    )
    return {"rows": [{"label": _("Total"), "figures": totals}, *rows], "announcement": announcement(reviewed)}


def _figure(label: str, awards: Sequence[Payment], players: Sequence[str]) -> Json:
    reasons = [{"gold": award.gold, "text": explain(label, award, players)} for award in awards]
    return {
        "gold": gold_of(awards),
        "hexes": hexes.names(earning_hexes(awards)),
        "reasons": reasons or [{"gold": 0, "text": nothing_earned(label)}],
    }
