"""CSV. Headings are English in every language."""

import csv
import unicodedata
from collections.abc import Iterable, Iterator
from io import StringIO

from .._core.review import Review
from .._core.scoring import CARDS, CASTLES, gold_for
from .._language.text import inert

SCORE_HEADINGS = ("path", "date", "player", *CARDS, CASTLES, "total", "rank", "final")


def line(cells: Iterable[object]) -> str:
    text = StringIO()
    csv.writer(text, lineterminator="").writerow(_as_text(cell) if isinstance(cell, str) else cell for cell in cells)
    return text.getvalue()


def _as_text(cell: str) -> str:
    """An apostrophe keeps a spreadsheet from running the cell as a formula, also where it splits cells at `;`."""
    parts = inert(cell).split(";")
    starts = (unicodedata.normalize("NFKC", part).lstrip(' "')[:1] for part in parts)
    return ";".join(
        f"'{part}" if start in ("=", "+", "-", "@") else part for part, start in zip(parts, starts, strict=True)
    )


def score_lines(path: str, review: Review, *, all_cards: bool) -> Iterator[str]:
    game = review.game
    for player, (name, score) in enumerate(zip(game.players, review.scores, strict=True)):
        cards = (
            gold_for(review.replay.position, player, card) if all_cards or card in score.awards else ""
            for card in CARDS
        )
        final = "true" if review.final else "false"
        yield line([path, game.date or "", name, *cards, score.gold(CASTLES), score.total, score.rank, final])
