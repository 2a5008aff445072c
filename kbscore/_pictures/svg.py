"""A picture to share: the board, with the score sheet and a key beside it."""

from html import escape
from math import ceil

from kbscore._core.board import hexes
from kbscore._core.board.pieces import HOUSE
from kbscore._core.setup.contents import sets_in
from kbscore._core.validation.assessment import Assessment
from kbscore._language.names import name_of
from kbscore._language.sentences.plain import warnings
from kbscore._language.sentences.sheet import announcement, figure, sheet_rows
from kbscore._language.text import inert, shortened, wrap
from kbscore._language.translate import _, ngettext

from . import artwork, board_svg
from .artwork import FAINT_INK, INK, PAPER
from .scene import Scene

_PAD = 16
_LEFT = _PAD + board_svg.WIDTH + 16
_PANEL = 350
_RIGHT = _LEFT + _PANEL
_KEY_ROW = 27
_WARNING = "#b3261e"


def picture(scene: Scene, assessment: Assessment, *, caption: str = "", card: str | None = None) -> str:
    """With a `card`, that row of the sheet is bold and all but the scene's highlighted hexes are dimmed."""
    game = assessment.game
    panel = _Panel()
    title = game.title or "Kingdom Builder"
    panel.lines(title, 26, size=21, weight=700, most_lines=2)
    panel.lines(" · ".join(filter(None, (game.date, caption))), 44, size=13, fill=FAINT_INK)
    panel.players(scene)
    if game.cards is not None and assessment.scores:
        panel.sheet(assessment, card)
    for warning in warnings(assessment, scene.players):
        panel.y += 6
        panel.lines(warning, 44, size=13, weight=600, fill=_WARNING)
    panel.key(scene)
    pieces = artwork.piece_definitions(scene.paints, pieces=(HOUSE, *scene.position.pieces))
    width, height = _RIGHT + _PAD + 10, max(board_svg.HEIGHT + 2 * _PAD, panel.y + _PAD)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="{width}" height="{height}" '
        f'role="img" font-family="{artwork.FONT}" fill="{INK}">\n<title>{escape(inert(title))}</title>\n'
        f"<defs>{artwork.terrain_definitions(sets_in(game))}{pieces}"
        f'<path id="veil" d="{artwork.OUTLINE}" fill="{PAPER}" opacity=".66"/>'
        f'<path id="lit" d="{artwork.OUTLINE}" fill="none" stroke="#5316c9" stroke-width="2.4"/></defs>\n'
        f'<rect width="{width}" height="{height}" fill="{PAPER}"/>\n'
        f'<g transform="translate({_PAD} {_PAD})">{board(scene, board_svg.frame(), veiled=card is not None)}</g>\n'
        + "\n".join(panel.parts)
        + "\n</svg>\n"
    )


def board(scene: Scene, frame: str, *, veiled: bool = False, name: str = "piece") -> str:
    layers = [board_svg.ground(scene.position.board), board_svg.nomad_tiles(scene.position), frame]
    standing = scene.position.standing()
    layers += [board_svg.stamp(artwork.piece_id(piece, owner, name), own) for owner, piece, own in standing]
    if veiled:
        layers += [board_svg.stamp("veil", hexes.BOARD & ~scene.lit), board_svg.stamp("lit", scene.lit)]
    return "\n".join(layers)


