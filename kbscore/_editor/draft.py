"""A game as the page holds it: the document of a JSON game file, with every key present.

Every player has a colour and a list of settlements. A section that has not been picked yet is null, and `meta` holds a
photo's open doubts. A draft can be saved once it has all four sections, or no section and a total for every player.
"""

from collections import Counter

from kbscore._core.board import hexes
from kbscore._core.game.record import TOTAL, Record, TurnRecord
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
from kbscore._reports.documents import Json

from .request import Fields


def write_draft(game: Record) -> Json:
    game = game.detached()
    empty: Json = {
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
    return {
        **empty,
        **document_of(game._replace(colours=dict(enumerate(colours_of(game))), doubts={})),
        "settlements": dict(zip(game.players, map(hexes.names, game.settlements), strict=True)),
        "earned": earned,
        "meta": {"doubts": [_write_doubt(name, readings) for name, readings in written_doubts(game).items()]},
    }


def what_was_removed(before: Record, after: Record) -> str | None:
    """What to tell the user when a game gets other turns."""
    remarks = []
    if before.result:
        remarks.append(_("The claimed result no longer applies, and was removed."))
    if before.earned and after.earned is None:
        remarks.append(_("The gold counted by hand no longer applies, and was removed. Enter it again under Score."))
    return " ".join(remarks) or None


def log_changes(game: Record, turns: tuple[TurnRecord, ...]) -> Json:
    """The changes that give the game's draft these turns. They also remove whatever held only for the old ones."""
    draft = write_draft(game.with_turns(turns)._replace(result={}))
    keys = ("turns", "result", "reconstructed", "earned", "meta") if game.reconstructed else ("turns", "result")
    return {key: draft[key] for key in keys}


def read_draft(draft: Fields, *, allow_partial: bool = False) -> Record:
    """Read a draft with the same reader as any file, so that whatever the page saves can be opened again.

    With `allow_partial`, a board that lacks a section is replaced by a placeholder, and the claimed result is left out
    until it can be checked against a board and cards. Such a game must not be saved. Raises `InputError`.
    """
    entries = [Fields(entry) for entry in draft.part("meta").each("doubts", dict)]
    doubts = {entry.need("hex", str): _readings(entry) for entry in entries}
    document = draft.values | {"meta": None, "doubts": doubts}
    board = draft.part("board")
    sections = board.get("sections", list) or ()
    totals = [claim for claim in draft.part("result").values.values() if not isinstance(claim, dict) or TOTAL in claim]
    has_every_total = len(totals) == len(draft.each("players", str))
    if sections and not any(sections) and has_every_total:
        document = {key: value for key, value in document.items() if key not in ("board", *ON_A_BOARD)}
    elif allow_partial and None in sections:
        document["board"] = {"sections": FIRST_GAME_SECTIONS, "custom": board.get("custom", dict)}
        document["result"] = None
    elif allow_partial and not document.get("cards"):
        document["result"] = None
    game = read_document(document)
    return with_colours(game, colours_of(game))


def _write_doubt(name: str, readings: list[str]) -> Json:
    """Drafts are stored on the device, so this is the form that the first release gave them. None is an empty hex."""
    may_be = [None if reading == EMPTY else reading for reading in readings if reading != HIDDEN]
    return {"hex": name, "may_be": may_be, "hidden": HIDDEN in readings}


def _readings(entry: Fields) -> list[object]:
    """A doubt's readings as a file has them."""
    readings = [reading or EMPTY for reading in entry.get("may_be", list) or ()]
    return [*readings, HIDDEN] if entry.get("hidden", bool) else readings


def as_shown(game: Record) -> Record:
    """The game with every colour stated, and with `first (red)` shortened to `first` if that is unambiguous."""
    short_names = [unbracketed(name) for name in game.players]
    counts = Counter(map(caseless, short_names))
    names = [
        short if counts[caseless(short)] == 1 else full for full, short in zip(game.players, short_names, strict=True)
    ]
    return game._replace(players=tuple(names), colours=dict(enumerate(colours_of(game))))
