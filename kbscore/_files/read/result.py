"""Reading `result`: the gold that a file claims for each player, as a total or item by item."""

from kbscore._core.game.record import TOTAL, Claim
from kbscore._files.errors import suggestion
from kbscore._files.text.nodes import Map
from kbscore._language import vocabulary
from kbscore._language.names import typed_name
from kbscore._language.text import quoted
from kbscore._language.translate import Phrase

from .context import Reader, listed_twice


def read_result(reader: Reader) -> dict[int, Claim]:
    result: dict[int, Claim] = {}
    for player, written, line in reader.by_player("result"):
        if player is None:
            continue
        reader.lines["result", player] = line
        if isinstance(written, int):
            result[player] = written
            reader.lines["result", player, TOTAL] = line
        elif items := _read_items(reader, player, written):
            result[player] = items
    return result


def _read_items(reader: Reader, player: int, written: Map) -> dict[str, int]:
    items = {}
    for word, gold, line in written.as_written():
        label = TOTAL if vocabulary.lookup_key(word) == TOTAL else vocabulary.GOLD.find(word)
        if label is None:
            reader.errors.add(line, *_unknown_item(reader, word))
        elif label in items:
            reader.errors.add(line, listed_twice(word, "result"))
        elif gold is not None:
            items[label] = gold
            reader.lines["result", player, label] = line
    return items


def _unknown_item(reader: Reader, word: str) -> tuple[Phrase, Phrase]:
    cards = [card for card in reader.document.get("cards") or () if card]
    choices = [*map(typed_name, [*cards, "castles"]), TOTAL]
    cause = Phrase("{word} is not an item of a result.", word=quoted(word))
    return cause, suggestion(word, [*vocabulary.GOLD.words, TOTAL], choices)
