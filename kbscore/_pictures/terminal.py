"""The board, or a part of it, in 80 columns of text."""

from collections.abc import Iterable

from kbscore._core.board import hexes
from kbscore._core.sets import LETTERS
from kbscore._language.names import name_of
from kbscore._language.text import WIDTH, inert, paragraph, width, wrap

from .scene import Colour, Scene

_GROUNDS = {"G": 150, "C": 173, "D": 223, "F": 182, "T": 71, "W": 117, "M": 246, "K": 254, "L": 230, "N": 180, "X": 144}
_PIECES = {"house": "", "wall": "#", "warrior": "!", "wagon": "w", "ship": "s", "city-hall": "h"}
_MARKERS = {"capitol": "*", "cave": "o"}
"""The sign that follows a hex's number or letter."""
_MARGIN = 2
"""How many hexes an excerpt shows around those in question."""


def draw(scene: Scene, *, colour: bool, excerpt: bool = False) -> str:
    """Lit hexes are drawn `(G)` and disputed ones `>G<`, so that nothing depends on colour."""
    rows, columns = _window(scene.lit | scene.disputed if excerpt else 0)
    cell = 4 if len(columns) <= 18 else 3
    colours = scene.paints
    lines = ["   " + "".join(f" {hexes.COLUMN_LETTERS[column]}".ljust(cell) for column in columns).rstrip()]
    for row in rows:
        cells = (_cell(scene, hexes.at(row, column), cell, colours if colour else None) for column in columns)
        lines.append(f"{row + 1:2} {' ' * (cell // 2 * (row % 2))}{''.join(cells)}".rstrip())
    return "\n".join(lines)


def player_legend(scene: Scene, *, colour: bool) -> str:
    entries = []
    for number, (name, paint) in enumerate(zip(scene.players, scene.paints, strict=True)):
        label = f"{wrap(inert(name[:240]), 60)[0]} ({scene.position.settlements[number].bit_count()})"
        entries.append((_piece(f" {number + 1} ", paint) if colour else str(number + 1), label))
    return _flow(entries, colour=colour)


def terrain_legend(scene: Scene, *, colour: bool) -> str:
    board = scene.position.board
    grounds = [
        (letter, name_of(terrain))
        for terrain, letter in LETTERS.items()
        if terrain != "location" and board.terrain[terrain]
    ]
    grounds += [("L", f"{name_of(tile)} {' '.join(hexes.names(at))}") for tile, at in board.locations.items()]
    if board.unnamed:
        grounds.append(("L", name_of("location")))
    signs = ((_ground(f" {letter} ", letter) if colour else letter, label) for letter, label in grounds)
    return _flow(signs, colour=colour)


def inventory(scene: Scene) -> str:
    """Where everything is that is not a house, each with its sign. Nothing for a base game."""
    position = scene.position
    lines = [(_MARKERS[marker], name_of(marker), some) for marker, some in position.board.markers.items()]
    lines += [(position.board.letter_at(space), name_of(tile), space) for space, tile in position.nomads.items()]
    for owner, piece, some in position.standing():
        if _PIECES[piece.id]:
            whose = "" if owner is None else f", {scene.players[owner]}"
            lines.append((f"{'' if owner is None else owner + 1}{_PIECES[piece.id]}", name_of(piece.id) + whose, some))
    return "\n".join(paragraph(f"{name}: {' '.join(hexes.names(some))}", f"{sign:>2} ") for sign, name, some in lines)


def _flow(entries: Iterable[tuple[str, str]], *, colour: bool) -> str:
    """Signs with their labels, as many to a line as fit."""
    lines: list[list[str]] = [[]]
    used = 0
    for sign, label in entries:
        needed = (4 if colour else 2) + width(label)
        if used and used + needed > WIDTH:
            lines.append([])
            used = 0
        lines[-1].append(f"{sign} {label}")
        used += needed + 2
    return "\n".join("  ".join(line) for line in lines)


def _window(focus: hexes.Hexes) -> tuple[range, range]:
    rows, columns = zip(*map(hexes.row_and_column, hexes.each(focus or hexes.RIM)), strict=True)
    return (
        range(max(0, min(rows) - _MARGIN), min(hexes.SIZE, max(rows) + _MARGIN + 1)),
        range(max(0, min(columns) - _MARGIN), min(hexes.SIZE, max(columns) + _MARGIN + 1)),
    )


def _cell(scene: Scene, single: hexes.Hexes, columns: int, colours: list[Colour] | None) -> str:
    position = scene.position
    letter, owner = position.board.letter_at(single), position.owner(single)
    signs = (_MARKERS[marker] for marker, some in position.board.markers.items() if some & single)
    sign = _PIECES[position.piece_at(single).id] or next(signs, "")
    left, right = "><" if single & scene.disputed else "()" if single & scene.lit else "  "
    tail = sign + right if columns > 3 else sign or right
    text = f"{left}{letter if owner is None else owner + 1}{tail}".ljust(columns)
    if colours is None:
        return text
    if owner is not None:
        return _piece(text, colours[owner])
    return _ground(text, letter, bold=left != " ")


def _ground(text: str, letter: str, *, bold: bool = False) -> str:
    return f"\x1b[{'1;38;5;16' if bold else '38;5;236'};48;5;{_GROUNDS[letter]}m{text}\x1b[0m"


def _piece(text: str, colour: Colour) -> str:
    return f"\x1b[1;38;5;{231 if colour.ink == '#ffffff' else 16};48;5;{colour.terminal}m{text}\x1b[0m"
