"""The days that a written date may mean."""

import re
from contextlib import suppress
from datetime import date

from .vocabulary import Vocabulary, fold

_MONTHS = Vocabulary(map(str, range(1, 13)), group="months")
_TIME = re.compile(r"(?:(?<=[0-9])t|(?<![0-9]))[0-9]{1,2}:[0-9]{2}.*")
_COMPACT = re.compile(r"(?<![0-9])([12][0-9]{3})([01][0-9])([0-3][0-9])(?![0-9])")


def readings(text: str) -> list[date]:
    """Each day that the text can be read as: `03/04/2026` has two. A time, and words such as `Friday`, are ignored."""
    plain = _COMPACT.sub(r"\1-\2-\3", _TIME.sub("", fold(text[:200])))
    numbers = re.findall("[0-9]+", plain)
    # The last is the month: `mar 14 abril` begins with a Tuesday.
    months = list(filter(None, map(_MONTHS.find, re.findall("[a-z]+", plain))))[-1:]
    if len(numbers) == 3:
        a, b, c = numbers
        orders = [(a, b, c), (c, b, a), (c, a, b)]
    elif len(numbers) == 2 and months:
        orders = [(numbers[0], months[0], numbers[1]), (numbers[1], months[0], numbers[0])]
    else:
        return []
    days = set()
    for year, month, day in orders:
        if len(year) in (2, 4) and len(month) <= 2 and len(day) <= 2:
            with suppress(ValueError):
                days.add(date(int(year) + 2000 * (len(year) == 2), int(month), int(day)))
    return sorted(days)


def day_of(text: str | None) -> date | None:
    """None unless there is exactly one reading."""
    days = readings(text or "")
    return days[0] if len(days) == 1 else None
