"""CSV. Headings are English in every language."""

import csv
import unicodedata
from collections.abc import Iterable, Iterator, Mapping, Sequence
from decimal import Decimal
from io import StringIO

from kbscore._core.score.scoring import BASE_CARDS, CASTLES
from kbscore._core.sets import CARDS, TASKS
from kbscore._core.validation.assessment import Assessment
from kbscore._language.text import escaped

_HEADINGS = ("path", "date", "player", *BASE_CARDS, CASTLES, "total", "rank", "final")
_EXTRAS = "extras"


def line(cells: Iterable[object]) -> str:
    text = StringIO()
    csv.writer(text, lineterminator="").writerow(_as_text(cell) if isinstance(cell, str) else cell for cell in cells)
    return text.getvalue()


def figures(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    """Fractions have two decimals."""
    cells = ([Decimal(f"{cell:z.2f}") if isinstance(cell, float) else cell for cell in row] for row in rows)
    return "\n".join(map(line, [headings, *cells]))


def _as_text(cell: str) -> str:
    """Add an apostrophe to what a spreadsheet would run as a formula. Some spreadsheets also split cells at `;`."""
    parts = escaped(cell).split(";")
    return ";".join(f"'{part}" if _looks_like_a_formula(part) else part for part in parts)


def _looks_like_a_formula(text: str) -> bool:
    for character in text:
        plain = unicodedata.normalize("NFKC", character).lstrip(' "')  # This turns full-width signs into ASCII.
        if plain:
            return plain[0] in "=+-@"
    return False


def score_rows(path: str, assessment: Assessment, *, all_cards: bool) -> Iterator[dict[str, object]]:
    """A figure that is unknown is None, which gives an empty cell."""
    game, players = assessment.game, range(len(assessment.scores))
    for player, name in enumerate(game.players):
        others = assessment.every_card(player) if all_cards else {}
        gold = others | {label: assessment.gold(player, label) for label in (*(game.cards or ()), *game.tasks, CASTLES)}
        if any(map(assessment.extras, players)):
            extras = [assessment.gold(player, label) for label in assessment.extras(player)]
            gold[_EXTRAS] = None if None in extras else sum(filter(None, extras))
        final = "true" if assessment.final else "false"
        outcome = {"total": assessment.totals[player], "rank": assessment.ranks[player], "final": final}
        yield {"path": path, "date": game.date or "", "player": name, **gold, **outcome}


def score_table(rows: Sequence[Mapping[str, object]]) -> str:
    """The columns of the base game, and then only those that some game has."""
    more = [
        label for label in (*CARDS, *TASKS, _EXTRAS) if label not in _HEADINGS and any(label in row for row in rows)
    ]
    columns = (*_HEADINGS, *more)
    return "\n".join(map(line, [columns, *([row.get(column, "") for column in columns] for row in rows)]))
