"""The board, or a part of it, in 80 columns of text."""

from collections.abc import Iterable

from kbscore._core.board import hexes
from kbscore._core.board.pieces import HOUSE
from kbscore._core.game.state import Position
from kbscore._core.sets import LETTERS
from kbscore._language.names import name_of
from kbscore._language.text import WIDTH, inert, paragraph, width, wrap

from .scene import Colour, Scene
from .sets import marker_drawing, piece_drawing, terrain_drawing

_MARGIN = 2
"""How many hexes an excerpt shows around those in question."""
_MOST_WIDE_CELLS = 18
"""Up to this many columns fit at four characters each. More get three."""
_BLACK, _DARK_GREY, _WHITE = 16, 236, 231


def draw(scene: Scene, *, colour: bool, excerpt: bool = False) -> str:
    """Highlighted hexes are drawn as `(G)` and disputed ones as `>G<`, so that nothing depends on colour."""
    rows, columns = _window(scene.lit | scene.disputed if excerpt else 0)
    cell_width = 4 if len(columns) <= _MOST_WIDE_CELLS else 3
    colours = scene.paints if colour else None
    header = "".join(f" {hexes.COLUMN_LETTERS[column]}".ljust(cell_width) for column in columns)
    lines = [f"   {header}"]
    for row in rows:
        indent = " " * (cell_width // 2) if row % 2 else ""
        cells = "".join(_cell(scene, hexes.at(row, column), cell_width, colours) for column in columns)
        lines.append(f"{row + 1:2} {indent}{cells}")
    return "\n".join(line.rstrip() for line in lines)


def with_legends(scene: Scene, *, colour: bool) -> str:
    """The whole board, and below it the key to its signs."""
    legends = player_legend(scene, colour=colour) + "\n" + terrain_legend(scene, colour=colour)
    return "\n\n".join(filter(None, (draw(scene, colour=colour), legends, inventory(scene))))


def excerpt_with_key(scene: Scene, key: str, *, colour: bool) -> str:
    """The part of the board around the marked hexes, and below it the key to the marks and the pieces."""
    legends = filter(None, [key, player_legend(scene, colour=colour), inventory(scene)])
    return "\n".join([draw(scene, colour=colour, excerpt=True), "", *legends])


def player_legend(scene: Scene, *, colour: bool, with_counts: bool = True) -> str:
    entries = []
    for player, (name, paint) in enumerate(zip(scene.players, scene.paints, strict=True)):
        short_name = wrap(inert(name[:240]), 60)[0]
        sign = _in_player_colour(f" {player + 1} ", paint) if colour else str(player + 1)
        count = scene.position.settlements[player].bit_count()
        entries.append((sign, f"{short_name} ({count})" if with_counts else short_name))
    return _legend(entries, colour=colour)


def terrain_legend(scene: Scene, *, colour: bool) -> str:
    board = scene.position.board
    labels = [(terrain, name_of(terrain)) for terrain in LETTERS if terrain != "location" and board.terrain[terrain]]
    for tile, homes in board.locations.items():
        labels.append(("location", f"{name_of(tile)} {' '.join(hexes.names(homes))}"))
    if board.unnamed:
        labels.append(("location", name_of("location")))
    entries = []
    for terrain, label in labels:
        letter = LETTERS[terrain]
        entries.append((_in_terrain_colour(f" {letter} ", terrain) if colour else letter, label))
    return _legend(entries, colour=colour)


def inventory(scene: Scene) -> str:
    """A line for each marker, nomad tile and piece other than a house. It is empty for a base game."""
    position, board = scene.position, scene.position.board
    entries = [(marker_drawing(marker).sign, name_of(marker), where) for marker, where in board.markers.items()]
    entries += [(board.letter_at(space), name_of(tile), space) for space, tile in position.nomads.items()]
    for owner, piece, where in position.standing():
        sign, name = piece_drawing(piece.id).sign, name_of(piece.id)
        if owner is None:
            entries.append((sign, name, where))
        elif piece is not HOUSE:
            entries.append((f"{owner + 1}{sign}", f"{name}, {scene.players[owner]}", where))
    lines = (paragraph(f"{name}: {' '.join(hexes.names(where))}", f"{sign:>2} ") for sign, name, where in entries)
    return "\n".join(lines)


def _legend(entries: Iterable[tuple[str, str]], *, colour: bool) -> str:
    """Signs with their labels, as many to a line as fit."""
    sign_width = 4 if colour else 2
    lines: list[list[str]] = [[]]
    used = 0
    for sign, label in entries:
        needed = sign_width + width(label)
        if used and used + needed > WIDTH:
            lines.append([])
            used = 0
        lines[-1].append(f"{sign} {label}")
        used += needed + 2
    return "\n".join("  ".join(line) for line in lines)


def _window(focus: hexes.Hexes) -> tuple[range, range]:
    """The rows and columns around these hexes. With no hexes, the whole board."""
    rows, columns = zip(*map(hexes.row_and_column, hexes.each(focus or hexes.RIM)), strict=True)
    return (
        range(max(0, min(rows) - _MARGIN), min(hexes.SIZE, max(rows) + _MARGIN + 1)),
        range(max(0, min(columns) - _MARGIN), min(hexes.SIZE, max(columns) + _MARGIN + 1)),
    )


def _cell(scene: Scene, single: hexes.Hexes, cell_width: int, colours: list[Colour] | None) -> str:
    board, owner = scene.position.board, scene.position.owner(single)
    symbol = board.letter_at(single) if owner is None else str(owner + 1)
    sign = _sign(scene.position, single)
    left, right = _brackets(scene, single)
    # In a narrow cell, the sign takes the place of the closing bracket.
    text = (left + symbol + sign + right)[:cell_width].ljust(cell_width)
    if colours is None:
        return text
    if owner is not None:
        return _in_player_colour(text, colours[owner])
    return _in_terrain_colour(text, board.terrain_at(single), bold=left != " ")


def _sign(position: Position, single: hexes.Hexes) -> str:
    """The sign of the piece on this hex or, if that has none, of the marker."""
    if sign := piece_drawing(position.piece_at(single).id).sign:
        return sign
    for marker, where in position.board.markers.items():
        if where & single:
            return marker_drawing(marker).sign
    return ""


def _brackets(scene: Scene, single: hexes.Hexes) -> tuple[str, str]:
    if single & scene.disputed:
        return ">", "<"
    if single & scene.lit:
        return "(", ")"
    return " ", " "


def _in_terrain_colour(text: str, terrain: str, *, bold: bool = False) -> str:
    return _coloured(text, _BLACK if bold else _DARK_GREY, terrain_drawing(terrain).terminal, bold=bold)


def _in_player_colour(text: str, colour: Colour) -> str:
    return _coloured(text, _WHITE if colour.ink == "#ffffff" else _BLACK, colour.terminal, bold=True)


def _coloured(text: str, foreground: int, background: int, *, bold: bool) -> str:
    weight = "1;" if bold else ""
    return f"\x1b[{weight}38;5;{foreground};48;5;{background}m{text}\x1b[0m"
