"""Line charts in SVG, sized to stay readable on a phone."""

from collections.abc import Sequence
from html import escape
from math import ceil, floor, log10
from typing import NamedTuple

from kbscore._core.game.record import Record
from kbscore._core.review.timeline import Milestone
from kbscore._language.colours import colours_of
from kbscore._language.text import inert, shortened
from kbscore._language.translate import _

from .artwork import FAINT_INK, FONT, INK, PAPER
from .scene import PLAYER_COLOURS

_WIDTH, _LEFT, _RIGHT, _TOP, _BOTTOM = 440, 40, 424, 40, 250
_KEY_ROW = 22


class Curve(NamedTuple):
    name: str
    colour: str
    points: Sequence[tuple[int, float]]
    """The points from left to right. There must be at least one."""


def timeline_chart(game: Record, milestones: Sequence[Milestone]) -> str:
    """Each player's gold after each turn for which it is known. There must be at least one such turn."""
    series = []
    for player, (name, colour) in enumerate(zip(game.players, colours_of(game), strict=True)):
        gold = {milestone.turn: milestone.totals[player] for milestone in milestones}
        points = [(turn, total) for turn, total in gold.items() if total is not None]
        series.append(Curve(name, PLAYER_COLOURS[colour].fill, points))
    return line_chart(series, _("Gold after each turn"), _("Turn"))


def line_chart(series: Sequence[Curve], title: str, x_label: str) -> str:
    """A chart with a key that gives each curve's last value. `x_label` stands under the horizontal axis."""
    values = [y for line in series for _x, y in line.points]
    xs = _ticks(0, max(line.points[-1][0] for line in series))
    ys = _ticks(min(0, *values), max(1, *values))

    def at(x: float, y: float) -> tuple[float, float]:
        return (
            round(_LEFT + (_RIGHT - _LEFT) * x / xs[-1], 1),
            round(_BOTTOM - (_BOTTOM - _TOP) * (y - ys[0]) / (ys[-1] - ys[0]), 1),
        )

    parts = [_text(12, 22, title, "start", 'font-size="16" font-weight="700"')]
    for y in ys:
        level = at(0, y)[1]
        parts.append(f'<path d="M{_LEFT} {level}H{_RIGHT}" stroke="{FAINT_INK}" opacity="{0.25 if y else 1}"/>')
        parts.append(_text(_LEFT - 6, level + 5, y, "end"))
    parts += [_text(at(x, 0)[0], _BOTTOM + 19, x) for x in xs]
    parts.append(_text((_LEFT + _RIGHT) / 2, _BOTTOM + 38, x_label))
    parts += [_line([at(*point) for point in line.points], line.colour) for line in series]
    parts += _key(series)
    height = _BOTTOM + 54 + _KEY_ROW * ceil(len(series) / 2)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {_WIDTH} {height}" width="{_WIDTH * 1.5:g}" '
        f'height="{height * 1.5:g}" role="img" font-family="{FONT}" font-size="14" fill="{INK}">\n'
        f'<title>{escape(title)}</title>\n<rect width="{_WIDTH}" height="{height}" fill="{PAPER}"/>\n'
        + "\n".join(parts)
        + "\n</svg>"
    )


def _key(series: Sequence[Curve]) -> list[str]:
    """Each curve's colour, name and last value, in two columns under the chart."""
    parts = []
    names = shortened([line.name for line in series], 16)
    for number, (line, name) in enumerate(zip(series, names, strict=True)):
        row, column = divmod(number, 2)
        x, y = 16 + column * _WIDTH // 2, _BOTTOM + 62 + row * _KEY_ROW
        _last_x, last_value = line.points[-1]
        parts.append(_line([(x, y - 5), (x + 20, y - 5)], line.colour))
        parts.append(_text(x + 30, y, name, "start", ""))
        parts.append(_text(x + 190, y, f"{last_value:g}", "end", 'font-weight="700"'))
    return parts


def _ticks(least: float, most: float) -> range:
    """Up to about eight round numbers that cover this range."""
    rough = max(1, (most - least) / 7)
    power = 10 ** floor(log10(rough))
    step = next(int(factor * power) for factor in (1, 2, 5, 10) if factor * power >= rough)
    return range(floor(least / step) * step, ceil(most / step) * step + 1, step)


def _line(points: Sequence[tuple[float, float]], colour: str) -> str:
    """A line with a dot at its end. It has a dark edge, so that a white line shows on the pale background."""
    path = " ".join(f"{x},{y}" for x, y in points)
    x, y = points[-1]
    strokes = (
        f'<polyline points="{path}" fill="none" stroke="{paint}" stroke-width="{weight}" stroke-linejoin="round"/>'
        for paint, weight in ((INK, 3.6), (colour, 2.6))
    )
    return "".join(strokes) + f'<circle cx="{x}" cy="{y}" r="3.5" fill="{colour}" stroke="{INK}" stroke-width=".7"/>'


def _text(x: float, y: float, text: object, anchor: str = "middle", style: str = f'fill="{FAINT_INK}"') -> str:
    return f'<text x="{x}" y="{y}" text-anchor="{anchor}" {style}>{escape(inert(str(text)))}</text>'
