"""Bringing each snapshot into line with the first: the same way up, and with the same players."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import product
from types import MappingProxyType
from typing import NamedTuple, TypeVar

from kbscore._core.board.board import Board
from kbscore._core.board.hexes import Hexes, turned_round
from kbscore._core.game.record import BUILDS, SUPPLY, Claim, Reading, Record
from kbscore._core.reconstruct.gold import Earned, stated_gold
from kbscore._core.reconstruct.snapshot import Snapshot, doubts_about_wide_pieces, doubts_of, last_table
from kbscore._language.colours import stated_colour
from kbscore._language.text import quoted
from kbscore._language.translate import Phrase
from kbscore._language.vocabulary import find_player

from .load import Source
from .problems import different_board, unusable_snapshot

Value = TypeVar("Value")


class Aligned(NamedTuple):
    snapshot: Snapshot
    earned: Earned | None = None
    result: Mapping[int, Claim] = MappingProxyType({})
    wide_doubts: Mapping[Hexes, tuple[Reading, ...]] = MappingProxyType({})


def aligned(game: Record, sources: Sequence[Source]) -> list[Aligned]:
    """What each source says about this game. Raises `InputError` for one that cannot belong to the series."""
    tables: list[Aligned] = []
    for source in sources:
        snapshot = Snapshot(last_table(source.game), doubts_of(source.game), source.from_photo)
        wide = Snapshot({}, doubts_about_wide_pieces(source.game))
        if not same_board(game.board, source.game.board):
            if not same_board(game.board, source.game.board, turned=True):
                raise unusable_snapshot(source.number, different_board(sources[0].path))
            snapshot, wide = snapshot.turned_round(), wide.turned_round()
        earlier = tables[-1].snapshot if tables else None
        seats = _seats(game, source.game, snapshot, earlier, source.number)
        snapshot = snapshot.with_owners(seats)
        if earlier and goes_backwards(earlier, snapshot, len(game.players)):
            cause = Phrase("This snapshot has fewer houses than the one before it.")
            advice = Phrase("Give the snapshots in the order in which they were taken, or give their folder.")
            raise unusable_snapshot(source.number, cause, advice)
        earned = stated_gold(source.game)
        result = _seated(source.game.result, seats)
        tables.append(Aligned(snapshot, earned and _seated(earned, seats), result, wide.with_owners(seats).doubts))
    return tables


def _seated(by_player: Mapping[int, Value], seats: Mapping[int, int]) -> dict[int, Value]:
    return {seats[player]: value for player, value in by_player.items() if player in seats}


def check_for_copying_mistakes(earlier: Snapshot, later: Snapshot, players: Sequence[str], number: int | None) -> None:
    """Raise `InputError` if most pieces stay where they were only once `later` is turned round or two names swapped.

    Call this for a change that no legal turn explains, before anyone is accused of it.
    """
    seats = range(len(players))

    def mostly_stayed(table: Snapshot, owners: Iterable[int]) -> bool:
        return all(_mostly_within(earlier.covered_by(seat), table.covered_by(seat)) for seat in owners)

    having_pieces = [seat for seat in seats if earlier.covered_by(seat)]
    moved = [seat for seat in having_pieces if not mostly_stayed(later, [seat])]
    if moved and mostly_stayed(later.turned_round(), having_pieces):
        cause = Phrase("The pieces of this snapshot seem to be entered from the opposite side of the table.")
        raise unusable_snapshot(number, cause, Phrase("Name the hexes from the same side as the file's `board`."))
    for seat, other in product(moved, seats):
        if _mostly_within(earlier.covered_by(seat), later.covered_by(other)):
            cause = Phrase(
                "Most of the hexes that {player} had before belong to {other} in this snapshot.",
                player=quoted(players[seat]),
                other=quoted(players[other]),
            )
            raise unusable_snapshot(number, cause, Phrase("Check that the names and colours are not swapped."))


def _mostly_within(hexes: Hexes, others: Hexes) -> bool:
    return 2 * (hexes & others).bit_count() > hexes.bit_count()


def same_board(first: Board, other: Board, *, turned: bool = False) -> bool:
    """Markers are not compared, because a photo does not show them."""
    if not turned:
        return (other.letters, other.locations) == (first.letters, first.locations)
    locations = {tile: turned_round(hexes) for tile, hexes in other.locations.items()}
    return (other.letters[::-1], locations) == (first.letters, first.locations)


def _seats(
    game: Record, other: Record, snapshot: Snapshot, earlier: Snapshot | None, number: int | None
) -> dict[int, int]:
    """Which of the game's players each player of a snapshot is. One with no pieces need not be any."""
    seats: dict[int, int] = {}
    for player, name in enumerate(other.players):
        if not snapshot.covered_by(player):
            seat = find_player(name, game.players)
        else:
            seat = _seat(game, other, player, snapshot, earlier)
            if seat is None or seat in seats.values():
                cause = Phrase("It is not clear which player of the first snapshot {name} is.", name=quoted(name))
                advice = Phrase("Use the same names in every file, and state each player's colour under `colours`.")
                raise unusable_snapshot(number, cause, advice)
        if seat is not None:
            seats[player] = seat
    return seats


def _seat(game: Record, other: Record, player: int, snapshot: Snapshot, earlier: Snapshot | None) -> int | None:
    """The player with the same name or colour or, failing that, the one who had most of these hexes before."""
    seats = range(len(game.players))
    by_name = find_player(other.players[player], game.players)
    if by_name is not None:
        return by_name
    colour = stated_colour(other, player)
    for seat in seats:
        if colour and stated_colour(game, seat) == colour:
            return seat
    if earlier is None:
        return None
    own = snapshot.covered_by(player)
    return next((seat for seat in seats if _mostly_within(earlier.covered_by(seat), own)), None)


def goes_backwards(earlier: Snapshot, later: Snapshot, players: int) -> bool:
    """Whether nobody has gained a house, and someone has lost as many as a turn builds."""
    counts = [(earlier.houses(player), later.houses(player)) for player in range(players)]
    if any(after > before for before, after in counts):
        return False
    return any(before - after >= BUILDS or after < before == SUPPLY for before, after in counts)
