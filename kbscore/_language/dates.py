"""The days that a written date may mean."""

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import date
from itertools import groupby

from .vocabulary import Vocabulary, fold

_MONTHS = Vocabulary(map(str, range(1, 13)), group="months")
_NO_PART = re.compile(
    r"(?:(?<=[0-9])t|\b)[0-9]{1,2}(?::[0-9:.]+(?: ?[-+][0-9:]+)?| ?[ap]m\b)"  # A time of day.
    r"|(?<=[0-9])(?:st|nd|rd|th|o)\b|\b(?:de|del|of)\b"
)
_ISO = re.compile(r"(?<![0-9])([12][0-9]{3})-?([01][0-9])-?([0-3][0-9])(?![0-9])")


def readings(text: str) -> list[date]:
    """Each day that the text can be read as: `03/04/2026` has two. A time, and words such as `Friday`, are ignored."""
    plain = _NO_PART.sub(" ", fold(text[:200]))
    orders = _ISO.findall(plain) or [order for run in _runs(plain) for order in _orders(run)]
    days = set()
    for year, month, day in orders:
        if len(year) in (2, 4) and len(month) <= 2 and len(day) <= 2:
            with suppress(ValueError):
                days.add(date(int(year) + 2000 * (len(year) == 2), int(month), int(day)))
    return sorted(days)


def _runs(text: str) -> Iterator[list[str]]:
    """Numbers and months that stand together, with no other word between them."""
    for together, run in groupby(
        re.findall("[0-9]+|[a-z]+", text), lambda word: word.isdigit() or bool(_MONTHS.find(word))
    ):
        if together:
            yield list(run)


def _orders(run: list[str]) -> list[tuple[str, str, str]]:
    """As year, month and day."""
    numbers = [word for word in run if word.isdigit()]
    if len(numbers) == len(run) == 3:
        a, b, c = numbers
        return [(a, b, c), (c, b, a), (c, a, b)]
    if len(numbers) == 2 < len(run):
        # The last name is the month: `mar 14 abril` begins with a Tuesday.
        month = _MONTHS.find([word for word in run if not word.isdigit()][-1]) or ""
        return [(numbers[0], month, numbers[1]), (numbers[1], month, numbers[0])]
    return []


def day_of(text: str | None) -> date | None:
    """None unless there is exactly one reading."""
    days = readings(text or "")
    return days[0] if len(days) == 1 else None
