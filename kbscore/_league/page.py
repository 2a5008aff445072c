"""A season as one self-contained web page."""

from collections.abc import Iterator, Sequence
from pathlib import Path, PurePath
from typing import NamedTuple

from jinja2 import Environment, StrictUndefined
from markupsafe import Markup

from kbscore._core.board.pieces import HOUSE
from kbscore._language.colours import colour_in, colours_of
from kbscore._language.sentences.plain import warnings
from kbscore._language.sentences.sheet import announcement
from kbscore._language.text import inert
from kbscore._language.translate import _, current_language
from kbscore._pictures import artwork, board_svg, chart, svg
from kbscore._pictures.scene import PLAYER_COLOURS, Scene
from kbscore._reports.table import heading, sheet_cells

from .ratings import rate
from .season import Season
from .tables import Table

_CHARTED = 8
"""More lines than these cannot be told apart."""
_LINES = ("blue", "orange", "green", "red", "purple", "yellow", "black", "pink")


class _Article(NamedTuple):
    heading: str
    players: Sequence[tuple[str, str | None]]
    """Each with the colour of their pieces, if there is a board."""
    rows: list[list[str]]
    outcome: str
    warnings: Sequence[str]
    board: Markup | None


def page(season: Season, tables: Sequence[Table], tally: str, left_out: Sequence[str]) -> str:
    environment = Environment(autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True)
    environment.filters["plain"] = inert
    template = environment.from_string(Path(__file__).with_suffix(".html").read_text(encoding="utf-8"))
    days = [match.day.isoformat() for match in season.games if match.day]
    return template.render(
        language=current_language().replace("_", "-"),
        words={"title": _("Kingdom Builder league"), "games": _("Games"), "left_out": _("Left out"), "gold": _("Gold")},
        summary=" · ".join(filter(None, (" – ".join(dict.fromkeys(days[:1] + days[-1:])), tally))),
        tables=[table for table in tables if table.rows],
        chart=_chart(season),
        drawings=Markup(artwork.terrain_definitions() + f'<g id="frame">{board_svg.frame()}</g>'),
        size=(board_svg.WIDTH, board_svg.HEIGHT),
        games=list(_entries(season)),
        left_out=left_out,
    )


def _chart(season: Season) -> Markup:
    rows, history = rate(season)
    names = [row.name for row in rows[:_CHARTED]]
    spare = (colour for colour in _LINES if colour not in map(colour_in, names))
    series = [
        chart.Curve(
            name, PLAYER_COLOURS[colour_in(name) or next(spare)].fill, [(n, round(r, 1)) for n, r in history[name]]
        )
        for name in names
    ]
    return Markup(chart.line_chart(series, _("Rating after each game"), _("Game")) if series else "")


def _entries(season: Season) -> Iterator[_Article]:
    for number, match in enumerate(season.games, 1):
        path, review = match
        game = review.game._replace(
            players=tuple(map(season.people.row_of, review.game.players)),
            colours=dict(enumerate(colours_of(review.game))),
            date=match.day.isoformat() if match.day else review.game.date,
        )
        review = review._replace(game=game)
        scene = Scene(review.replay.position, game)
        colours = [None if game.totals_only else paint.fill for paint in scene.paints]
        yield _Article(
            f"{number}. {heading(review) or PurePath(path).stem}",
            list(zip(game.players, colours, strict=True)),
            sheet_cells(review)[-1:] if game.totals_only else sheet_cells(review),
            announcement(review),
            warnings(review, game.players),
            None if game.totals_only else _board(scene, f"game{number}"),
        )


def _board(scene: Scene, name: str) -> Markup:
    """Each game has pieces of its own colours, and so needs names of its own for them."""
    pieces = artwork.piece_definitions(scene.paints, name, (HOUSE, *scene.position.pieces))
    return Markup(f"<defs>{pieces}</defs>" + svg.board(scene, '<use href="#frame"/>', name=name))
