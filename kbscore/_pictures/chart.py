"""Line charts in SVG, sized to stay readable on a phone."""

from collections.abc import Sequence
from html import escape
from math import ceil, floor, log10
from typing import NamedTuple

from kbscore._core.game.record import Record
from kbscore._core.score.timeline import Milestone
from kbscore._language.colours import colours_of
from kbscore._language.text import inert, shortened
from kbscore._language.translate import _

from .artwork import FONT, INK, PAPER
from .scene import PLAYER_COLOURS

_WIDTH, _LEFT, _RIGHT, _TOP, _BOTTOM = 440, 40, 424, 40, 250
_FAINT = "#6d6049"
_ROW = 22


class Curve(NamedTuple):
    name: str
    colour: str
    points: Sequence[tuple[int, float]]
    """At least one, from left to right."""


def timeline_chart(game: Record, milestones: Sequence[Milestone]) -> str:
    """There is at least one milestone."""
    series = [
        Curve(
            name, PLAYER_COLOURS[colour].fill, [(milestone.turn, milestone.totals[player]) for milestone in milestones]
        )
        for player, (name, colour) in enumerate(zip(game.players, colours_of(game), strict=True))
    ]
    return line_chart(series, _("Gold after each turn"), _("Turn"))


def line_chart(series: Sequence[Curve], title: str, across: str) -> str:
    """The key gives each line's last value."""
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
        parts.append(f'<path d="M{_LEFT} {level}H{_RIGHT}" stroke="{_FAINT}" opacity="{0.25 if y else 1}"/>')
        parts.append(_text(_LEFT - 6, level + 5, y, "end"))
    parts += [_text(at(x, 0)[0], _BOTTOM + 19, x) for x in xs]
    parts.append(_text((_LEFT + _RIGHT) / 2, _BOTTOM + 38, across))
    for number, (line, name) in enumerate(zip(series, shortened([line.name for line in series], 16), strict=True)):
        parts.append(_line([at(*point) for point in line.points], line.colour))
        x, level = 16 + number % 2 * _WIDTH // 2, _BOTTOM + 62 + number // 2 * _ROW
        parts.append(_line([(x, level - 5), (x + 20, level - 5)], line.colour))
        parts.append(_text(x + 30, level, name, "start", ""))
        parts.append(_text(x + 190, level, f"{line.points[-1][1]:g}", "end", 'font-weight="700"'))
    height = _BOTTOM + 54 + _ROW * ceil(len(series) / 2)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {_WIDTH} {height}" width="{_WIDTH * 1.5:g}" '
        f'height="{height * 1.5:g}" role="img" font-family="{FONT}" font-size="14" fill="{INK}">\n'
        f'<title>{escape(title)}</title>\n<rect width="{_WIDTH}" height="{height}" fill="{PAPER}"/>\n'
        + "\n".join(parts)
        + "\n</svg>"
    )


def _ticks(least: float, most: float) -> range:
    """Up to about eight round numbers that span these."""
    rough = max(1, (most - least) / 7)
    power = 10 ** floor(log10(rough))
    step = next(int(factor * power) for factor in (1, 2, 5, 10) if factor * power >= rough)
    return range(floor(least / step) * step, ceil(most / step) * step + 1, step)


def _line(points: Sequence[tuple[float, float]], colour: str) -> str:
    """With a dark edge, so that white shows on paper."""
    path, (x, y) = " ".join(f"{x},{y}" for x, y in points), points[-1]
    strokes = (
        f'<polyline points="{path}" fill="none" stroke="{paint}" stroke-width="{weight}" stroke-linejoin="round"/>'
        for paint, weight in ((INK, 3.6), (colour, 2.6))
    )
    return "".join(strokes) + f'<circle cx="{x}" cy="{y}" r="3.5" fill="{colour}" stroke="{INK}" stroke-width=".7"/>'


def _text(x: float, y: float, text: object, anchor: str = "middle", style: str = f'fill="{_FAINT}"') -> str:
    return f'<text x="{x}" y="{y}" text-anchor="{anchor}" {style}>{escape(inert(str(text)))}</text>'
