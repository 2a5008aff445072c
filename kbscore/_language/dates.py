"""Reading the day and the time of day from a date. Any word that is no part of a date makes it unreadable."""

import re
from contextlib import suppress
from datetime import date, time

from .vocabulary import Vocabulary, fold

_MONTHS = Vocabulary(map(str, range(1, 13)), group="months")
_IGNORED = Vocabulary(["weekday", "filler"], group="dates")
_LONGEST = 200

_TIME = re.compile(
    r"""
    (?: (?<=[0-9])t | \b ) (?P<hour> [0-9]{1,2} ) (?= : | [ ]?[ap]\.?[ ]?m\b )     # 19:30, or 7 pm
    (?: : (?P<minute> [0-9]{2} ) (?: : (?P<second> [0-9]{2} ) (?:\.[0-9]+)? )? )?
    [ ]? (?: (?P<half> [ap] ) \.?[ ]?m\b | z$ | [-+][0-9]{2}:?[0-9]{2}$ )?        # a time zone may end the text
    """,
    re.VERBOSE,
)
_WORD = re.compile(r"[0-9]+|[a-z]+|[^-./, ]")


def readings(text: str) -> list[date]:
    """Each day that the text can mean: `03/04/2026` has two."""
    words = _WORD.findall(_TIME.sub(" ", fold(text[:_LONGEST])))
    words = [word for word in words if not _IGNORED.find(word)]
    days = set()
    for year, month, day in _orders(words):
        if len(year) in (2, 4) and len(month) <= 2 and len(day) <= 2:
            with suppress(ValueError):
                days.add(date(int(year) if len(year) == 4 else 2000 + int(year), int(month), int(day)))
    return sorted(days)


def day_of(text: str | None) -> date | None:
    """The day that the text means, or None unless there is exactly one."""
    days = readings(text or "")
    return days[0] if len(days) == 1 else None


def time_of(text: str | None) -> time | None:
    """The time of day as it is written. A time zone is ignored."""
    found = _TIME.search(fold((text or "")[:_LONGEST]))
    if found is None:
        return None
    hour = int(found["hour"])
    if found["half"]:
        hour = hour % 12 + (12 if found["half"] == "p" else 0)
    try:
        return time(hour, int(found["minute"] or 0), int(found["second"] or 0))
    except ValueError:
        return None


def _orders(words: list[str]) -> list[tuple[str, str, str]]:
    """The ways to read the words as a year, a month and a day. Some may be no dates."""
    if len(words) != 3:
        return []
    first, second, third = words
    if month := _MONTHS.find(first) if first.isalpha() else None:
        return [(third, month, second)]
    if month := _MONTHS.find(second) if second.isalpha() else None:
        return [(first, month, third), (third, month, first)]
    return [(first, second, third), (third, second, first), (third, first, second)]
