"""Gold that the board cannot show: the rows in which the user enters it, and their names."""

from kbscore._core.game.record import TOTAL, Record
from kbscore._core.score.scoring import TRACK
from kbscore._core.sets import CARDS_PAID_IN_PLAY, RED_CARDS, TILES
from kbscore._editor.draft import read_draft, write_draft
from kbscore._editor.request import Fields
from kbscore._files.errors import input_error
from kbscore._language.names import label_of
from kbscore._language.text import quoted
from kbscore._language.translate import Phrase, _
from kbscore._language.vocabulary import caseless
from kbscore._reports.documents import Json


def earned_rows(game: Record) -> list[Json]:
    """A row is `own` if the players made its label up. Such a row and the gold track can be renamed."""
    offered = _offered_labels(game)
    return [
        {
            "label": label,
            "heading": label_of(label),
            "own": label not in offered,
            "nameable": label not in offered or label == TRACK,
        }
        for label in _labels(game)
    ]


def rename_gold(game: Record, label: str, typed: str | None) -> Json:
    """The draft's `earned` with a row under a new name or, for None, without that row. Raises `InputError`."""
    earned = {player: dict(gold) for player, gold in (game.earned or {}).items()}
    figures = {player: gold.pop(label) for player, gold in earned.items() if label in gold}
    if typed is not None:
        name = " ".join(typed.split())
        others = [other for other in _labels(game) if other != label or other == TRACK]
        if caseless(name) in map(caseless, [*others, *map(label_of, others), TOTAL, _("Total")]):
            raise input_error(None, Phrase("There is already a row called {name}.", name=quoted(name)))
        for player, gold in (figures or {0: 0}).items():  # A row needs one figure to be saved.
            earned.setdefault(player, {})[name] = gold
    renamed = game._replace(earned={player: gold for player, gold in earned.items() if gold} or None)
    checked = read_draft(Fields(write_draft(renamed)))  # The reader refuses a name such as that of a card in play.
    return {"earned": write_draft(checked)["earned"]}


def _labels(game: Record) -> list[str]:
    entered = [label for gold in (game.earned or {}).values() for label in gold]
    offered = _offered_labels(game)
    return [*dict.fromkeys(label for label in (*offered, *entered) if label != TRACK), TRACK]


def _offered_labels(game: Record) -> list[str]:
    labels = [card for card in game.cards or () if card in CARDS_PAID_IN_PLAY and card not in RED_CARDS]
    recorded_from_the_start = game.turns and not game.has_position and game.reconstructed is None
    if not recorded_from_the_start:  # A whole log already accounts for red cards and treasure.
        labels += [card for card in game.cards or () if card in RED_CARDS]
        if game.board.terrain["nomad-space"]:
            labels += [tile.id for tile in TILES.values() if tile.gold]
    return [*labels, TRACK]
