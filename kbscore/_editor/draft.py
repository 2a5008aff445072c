"""A game as the page holds it: the document of a JSON game file, with every key present.

Every player has a colour and a list of settlements. A section that has not been picked yet is null, and `meta` holds a
photo's open doubts. A draft can be saved once it has all four sections, or no section and a total for every player.
"""

from collections import Counter
from typing import Any, NotRequired, TypedDict, cast

from kbscore._core.board import hexes
from kbscore._core.game.record import TOTAL, Record
from kbscore._core.sets import PIECES
from kbscore._core.setup.assemble import FIRST_GAME_SECTIONS
from kbscore._files.read.doubts import EMPTY, HIDDEN
from kbscore._files.read.game import ON_A_BOARD, read_document
from kbscore._files.schema.build import BY_PLAYER
from kbscore._files.write.document import document_of
from kbscore._files.write.doubts import written_doubts
from kbscore._language.colours import colours_of, unbracketed, with_colours
from kbscore._language.translate import _
from kbscore._language.vocabulary import caseless

from .request import one_of


class OwnSection(TypedDict):
    map: str
    locations: NotRequired[dict[str, str]]


class DraftBoard(TypedDict, total=False):
    """A home-made map has no sections."""

    sections: list[str | None]
    rotated: list[str]
    custom: dict[str, OwnSection]


class DraftTurn(TypedDict):
    player: str
    terrain: str
    actions: list[str]


class DraftDoubt(TypedDict):
    hex: str
    may_be: list[str | None]
    """None is an empty hex."""
    hidden: NotRequired[bool]


class DraftMeta(TypedDict):
    doubts: list[DraftDoubt]


class Draft(TypedDict):
    """The keys that the page or its calls look at. Drafts are stored on the device, so new keys must be optional."""

    title: NotRequired[str]
    date: NotRequired[str | None]
    board: DraftBoard
    cards: NotRequired[list[str] | None]
    scouts: NotRequired[str | None]
    tasks: NotRequired[list[str] | None]
    nomads: NotRequired[dict[str, str] | None]
    players: list[str]
    colours: dict[str, str]
    rules: dict[str, str]
    settlements: dict[str, list[str]]
    tiles: dict[str, list[str]]
    supply: dict[str, int]
    earned: NotRequired[dict[str, dict[str, int]] | None]
    turns: list[DraftTurn]
    reconstructed: NotRequired[int | None]
    stopped: NotRequired[str | bool | None]
    result: dict[str, int | dict[str, int]]
    meta: DraftMeta


class Edit(TypedDict):
    """The answer to a call that changes a draft. A change that is refused raises `InputError` instead."""

    draft: NotRequired[Draft]
    warning: NotRequired[str | None]
    """The page asks this question, and makes the change only if the user agrees."""
    remark: NotRequired[str | None]
    """The page shows this once it has made the change."""


def write_draft(game: Record) -> Draft:
    game = game.detached()
    empty: dict[str, Any] = {
        "board": {"sections": [None] * len(FIRST_GAME_SECTIONS), "rotated": []},
        "rules": game.options._asdict(),
        "turns": [],
        **{key: {} for key in BY_PLAYER},
        "reconstructed": None,
        "stopped": None,
        "scouts": None,
        "tasks": None,
        "nomads": None,
        **{piece.key: None for piece in PIECES.values() if not piece.owned},
    }
    earned = None
    if game.earned is not None:
        earned = {game.players[player]: gold for player, gold in game.earned.items()}
    document = {
        **empty,
        **document_of(game._replace(colours=dict(enumerate(colours_of(game))), doubts={})),
        "settlements": dict(zip(game.players, map(hexes.names, game.settlements), strict=True)),
        "earned": earned,
        "meta": {"doubts": [_write_doubt(name, readings) for name, readings in written_doubts(game).items()]},
    }
    return cast(Draft, document)


def has_board(draft: Draft) -> bool:
    return None not in draft["board"].get("sections", ())


def player_with(game: Record, colour: str) -> int:
    """The page names a player by their colour, which stays the same when names or the order of play change."""
    colours = colours_of(game)
    return colours.index(one_of(colour, colours))


def what_was_removed(before: Record, after: Record) -> str | None:
    """What to tell the user when a game gets other turns."""
    remarks = []
    if before.result:
        remarks.append(_("The claimed result no longer applies, and was removed."))
    if before.earned and after.earned is None:
        remarks.append(_("The gold counted by hand no longer applies, and was removed. Enter it again under Score."))
    return " ".join(remarks) or None


def read_draft(draft: Draft, *, allow_partial: bool = False) -> Record:
    """Read a draft with the same reader as any file, so that whatever the page saves can be opened again.

    With `allow_partial`, a board that lacks a section is replaced by a placeholder, and the claimed result is left out
    until it can be checked against a board and cards. Such a game must not be saved. Raises `InputError`.
    """
    doubts = {doubt["hex"]: _readings(doubt) for doubt in draft["meta"]["doubts"]}
    document: dict[str, Any] = {**draft, "meta": None, "doubts": doubts}
    sections = draft["board"].get("sections", ())
    totals = [claim for claim in draft["result"].values() if isinstance(claim, int) or TOTAL in claim]
    has_every_total = len(totals) == len(draft["players"])
    if sections and not any(sections) and has_every_total:
        document = {key: value for key, value in document.items() if key not in ("board", *ON_A_BOARD)}
    elif allow_partial and None in sections:
        document["board"] = {"sections": FIRST_GAME_SECTIONS, "custom": draft["board"].get("custom")}
        document["result"] = None
    elif allow_partial and not document.get("cards"):
        document["result"] = None
    game = read_document(document)
    return with_colours(game, colours_of(game))


def _write_doubt(name: str, readings: list[str]) -> DraftDoubt:
    may_be = [None if reading == EMPTY else reading for reading in readings if reading != HIDDEN]
    return {"hex": name, "may_be": may_be, "hidden": HIDDEN in readings}


def _readings(doubt: DraftDoubt) -> list[str]:
    """A doubt's readings as a file has them."""
    readings = [reading or EMPTY for reading in doubt["may_be"]]
    return [*readings, HIDDEN] if doubt.get("hidden") else readings


def as_shown(game: Record) -> Record:
    """The game with every colour stated, and with `first (red)` shortened to `first` if that is unambiguous."""
    short_names = [unbracketed(name) for name in game.players]
    counts = Counter(map(caseless, short_names))
    names = [
        short if counts[caseless(short)] == 1 else full for full, short in zip(game.players, short_names, strict=True)
    ]
    return game._replace(players=tuple(names), colours=dict(enumerate(colours_of(game))))
