"""Reading the day and the time of day from a date as people write it, in English or Spanish."""

import re
from contextlib import suppress
from datetime import date, time
from itertools import groupby

from .vocabulary import Vocabulary, fold

_MONTHS = Vocabulary(map(str, range(1, 13)), group="months")
_LONGEST = 200

_TIME = re.compile(
    r"""
    (?: (?<=[0-9])t | \b )
    (?P<hour> [0-9]{1,2} )
    (?= :[0-9] | h(?:[0-9]|\b) | (?:\.[0-9]{2})? [ ]? [ap]\.?[ ]?m\b )          # 19:30, 19h30 or 7.30 pm
    (?: [:h.] (?P<minute> [0-9]+ )? )?
    (?: : (?P<second> [0-9]+ ) (?:\.[0-9]+)? )?
    (?: [ ]? (?P<half> [ap] ) \.?[ ]?m\b
      | [ ]? [-+] [0-9:]+ (?![0-9/.-]) )?                                       # a time zone, or the end of a range
    """,
    re.VERBOSE,
)
_DOTTED_TIME = re.compile(r"(.(?:[0-9]{4}|-[0-9]{2}),? [0-9]{1,2})\.([0-9]{2})\b(?![./-])")
"""`19.30` is a time only if it follows a date."""

_COUNTED = (
    "week|wk|round|rd|game|match|matchday|table|session|season|heat|part|no|number|"
    "semana|sem|ronda|partida|juego|jornada|mesa|sesion|temporada|parte|num|numero"
)
"""The number after one of these words is not a day."""
_BEFORE_A_DAY = "mon|tue|wed|thu|fri|sat|sun|lun|mar|mie|jue|vie|sab|dom|the|dia|el|on"
"""The starts of the words after which a number is a day, as in `Saturday 14, March 2026`."""
_SERIAL_NUMBER = re.compile(
    rf"""
    (?: \b(?:{_COUNTED})\b [ .:]* | \b[a-z]{{1,2}} | [#°][ ]? ) [0-9]{{1,2}} (?:st|nd|rd|th|[oa])? \b (?![/.-]\w)
    | \b(?!{_BEFORE_A_DAY}) (?P<word> [a-z]+ ) [ ] [0-9]{{1,2}} (?= [,:;] | [ ][-–] )    # Cup 3, March 2026
    | \( [0-9]{{1,2}} \)
    """,
    re.VERBOSE,
)
"""A number that counts something other than days, as in `Week 3, March 2026`."""

_FILLER = re.compile(r"(?<=[0-9])(?:st|nd|rd|th|o)\b|\b(?:de|del|of)\b")
_ISO_DATE = re.compile(r"(?<![0-9])([12][0-9]{3})-?([01][0-9])-?([0-3][0-9])(?![0-9])")

_YearMonthDay = tuple[str, str, str]


def readings(text: str) -> list[date]:
    """Each day that the text can mean: `03/04/2026` has two. A time, and words such as `Friday`, are ignored."""
    plain = _TIME.sub(" ", _normalised(text))
    plain = _SERIAL_NUMBER.sub(_hide_serial_number, plain)
    plain = _FILLER.sub(" ", plain)
    candidates = _ISO_DATE.findall(plain) or [order for run in _runs(plain) for order in _orders(run)]
    days = set()
    for year, month, day in candidates:
        if len(year) in (2, 4) and len(month) <= 2 and len(day) <= 2:
            full_year = int(year) if len(year) == 4 else 2000 + int(year)
            with suppress(ValueError):
                days.add(date(full_year, int(month), int(day)))
    return sorted(days)


def day_of(text: str | None) -> date | None:
    """The day that the text means, or None unless there is exactly one."""
    days = readings(text or "")
    return days[0] if len(days) == 1 else None


def time_of(text: str | None) -> time | None:
    """The first time of day in the text, as it is written. A time zone is ignored."""
    found = _TIME.search(_normalised(text or ""))
    if found is None:
        return None
    hour = int(found["hour"])
    if found["half"]:
        hour = hour % 12 + (12 if found["half"] == "p" else 0)
    try:
        return time(hour, int(found["minute"] or 0), int(found["second"] or 0))
    except (ValueError, OverflowError):
        return None


def _normalised(text: str) -> str:
    return _DOTTED_TIME.sub(r"\1:\2", fold(text[:_LONGEST]))


def _hide_serial_number(found: re.Match[str]) -> str:
    """A word takes its place, so that the numbers on either side are not joined. `March 14,` is left as it is."""
    follows_a_month = found["word"] and _MONTHS.find(found["word"])
    return found[0] if follows_a_month else " x "


def _runs(text: str) -> list[list[str]]:
    """The groups of numbers and months that stand together, with no other word between them."""
    words = re.findall("[0-9]+|[a-z]+", text)
    groups = groupby(words, lambda word: word.isdigit() or bool(_MONTHS.find(word)))
    return [list(run) for is_part_of_a_date, run in groups if is_part_of_a_date]


def _orders(run: list[str]) -> list[_YearMonthDay]:
    """The ways to read a run as a year, a month and a day. Some may be impossible dates."""
    numbers = [word for word in run if word.isdigit()]
    names = [word for word in run if not word.isdigit()]
    if len(numbers) == 3 and not names:
        first, second, third = numbers
        return [(first, second, third), (third, second, first), (third, first, second)]
    if len(numbers) == 2 and names:
        month = _MONTHS.find(names[-1]) or ""  # The last name is the month: `mar 14 abril` starts with a Tuesday.
        first, second = numbers
        if run[-2:] == numbers:  # After `March 2026` comes no day.
            return [(second, month, first)]
        return [(first, month, second), (second, month, first)]
    return []
