"""A game as the page shows it, worked out by the same engine as the commands use."""

from collections.abc import Iterator, Mapping, Sequence
from typing import TypedDict

from kbscore._core.board import hexes
from kbscore._core.board.pieces import HOUSE
from kbscore._core.game.causes import SupplyMismatch, TooManyPieces
from kbscore._core.game.findings import Finding
from kbscore._core.game.record import SUPPLY, Record
from kbscore._core.game.state import tiles_held
from kbscore._core.review.timeline import timeline
from kbscore._core.setup.contents import habitable, houses_off_the_board, is_refereed, sets_in, tasks_due, terrain_cards
from kbscore._core.validation.assessment import Assessment, assess, assess_replay
from kbscore._editor.draft import Draft, as_shown, read_draft
from kbscore._language.colours import colour_in
from kbscore._language.names import name_of
from kbscore._language.sentences.file_findings import NOT_REFEREED
from kbscore._language.translate import _
from kbscore._pictures import board_svg, svg
from kbscore._pictures.chart import timeline_chart
from kbscore._pictures.scene import Scene

from .doubts import Doubts, doubts_view
from .earned import EarnedRow, earned_rows
from .log_point import LogPoint
from .notices import Notice, faulty_hexes, needs_a_notice, notice, why_not_finished
from .record.recording import AT_THE_END, Cursor, Recording
from .record.view import RecordView, record_view
from .scene import PieceGroup, piece_groups
from .score_sheet import Sheet, SheetColumn, score_sheet, sheet_columns
from .setup.own_sections import as_typed
from .setup.players import is_colour_name


class PlayerView(SheetColumn):
    expected_houses: int
    miscounted: bool
    tiles: Sequence[str]


class SectionView(TypedDict):
    thumbnails: Sequence[str]
    letters: str


class View(TypedDict):
    ground: str
    """The land, as SVG."""
    terrain: dict[str, str]
    terrain_cards: Sequence[str]
    habitable: list[str]
    not_refereed: str | None
    sets: list[str]
    custom: Mapping[str, SectionView]
    nomad_spaces: list[str]
    pieces: list[PieceGroup]
    markers: list[str]
    earnable: list[EarnedRow]
    tasks_due: int
    final: bool
    players: list[PlayerView]
    totals_only: bool
    lacks_names: bool
    """Whether any player is only named after a colour."""
    step: int
    """The number of the turn that is shown."""
    sheet: Sheet | None
    notices: list[Notice]
    remarks: list[str]
    faulty: list[str]
    doubts: Doubts | None
    record: RecordView
    chart: str | None


def view(draft: Draft, cursor: Cursor = AT_THE_END, with_chart: bool = False, with_gains: bool = False) -> View:
    """The chart and the gains are slow, so the page asks for them only where it shows them."""
    written = read_draft(draft, allow_partial=True)
    recording = Recording.at(written, cursor)
    game, point = as_shown(written), recording.point
    board, position = game.board, point.replay.position
    whole_game = assess_replay(game, point.end)
    at_the_end = point.turn == len(game.turns) and point.action is None
    so_far = whole_game if at_the_end else assess_replay(point.log_so_far(game), point.replay)
    has_score = not point.end.stopped or point.turn < point.end.turn_number
    findings = [finding for finding in whole_game.findings if needs_a_notice(finding, game)]
    return {
        "ground": board_svg.ground(board) + board_svg.nomad_tiles(position),
        "terrain": {name: board.tile_at(single) or board.terrain_at(single) for name, single in hexes.BY_NAME.items()},
        "terrain_cards": terrain_cards(board),
        "habitable": hexes.names(habitable(board)),
        "not_refereed": None if is_refereed(board) else _(NOT_REFEREED),
        "sets": sorted(sets_in(game)),
        "custom": {
            name: {"thumbnails": board_svg.thumbnails(section), "letters": as_typed(section)}
            for name, section in board.custom.items()
        },
        "nomad_spaces": hexes.names(board.terrain["nomad-space"]),
        "pieces": piece_groups(game, position),
        "markers": hexes.names(hexes.union(board.markers.values())),
        "earnable": earned_rows(game),
        "tasks_due": tasks_due(board),
        "final": whole_game.final,
        "players": _players(game, point, findings),
        "totals_only": game.totals_only,
        "lacks_names": any(map(is_colour_name, game.players)),
        "step": point.turn,
        "sheet": score_sheet(so_far) if has_score else None,
        "notices": [*(notice(finding, game) for finding in findings), *why_not_finished(whole_game)],
        "remarks": list(_remarks_on_colours(written, game)),
        "faulty": hexes.names(hexes.union(faulty_hexes(finding, game, point.turn) for finding in findings)),
        "doubts": doubts_view(whole_game),
        "record": record_view(recording, so_far, with_gains=with_gains),
        "chart": gold_chart(whole_game) if with_chart else None,
    }


def picture(draft: Draft, step: int | None = None) -> str:
    """The board and the score after that turn, as SVG."""
    game = as_shown(read_draft(draft))
    if step is not None:
        game = game.until(max(0, step))
    assessed = assess(game)
    return svg.picture(Scene(assessed.replay.position, game), assessed)


def _players(shown: Record, point: LogPoint, findings: list[Finding]) -> list[PlayerView]:
    position = point.replay.position
    miscounted = {finding.player for finding in findings if _is_a_wrong_house_count(finding)}
    return [
        {
            **column,
            "expected_houses": SUPPLY - shown.supply.get(player, 0) - houses_off_the_board(shown, player),
            "miscounted": player in miscounted,
            "tiles": tiles_held(position, point.replay.turn, player),
        }
        for player, column in enumerate(sheet_columns(shown))
    ]


def _is_a_wrong_house_count(finding: Finding) -> bool:
    cause = finding.cause
    return isinstance(cause, SupplyMismatch) or (isinstance(cause, TooManyPieces) and cause.piece is HOUSE)


def gold_chart(assessed: Assessment) -> str | None:
    milestones = [milestone for milestone in timeline(assessed) if milestone.is_known] if assessed.game.cards else []
    return timeline_chart(assessed.game, milestones) if len(milestones) > 1 else None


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
