"""Reading a photo."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from os import PathLike
from pathlib import Path

from kbscore._core.board import hexes
from kbscore._core.validation.assessment import assess

from .game import Game
from .loading import loads


@dataclass(frozen=True, kw_only=True)
class Doubt:
    """A hex of a photo to check against the table. None stands for an empty hex."""

    hex: str
    read: str | None
    others: tuple[str | None, ...]
    decisive: bool | None
    """Whether it could change the winner. None if the cards are not known."""
    piece: str | None = None
    """What was counted, such as "house" or "wall". A wall has no colour."""
    changes_rank: bool | None = None
    """Whether it could change any player's rank. None if the cards are not known."""


@dataclass(frozen=True, kw_only=True)
class Scan:
    """What a photo shows. `settlements` are by colour, and those of `game` by player."""

    game: Game
    sections: tuple[str, ...]
    rotated: tuple[str, ...]
    settlements: Mapping[str, tuple[str, ...]]
    doubts: tuple[Doubt, ...]
    corners: tuple[tuple[float, float], ...]
    colour_doubts: tuple[tuple[str, str], ...] = ()
    """Each is a colour that was seen, and another that all its pieces may have."""


def scan(
    path: str | PathLike[str],
    *,
    cards: Sequence[str] | None = None,
    tasks: Sequence[str] | None = None,
    players: Sequence[str] | None = None,
    sections: Sequence[str] | None = None,
    rotated: Sequence[str] | None = None,
    corners: Sequence[tuple[float, float]] | None = None,
) -> Scan:
    """Read a photo of a table, as `kbscore scan` does. Raises `InputError`, with advice, if it cannot be read."""
    from kbscore._photo import decode
    from kbscore._photo.scan import Known, file_text
    from kbscore._photo.scan import scan as scan_pixels

    pixels, scale = decode.open_photo(str(Path(path).absolute()))
    game, seen = scan_pixels(pixels, Known(cards, players, sections, rotated, corners, tasks), scale)
    assessed = assess(game)
    for_the_winner = assessed.decisive_for_winner
    return Scan(
        game=loads(file_text(game, json_format=False)),
        sections=seen.board.sections,
        rotated=tuple(seen.board.turned),
        settlements={colour: tuple(hexes.names(own)) for colour, own in seen.houses.items()},
        doubts=tuple(
            Doubt(
                hex=hexes.name(doubt.hex),
                read=doubt.read.colour,
                others=tuple(dict.fromkeys(other.colour for other in doubt.others)),
                piece=doubt.read.piece.id if doubt.read.piece else None,
                decisive=doubt.is_among(for_the_winner),
                changes_rank=doubt.is_among(assessed.decisive),
            )
            for doubt in seen.doubts
        ),
        corners=seen.corners,
        colour_doubts=tuple((colour, other) for colour, other in seen.colour_doubts),
    )
