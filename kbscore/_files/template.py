"""The commented file that `kbscore new` writes."""

from collections.abc import Iterable
from textwrap import fill

from .._core.board import LETTERS
from .._core.game import Game
from .._language import vocabulary
from .._language.names import name_of
from .._language.text import inert
from .._language.translate import _
from .writing import as_yaml, document_of


def template(game: Game) -> str:
    """A valid file with an empty grid. Keys are English; values and comments are in the current language."""
    document = document_of(game, grid=True)
    first = game.players[0]
    rotated = document["board"].get("rotated", [])
    board = {"sections": _words(game.board.sections), "rotated": _words(rotated)}
    numbers = ", ".join(f"{number}={inert(name)}" for number, name in enumerate(game.players, 1))
    letters = ", ".join(f"{letter}={name_of(terrain)}" for terrain, letter in LETTERS.items())
    parts = (
        _comment(_("A game of Kingdom Builder. Fill it in, then run `kbscore score` on it."))
        + as_yaml({"format": document["format"]}),
        _comment(
            _(
                "The sections: top left, top right, bottom left, bottom right. `rotated` lists those that lie upside "
                "down. If you change either, the letters of the grid below no longer fit: run `kbscore new` again "
                "with --sections and --rotated."
            )
        )
        + as_yaml({"board": board}),
        _comment(_("Three of: {cards}.", cards=", ".join(_words(vocabulary.CARDS.ids))))
        + as_yaml({"cards": _words(game.cards or ())}),
        _comment(_("Two to five, in turn order, with the start player first."))
        + as_yaml({"players": document["players"]}),
        _comment(_("duplicate_tiles is once or each; lords_empty_sector is pays or unpaid. See `kbscore rules`."))
        + as_yaml({"rules": document["rules"]}),
        _comment(_("Replace a hex's letter with the number of the player who built there: {numbers}.", numbers=numbers))
        + _comment(letters + ".")
        + as_yaml({"settlements": document["settlements"]}),
        _comment(_("Optional: the pieces left in hand, to catch a settlement that you missed."))
        + _disabled({"supply": dict.fromkeys(game.players, 0)}),
        _comment(_("Optional: turns played from the position above."))
        + _disabled({"turns": [{"player": first, "terrain": name_of("flowers"), "actions": ["B5", "A5", "B7"]}]}),
    )
    return "\n".join(parts)


def _words(ids: Iterable[str]) -> list[str]:
    return [name_of(id).lower() for id in ids]


def _comment(text: str) -> str:
    return fill(text, 80, initial_indent="# ", subsequent_indent="# ", break_on_hyphens=False) + "\n"


def _disabled(value: object) -> str:
    return "".join(f"# {line}\n" for line in as_yaml(value).splitlines())
