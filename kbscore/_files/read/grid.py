"""The board as 20 rows of 20 cells: a home-made map, or settlements drawn on the board."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from kbscore._core.board import hexes
from kbscore._core.board.board import Board
from kbscore._core.sets import LETTERS
from kbscore._core.validation.suggest_layout import layout_fix_for
from kbscore._files.errors import ErrorList, one_of
from kbscore._files.text.nodes import Multiline, Seq, lines_of
from kbscore._files.text.syntax_errors import needs_a_bar
from kbscore._language.names import name_phrase
from kbscore._language.sentences.file_findings import layout_advice
from kbscore._language.text import quoted
from kbscore._language.translate import Counted, Phrase
from kbscore._language.vocabulary import fold

_LABEL = re.compile(r"([0-9]{1,2})\|")
_TERRAIN_LETTERS = "".join(LETTERS.values())


class _GridRow(NamedTuple):
    cells: str
    line: int


class _Cell(NamedTuple):
    hex: hexes.Hexes
    sign: str
    line: int


def write_grid(board: Board, settlements: Sequence[hexes.Hexes] = ()) -> str:
    """The board's letters, with a player's number in place of each settlement."""
    cells = list(board.letters)
    for number, own in enumerate(settlements, 1):
        for single in hexes.each(own):
            cells[hexes.index(single)] = str(number)
    return labelled_rows(cells, hexes.SIZE)


def labelled_rows(cells: Sequence[str], size: int) -> str:
    """A square grid with a header and row labels. Every second row is shifted, as on the board."""
    rows = [" ".join(cells[start : start + size]) for start in range(0, len(cells), size)]
    lines = [f"{number + 1:02}| {' ' * (number % 2)}{row}\n" for number, row in enumerate(rows)]
    return f"..| {' '.join(hexes.COLUMN_LETTERS[:size])}\n{''.join(lines)}"


def read_map(value: str | Seq, line: int, errors: ErrorList, size: int = hexes.SIZE) -> str | None:
    """The letters of a map of the whole board, or of one section."""
    before = len(errors)
    cells = list(_cells(value, line, errors, size))
    for cell in cells:
        if cell.sign not in _TERRAIN_LETTERS:
            errors.add(cell.line, _unknown_sign(cell), one_of(_TERRAIN_LETTERS))
    return "".join(cell.sign for cell in cells) if cells and len(errors) == before else None


def read_settlements(
    value: str | Seq, line: int, board: Board | None, players: int, errors: ErrorList
) -> list[dict[hexes.Hexes, int | None]]:
    """Each player's hexes, with their lines."""
    found: list[dict[hexes.Hexes, int | None]] = [{} for _ in range(players)]
    numbers = [str(number) for number in range(1, players + 1)]
    letters = []
    for cell in _cells(value, line, errors, hexes.SIZE):
        if cell.sign in numbers:
            found[int(cell.sign) - 1][cell.hex] = cell.line
        elif cell.sign in _TERRAIN_LETTERS:
            letters.append(cell)
        elif cell.sign != ".":
            advice = Phrase("Write a player's number, 1 to {last}, a dot, or the hex's own letter.", last=players)
            errors.add(cell.line, _unknown_sign(cell), advice)
    if board:
        _check_letters(letters, board, hexes.union(single for own in found for single in own), errors)
    return found


def _check_letters(letters: Sequence[_Cell], board: Board, pieces: hexes.Hexes, errors: ErrorList) -> None:
    """Report the letters that differ from the board's: once if another layout explains them all, or else by row."""
    wrong = [cell for cell in letters if cell.sign != board.letter_at(cell.hex)]
    if not wrong:
        return
    if fix := layout_fix_for(board, pieces, {cell.hex: cell.sign for cell in letters}):
        count = Counted("In all, {n} letter differs.", "In all, {n} letters differ.", len(wrong))
        errors.add(wrong[0].line, _wrong_letter(wrong[0], board), count, *layout_advice(fix))
        return
    for row in hexes.ROWS:
        if in_row := [cell for cell in wrong if cell.hex & row]:
            _report_row(in_row, board, errors)


