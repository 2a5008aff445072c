"""A season as one self-contained web page."""

import os
from collections import defaultdict
from collections.abc import Sequence
from itertools import takewhile
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from jinja2 import Environment, StrictUndefined
from markupsafe import Markup

from kbscore._core.board.pieces import HOUSE
from kbscore._files.natural_order import natural_key
from kbscore._language.colours import colour_in, colours_of
from kbscore._language.sentences.plain import warnings
from kbscore._language.sentences.sheet import announcement
from kbscore._language.text import inert
from kbscore._language.translate import _, current_language
from kbscore._pictures import artwork, board_svg, chart, svg
from kbscore._pictures.scene import PLAYER_COLOURS, Scene
from kbscore._reports.problems import statement
from kbscore._reports.table import heading, sheet_cells

from .counting import Entry, count_line
from .ratings import rate
from .season import CountedGame, Season
from .tables import Table

MOST_BOARDS = 50
"""A board adds about 30 kB to the page, so only the latest games have one."""

_CURVE_COLOURS = ("blue", "orange", "green", "red", "purple", "yellow", "black", "pink")
"""The chart shows one player for each colour. More curves could not be told apart."""


class _Article(NamedTuple):
    """What the page shows of one game."""

    number: int
    heading: str
    players: Sequence[tuple[str, str | None]]
    """Each name, with the colour of the player's pieces if the board is drawn."""
    rows: list[list[str]]
    outcome: str
    warnings: Sequence[str]
    board: Markup | None


def page(season: Season, tables: Sequence[Table], entries: Sequence[Entry], title: str | None = None) -> str:
    environment = Environment(autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True)
    environment.filters["plain"] = inert
    template = environment.from_string(Path(__file__).with_suffix(".html").read_text(encoding="utf-8"))
    paths = _short_paths([entry.outcome.path for entry in entries])
    with_a_board = [number for number, game in enumerate(season.games, 1) if not game.assessment.game.totals_only]
    return template.render(
        language=current_language().replace("_", "-"),
        title=title or _("Kingdom Builder league"),
        words=_words(),
        summary=" · ".join(filter(None, (_period(season), count_line(entries)))),
        tables=[table for table in tables if table.rows],
        chart=_chart(season),
        drawings=Markup(artwork.terrain_definitions() + f'<g id="frame">{board_svg.frame()}</g>'),
        size=(board_svg.WIDTH, board_svg.HEIGHT),
        folders=_articles_by_folder(season, paths, drawn=with_a_board[-MOST_BOARDS:]),
        some_boards_are_missing=len(with_a_board) > MOST_BOARDS,
        left_out=[f"{paths[entry.outcome.path]}: {statement(entry.reason)}" for entry in entries if entry.reason],
    )


def _words() -> dict[str, str]:
    return {
        "games": _("Games"),
        "left_out": _("Left out"),
        "gold": _("Gold"),
        "boards": _("Boards are shown only for the latest {count} games that have one.", count=MOST_BOARDS),
        "rating": _(
            "The rating is a cautious estimate of a player's strength: their skill minus three times its uncertainty. "
            "It starts at 0, and rises most when a player finishes ahead of strong opponents."
        ),
    }


def _short_paths(paths: Sequence[str]) -> dict[str, PurePosixPath]:
    """Each path from the folder that holds all the files. A published page must not show the folders above that."""
    parts = {path: Path(os.path.abspath(path)).parts for path in paths}  # noqa: PTH100 (links are not followed)
    levels = zip(*(own[:-1] for own in parts.values()), strict=False)
    shared = len(list(takewhile(lambda names: len(set(names)) == 1, levels)))
    return {path: PurePosixPath(*own[shared:]) for path, own in parts.items()}


def _period(season: Season) -> str:
    days = [day for game in season.games if (day := game.day)]
    if not days:
        return ""
    return str(days[0]) if days[0] == days[-1] else f"{days[0]} – {days[-1]}"


def _chart(season: Season) -> Markup:
    rows, history = rate(season)
    names = [row.name for row in rows[: len(_CURVE_COLOURS)]]
    spare = (colour for colour in _CURVE_COLOURS if colour not in map(colour_in, names))
    curves = []
    for name in names:
        colour = PLAYER_COLOURS[colour_in(name) or next(spare)].fill
        curves.append(chart.Curve(name, colour, [(number, round(rating, 1)) for number, rating in history[name]]))
    return Markup(chart.line_chart(curves, _("Rating after each game"), _("Game")) if curves else "")


def _articles_by_folder(
    season: Season, paths: dict[str, PurePosixPath], drawn: Sequence[int]
) -> list[tuple[str, list[_Article]]]:
    """The games that lie in the top folder come first, under an empty name. `drawn` are those that get a board."""
    folders = defaultdict(list)
    for number, game in enumerate(season.games, 1):
        path = paths[game.path]
        folders[path.parent].append(_article(season, game, number, path.stem, number in drawn))
    in_order = sorted(folders, key=lambda folder: [natural_key(name) for name in folder.parts])
    return [("/".join(folder.parts), folders[folder]) for folder in in_order]


def _article(season: Season, counted: CountedGame, number: int, file_name: str, has_board: bool) -> _Article:
    written = counted.assessment.game
    game = written._replace(
        players=tuple(map(season.people.row_of, written.players)),
        colours=dict(enumerate(colours_of(written))),
        title=written.title or file_name,
        date=counted.day.isoformat() if counted.day else written.date,
    )
    assessment = counted.assessment._replace(game=game)
    scene = Scene(assessment.replay.position, game)
    colours = [paint.fill if has_board else None for paint in scene.paints]
    rows = sheet_cells(assessment)
    return _Article(
        number=number,
        heading=f"{number}. {heading(assessment)}",
        players=list(zip(game.players, colours, strict=True)),
        rows=rows[-1:] if game.totals_only else rows,
        outcome=announcement(assessment),
        warnings=warnings(assessment, game.players),
        board=_board(scene, f"game{number}") if has_board else None,
    )


def _board(scene: Scene, name: str) -> Markup:
    """Each game has its own colours, so `name` keeps the ids of its pieces apart from those of other games."""
    pieces = artwork.piece_definitions(scene.paints, name, (HOUSE, *scene.position.pieces))
    return Markup(f"<defs>{pieces}</defs>" + svg.board(scene, '<use href="#frame"/>', name=name))
