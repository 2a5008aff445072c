"""A game as the page shows it, worked out by the same engine as the commands use."""

from collections.abc import Collection, Iterator

from kbscore._core.board import hexes
from kbscore._core.board.pieces import HOUSE
from kbscore._core.game.causes import SupplyMismatch, TooManyPieces
from kbscore._core.game.findings import Finding
from kbscore._core.game.record import SUPPLY, Record
from kbscore._core.game.state import Position, tiles_held
from kbscore._core.review.review import Review, review, review_replay
from kbscore._core.review.timeline import timeline
from kbscore._core.setup.contents import habitable, houses_off_the_board, is_refereed, sets_in, tasks_due, terrain_cards
from kbscore._editor.draft import as_shown
from kbscore._language.colours import colour_in
from kbscore._language.names import name_of
from kbscore._language.sentences.file_findings import NOT_REFEREED
from kbscore._language.text import shortened
from kbscore._language.translate import _
from kbscore._pictures import board_svg, svg
from kbscore._pictures.artwork import piece_id
from kbscore._pictures.chart import timeline_chart
from kbscore._pictures.scene import Scene
from kbscore._reports.documents import Json

from .doubts import doubts_view
from .earned import earned_rows
from .log_point import LogPoint
from .notices import faulty_hexes, needs_a_notice, notice
from .record.recording import Recording
from .record.view import record_view
from .score_sheet import score_sheet
from .setup.own_sections import as_typed
from .setup.players import is_colour_name

_SHORT_NAME_COLUMNS = 7
"""Five names of this width fit across the narrowest phone."""


def view(written: Record, recording: Recording, extras: Collection[str]) -> Json:
    """`extras` names the slow parts that the current screen needs: `chart` and `gains`."""
    game, point = as_shown(written), recording.point
    board, position = game.board, point.replay.position
    whole_game = review_replay(game, point.end)
    at_the_end = point.turn == len(game.turns) and point.action is None
    so_far = whole_game if at_the_end else review_replay(point.log_so_far(game), point.replay)
    has_score = not point.end.stopped or point.turn < point.end.turn_number
    findings = [finding for finding in whole_game.findings if needs_a_notice(finding, game)]
    return {
        "ground": board_svg.ground(board) + board_svg.nomad_tiles(position),
        "terrain": {name: board.tile_at(single) or board.terrain_at(single) for name, single in hexes.BY_NAME.items()},
        "terrainCards": terrain_cards(board),
        "habitable": hexes.names(habitable(board)),
        "notRefereed": None if is_refereed(board) else _(NOT_REFEREED),
        "sets": sorted(sets_in(game)),
        "custom": {
            name: {"thumbnails": board_svg.thumbnails(section), "letters": as_typed(section)}
            for name, section in board.custom.items()
        },
        "nomadSpaces": hexes.names(board.terrain["nomad-space"]),
        "otherPieces": other_pieces(game, position),
        "markers": hexes.names(hexes.union(board.markers.values())),
        "earnable": earned_rows(game),
        "tasksWanted": len(game.tasks) < tasks_due(board),
        "final": whole_game.final,
        "players": _players(written, game, point, findings),
        "totalsOnly": game.totals_only,
        "lacksNames": any(map(is_colour_name, game.players)),
        "step": point.turn,
        "sheet": score_sheet(so_far) if has_score else None,
        "notices": [notice(finding, game) for finding in findings],
        "remarks": list(_remarks_on_colours(written, game)),
        "faulty": hexes.names(hexes.union(faulty_hexes(finding, game, point.turn) for finding in findings)),
        "doubts": doubts_view(whole_game),
        "record": record_view(recording, so_far, with_gains="gains" in extras),
        "chart": _chart(whole_game) if "chart" in extras else None,
    }


def picture(written: Record) -> str:
    game = as_shown(written)
    reviewed = review(game)
    return svg.picture(Scene(reviewed.replay.position, game), reviewed)


def _players(written: Record, shown: Record, point: LogPoint, findings: list[Finding]) -> list[Json]:
    position = point.replay.position
    miscounted = {finding.player for finding in findings if _is_a_wrong_house_count(finding)}
    return [
        {
            "key": written.players[player],
            "name": shown.players[player],
            "short": short_name,
            "colour": shown.colours[player],
            "settlements": hexes.names(position.hexes_of(HOUSE, player)),
            "expectedHouses": SUPPLY - shown.supply.get(player, 0) - houses_off_the_board(shown, player),
            "miscounted": player in miscounted,
            "tiles": tiles_held(position, point.replay.turn, player),
        }
        for player, short_name in enumerate(shortened(shown.players, _SHORT_NAME_COLUMNS))
    ]


def _is_a_wrong_house_count(finding: Finding) -> bool:
    cause = finding.cause
    return isinstance(cause, SupplyMismatch) or (isinstance(cause, TooManyPieces) and cause.piece is HOUSE)


def other_pieces(game: Record, position: Position) -> list[Json]:
    return [
        {
            "drawing": piece_id(piece, owner, game.colours[owner or 0]),
            "name": name_of(piece.id),
            "hexes": hexes.names(covered),
        }
        for owner, piece, covered in position.standing()
        if piece is not HOUSE
    ]


def _chart(reviewed: Review) -> str | None:
    milestones = [milestone for milestone in timeline(reviewed) if milestone.is_known] if reviewed.game.cards else []
    return timeline_chart(reviewed.game, milestones) if len(milestones) > 1 else None


def _remarks_on_colours(written: Record, shown: Record) -> Iterator[str]:
    """A remark for each player whose name asks for a colour that someone else has."""
    if written.colours:
        return
    for player, name in enumerate(written.players):
        wanted, given = colour_in(name), shown.colours[player]
        if wanted and wanted != given:
            yield _(
                "{player} has {given}, because {wanted} is taken.",
                player=shown.players[player],
                given=name_of(given),
                wanted=name_of(wanted),
            )