def _report_row(wrong: Sequence[_Cell], board: Board, errors: ErrorList) -> None:
    first, *others = wrong
    sentences = [_wrong_letter(first, board)]
    if others:
        names = ", ".join(hexes.name(cell.hex) for cell in others)
        sentences.append(Phrase("Also wrong in this row: {hexes}.", hexes=names))
    errors.add(first.line, *sentences, Phrase("Check the cells of this row, and that `board` is right."))


def _wrong_letter(cell: _Cell, board: Board) -> Phrase:
    return Phrase(
        "The grid has {written} at {hex}, but the board has {letter} ({terrain}) there.",
        written=cell.sign,
        hex=hexes.name(cell.hex),
        letter=board.letter_at(cell.hex),
        terrain=name_phrase(board.terrain_at(cell.hex)),
    )


def _unknown_sign(cell: _Cell) -> Phrase:
    return Phrase("{sign} at {hex} means nothing in this grid.", sign=quoted(cell.sign), hex=hexes.name(cell.hex))


def _cells(value: str | Seq, line: int, errors: ErrorList, size: int) -> Iterator[_Cell]:
    """The cells of every row that has the right length."""
    for number, row in enumerate(_rows(value, line, errors, size)):
        if len(row.cells) == size:
            for column, sign in enumerate(row.cells):
                yield _Cell(hexes.at(number, column), sign, row.line)


def _rows(value: str | Seq, line: int, errors: ErrorList, size: int) -> list[_GridRow]:
    """All the rows, or none if it is not clear which row is which."""
    if isinstance(value, Seq):
        if None in value:
            return []
        written = list(value.with_lines())
    else:
        texts = [text for text in value.split("\n") if text.strip()]
        written = list(zip(texts, lines_of(texts, value, line), strict=True))
    rows = [_GridRow(_signs_in(text), row_line) for text, row_line in written]
    lines_were_joined = isinstance(value, Multiline) and value.style != "|"
    if lines_were_joined and any(len(row.cells) >= 2 * size for row in rows):
        errors.add(line, needs_a_bar())
        return []
    rows = [row for row in rows if row.cells and not row.cells.startswith(("..|", "...|"))]
    if len(rows) != size:
        errors.add(line, *_wrong_height(rows, size))
        return []
    return [_without_label(row, number, errors, size) for number, row in enumerate(rows, 1)]


def _signs_in(row: str) -> str:
    """The row without its comment and its spaces. `fold` turns the ellipsis that a phone types back into dots."""
    return fold(row.partition("#")[0]).replace(" ", "").upper()


def _without_label(row: _GridRow, number: int, errors: ErrorList, size: int) -> _GridRow:
    cells = row.cells
    if label := _LABEL.match(cells):
        cells = cells[label.end() :]
        if int(label[1]) != number:
            cause = Phrase("Row {number} is labelled {label}. Put the rows in order.", number=number, label=label[1])
            errors.add(row.line, cause)
            return _GridRow("", row.line)
    if len(cells) != size:
        cause = Counted(
            "Row {number} has {n} cell, but needs {size}.",
            "Row {number} has {n} cells, but needs {size}.",
            len(cells),
            number=number,
            size=size,
        )
        if size == hexes.SIZE and any(cell.isdigit() for cell in cells):
            errors.add(row.line, cause, Phrase("A player's number replaces the letter of its hex."))
        else:
            errors.add(row.line, cause)
    return _GridRow(cells, row.line)


def _wrong_height(rows: Sequence[_GridRow], size: int) -> tuple[Phrase, ...]:
    if size == hexes.SIZE and len(rows) == 1 and (":" in rows[0].cells or len(rows[0].cells) < hexes.SIZE**2):
        return (
            Phrase("This is not a grid of 20 rows."),
            Phrase("To list hexes, give each player a line with a space after the colon, as in `orange: B6 C6`."),
        )
    cause = Counted(
        "The grid has {n} row, but needs {size}.", "The grid has {n} rows, but needs {size}.", len(rows), size=size
    )
    labels = {int(label[1]) for row in rows if (label := _LABEL.match(row.cells))}
    missing = [str(number) for number in range(1, size + 1) if number not in labels]
    if labels and missing:
        return cause, Phrase("No row has the label {labels}.", labels=", ".join(missing))
    return cause, Phrase("Write each row of the board on a line of its own.")
