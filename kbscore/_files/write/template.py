"""The commented file that `kbscore new` writes."""

from collections.abc import Iterable, Iterator
from textwrap import fill

from kbscore._core.board import hexes
from kbscore._core.board.pieces import HOUSE
from kbscore._core.game.record import Record
from kbscore._core.sets import CARDS, CARDS_PAID_IN_PLAY, LETTERS, NOMAD_TILES, RED_CARDS, SETS, of_sets
from kbscore._core.setup.contents import is_refereed, sets_in
from kbscore._language.names import name_of, typed_name
from kbscore._language.text import escaped
from kbscore._language.translate import _

from .document import as_yaml, document_of


def template(game: Record, boxes: Iterable[str] = ()) -> str:
    """A valid file with an empty grid. Keys are English; values and comments are in the current language.

    It speaks of no expansion but the `boxes` and those that the game uses.
    """
    boxes = sorted({*boxes, *sets_in(game)}, key=list(SETS).index)
    document = document_of(game, grid=True)
    board = {"sections": _words(game.board.sections), "rotated": _words(game.board.turned)}
    board |= {marker.key: document["board"].get(marker.key, []) for box in boxes for marker in SETS[box].markers}
    numbers = ", ".join(f"{number}={escaped(name)}" for number, name in enumerate(game.players, 1))
    letters = ", ".join(
        f"{letter}={name_of(terrain)}" for terrain, letter in LETTERS.items() if game.board.terrain[terrain]
    )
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
        _comment(_("Three of: {cards}.", cards=", ".join(_words(of_sets(CARDS, *boxes)))))
        + as_yaml({"cards": _words(game.cards or ())}),
        *_scouts(game),
        *_tasks(game, boxes),
        _comment(_("Two to five, in turn order, with the start player first."))
        + as_yaml({"players": document["players"]}),
        _comment(_("duplicate_tiles is once or each; lords_empty_sector is pays or unpaid. See `kbscore rules`."))
        + as_yaml({"rules": document["rules"]}),
        _comment(_("Replace a hex's letter with the number of the player who built there: {numbers}.", numbers=numbers))
        + _comment(letters + ".")
        + as_yaml({"settlements": document["settlements"]}),
        *_other_pieces(game, boxes),
        _comment(_("Optional: the pieces left in hand, to catch a settlement that you missed."))
        + _disabled({"supply": dict.fromkeys(game.players, 0)}),
        *_turns(game),
    )
    return "\n".join(parts)


def _scouts(game: Record) -> Iterator[str]:
    if "scouts" in (game.cards or ()):
        advice = _comment(_("For Scouts: the terrain whose cards were removed at set-up."))
        entry = {"scouts": typed_name(game.scouts or "forest")}
        yield advice + (as_yaml(entry) if game.scouts else _disabled(entry))


def _turns(game: Record) -> Iterator[str]:
    if is_refereed(game.board):
        turn = {"player": game.players[0], "terrain": name_of("flowers"), "actions": ["B5", "A5", "B7"]}
        yield _comment(_("Optional: turns played from the position above.")) + _disabled({"turns": [turn]})


def _tasks(game: Record, boxes: list[str]) -> Iterator[str]:
    if tasks := [task.id for box in boxes for task in SETS[box].tasks]:
        choices = _("One for each Crossroads section, of: {tasks}.", tasks=", ".join(_words(tasks)))
        yield _comment(choices) + as_yaml({"tasks": _words(game.tasks)})


def _other_pieces(game: Record, boxes: list[str]) -> Iterator[str]:
    first, pieces = game.players[0], [piece for box in boxes for piece in SETS[box].pieces if piece is not HOUSE]
    if spaces := hexes.names(game.board.terrain["nomad-space"]):
        choices = _("The tiles that still lie on nomad spaces, of: {tiles}.", tiles=", ".join(_words(NOMAD_TILES)))
        yield _comment(choices) + _disabled({"nomads": dict.fromkeys(spaces, typed_name("treasure"))})
    example: dict[str, object] = {piece.key: [] for piece in pieces if not piece.owned}
    if owned := {piece.key: list[str]() for piece in pieces if piece.owned}:
        example["pieces"] = {first: owned}
    if example:
        yield _comment(_("The hexes of the pieces that are not houses.")) + _disabled(example)
    if listed := [card for card in game.cards or () if card in CARDS_PAID_IN_PLAY and card not in RED_CARDS]:
        gold = {player: dict.fromkeys(_words(listed), 0) for player in game.players}
        yield _comment(_("Gold that was paid during play, by card.")) + _disabled({"earned": gold})
    elif any(card.on_placing for box in boxes for card in SETS[box].cards):
        advice = _("Gold that was paid during play: each player's place on the gold track.")
        yield _comment(advice) + _disabled({"earned": dict.fromkeys(game.players, 0)})


def _words(ids: Iterable[str]) -> list[str]:
    return [typed_name(id) for id in ids]


def _comment(text: str) -> str:
    return fill(text, 80, initial_indent="# ", subsequent_indent="# ", break_on_hyphens=False) + "\n"


def _disabled(value: object) -> str:
    return "".join(f"# {line}\n" for line in as_yaml(value).splitlines())