class _Panel:
    """The column beside the board, written from the top down."""

    def __init__(self) -> None:
        self.parts: list[str] = []
        self.y = _PAD + 10

    def text(
        self, x: float, text: object, *, size: int = 14, weight: int = 400, fill: str = INK, end: bool = False
    ) -> None:
        anchor = ' text-anchor="end"' if end else ""
        self.parts.append(
            f'<text x="{x}" y="{self.y}" font-size="{size}" font-weight="{weight}" fill="{fill}"{anchor}>'
            f"{escape(inert(str(text)))}</text>"
        )

    def lines(
        self, text: str, columns: int, *, size: int, weight: int = 400, fill: str = INK, most_lines: int = 4
    ) -> None:
        for line in _fit(text, columns, most_lines):
            self.y += size + 6
            self.text(_LEFT, line, size=size, weight=weight, fill=fill)

    def icon(self, id: str, x: float, scale: float) -> None:
        self.parts.append(f'<use href="#{id}" transform="translate({x} {self.y - 5}) scale({scale})"/>')

    def divider(self, weight: float = 0.5) -> None:
        self.parts.append(f'<path d="M{_LEFT} {self.y + 7}H{_RIGHT}" stroke="{FAINT_INK}" stroke-width="{weight}"/>')

    def players(self, scene: Scene) -> None:
        self.y += 8
        for number, name in enumerate(shortened(scene.players, 22)):
            self.y += 24
            self.icon(f"piece-{number}", _LEFT + 10, 0.72)
            self.text(_LEFT + 28, name, size=15, weight=600)
            built = scene.position.settlements[number].bit_count()
            self.text(_RIGHT, ngettext("{n} settlement", "{n} settlements", built), size=13, fill=FAINT_INK, end=True)

    def sheet(self, assessment: Assessment, card: str | None) -> None:
        count = len(assessment.scores)
        step = min(62, 225 // count)
        columns = [_RIGHT - 6 - step * (count - 1 - number) for number in range(count)]
        self.y += 36
        self.text(_LEFT, _("Gold"), size=13, fill=FAINT_INK)
        for number, x in enumerate(columns):
            self.icon(f"piece-{number}", x - 8, 0.72)
        self.divider(1.2)
        for row in sheet_rows(assessment):
            self.y += 22
            weight = 700 if row.label == card else 400
            self.text(_LEFT, shortened([row.heading], 16 if count > 3 else 21)[0], weight=weight)
            for x, gold in zip(columns, row.gold, strict=True):
                self.text(x, figure(gold), weight=weight, fill=INK if gold else "#9a8e77", end=True)
        self.divider(1.2)
        self.y += 28
        self.text(_LEFT, _("Total"), size=16, weight=700)
        for x, total, rank in zip(columns, assessment.totals, assessment.ranks, strict=True):
            if rank == 1:
                self.parts.append(
                    f'<rect x="{x - 33}" y="{self.y - 17}" width="39" height="23" rx="7" fill="#f6d56b"/>'
                )
            self.text(x, figure(total), size=16, weight=700, end=True)
        self.y += 8
        self.lines(announcement(assessment), 40, size=14, weight=600)

    def key(self, scene: Scene) -> None:
        """The name of everything on the board. The key ends level with the board if there is room."""
        names = _key_names(scene)
        per_row = 3 if max(map(len, names.values())) <= 12 else 2
        self.y = max(self.y + 16, board_svg.HEIGHT - _KEY_ROW * ceil(len(names) / per_row))
        for number, (icon, name) in enumerate(names.items()):
            column = number % per_row
            if column == 0:
                self.y += _KEY_ROW
            x = _LEFT + column * 360 // per_row
            self.icon(icon, x + 11, 0.62)
            self.text(x + 28, name, size=13, fill=FAINT_INK)


def _key_names(scene: Scene) -> dict[str, str]:
    """The names for the key, by the id of their drawing."""
    position, board = scene.position, scene.position.board
    terrains = [terrain for terrain, where in {**board.terrain, "location": board.unnamed}.items() if where]
    names = {id: name_of(id) for id in (*terrains, *board.locations, *board.markers, *position.nomads.values())}
    for piece, where in position.pieces.items():
        if where:
            names[artwork.piece_id(piece, 0 if piece.owned else None)] = name_of(piece.id)
    return names


def _fit(text: str, columns: int, most_lines: int) -> list[str]:
    """Wrap the text, and cut it off with an ellipsis if it needs more lines than that."""
    if not text:
        return []
    lines = wrap(inert(text[: 4 * columns * most_lines]), columns)
    if len(lines) > most_lines:
        lines = lines[:most_lines]
        lines[-1] += "…"
    return lines
