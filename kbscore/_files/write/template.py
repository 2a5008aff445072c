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

from .document import Document, document_of
from .formats import as_yaml


def template(game: Record, boxes: Iterable[str] = ()) -> str:
    """A valid file with an empty grid. Keys are English; values and comments are in the current language.

    It mentions only the expansions in `boxes` and those that the game uses.
    """
    boxes = sorted({*boxes, *sets_in(game)}, key=list(SETS).index)
    document = document_of(game, grid=True)

    def explained(key: str, comment: str) -> str:
        return _comment(comment) + as_yaml({key: document[key]})

    parts = (
        explained("format", _("A game of Kingdom Builder. Fill it in, then run `kbscore score` on it.")),
        *(as_yaml({key: document[key]}) for key in ("title", "date") if key in document),
        _board(game, boxes, document),
        _cards(game, boxes),
        *_scouts(game),
        *_tasks(game, boxes),
        explained("players", _("Two to five, in turn order, with the start player first.")),
        explained(
            "rules", _("duplicate_tiles is once or each; lords_empty_sector is pays or unpaid. See `kbscore rules`.")
        ),
        _grid_legend(game) + as_yaml({"settlements": document["settlements"]}),
        *_nomads(game),
        *_other_pieces(game, boxes),
        *_earned(game, boxes),
        _supply(game),
        *_turns(game),
    )
    return "\n".join(parts)


def _board(game: Record, boxes: list[str], document: Document) -> str:
    board = {"sections": _words(game.board.sections), "rotated": _words(game.board.turned)}
    for box in boxes:
        for marker in SETS[box].markers:
            board[marker.key] = document["board"].get(marker.key, [])
    advice = _(
        "The sections: top left, top right, bottom left, bottom right. `rotated` lists those that lie upside "
        "down. If you change either, the letters of the grid below no longer fit: run `kbscore new` again "
        "with --sections and --rotated."
    )
    return _comment(advice) + as_yaml({"board": board})


def _cards(game: Record, boxes: list[str]) -> str:
    choices = _("Three of: {cards}.", cards=", ".join(_words(of_sets(CARDS, *boxes))))
    return _comment(choices) + as_yaml({"cards": _words(game.cards or ())})


def _grid_legend(game: Record) -> str:
    numbers = ", ".join(f"{number}={escaped(name)}" for number, name in enumerate(game.players, 1))
    letters = [f"{letter}={name_of(terrain)}" for terrain, letter in LETTERS.items() if game.board.terrain[terrain]]
    advice = _("Replace a hex's letter with the number of the player who built there: {numbers}.", numbers=numbers)
    return _comment(advice) + _comment(", ".join(letters) + ".")


def _supply(game: Record) -> str:
    advice = _("Optional: the pieces left in hand, to catch a settlement that you missed.")
    return _comment(advice) + _commented_out({"supply": dict.fromkeys(game.players, 0)})


def _scouts(game: Record) -> Iterator[str]:
    if "scouts" in (game.cards or ()):
        advice = _comment(_("For Scouts: the terrain whose cards were removed at set-up."))
        entry = {"scouts": typed_name(game.scouts or "forest")}
        yield advice + (as_yaml(entry) if game.scouts else _commented_out(entry))


def _turns(game: Record) -> Iterator[str]:
    if is_refereed(game.board):
        turn = {"player": game.players[0], "terrain": name_of("flowers"), "actions": ["B5", "A5", "B7"]}
        yield _comment(_("Optional: turns played from the position above.")) + _commented_out({"turns": [turn]})


def _tasks(game: Record, boxes: list[str]) -> Iterator[str]:
    if tasks := [task.id for box in boxes for task in SETS[box].tasks]:
        choices = _("One for each Crossroads section, of: {tasks}.", tasks=", ".join(_words(tasks)))
        yield _comment(choices) + as_yaml({"tasks": _words(game.tasks)})


def _nomads(game: Record) -> Iterator[str]:
    if spaces := hexes.names(game.board.terrain["nomad-space"]):
        choices = _("The tiles that still lie on nomad spaces, of: {tiles}.", tiles=", ".join(_words(NOMAD_TILES)))
        yield _comment(choices) + _commented_out({"nomads": dict.fromkeys(spaces, typed_name("treasure"))})


def _other_pieces(game: Record, boxes: list[str]) -> Iterator[str]:
    pieces = [piece for box in boxes for piece in SETS[box].pieces if piece is not HOUSE]
    example: dict[str, object] = {piece.key: [] for piece in pieces if not piece.owned}
    if owned := {piece.key: list[str]() for piece in pieces if piece.owned}:
        example["pieces"] = {game.players[0]: owned}
    if example:
        yield _comment(_("The hexes of the pieces that are not houses.")) + _commented_out(example)


def _earned(game: Record, boxes: list[str]) -> Iterator[str]:
    if listed := [card for card in game.cards or () if card in CARDS_PAID_IN_PLAY and card not in RED_CARDS]:
        gold = {player: dict.fromkeys(_words(listed), 0) for player in game.players}
        yield _comment(_("Gold that was paid during play, by card.")) + _commented_out({"earned": gold})
    elif any(card.on_placing for box in boxes for card in SETS[box].cards):
        advice = _("Gold that was paid during play: each player's place on the gold track.")
        yield _comment(advice) + _commented_out({"earned": dict.fromkeys(game.players, 0)})


def _words(ids: Iterable[str]) -> list[str]:
    return [typed_name(id) for id in ids]


def _comment(text: str) -> str:
    return fill(text, 80, initial_indent="# ", subsequent_indent="# ", break_on_hyphens=False) + "\n"


def _commented_out(value: object) -> str:
    return "".join(f"# {line}\n" for line in as_yaml(value).splitlines())
