"""Gold that the board cannot show: the rows in which the user enters it, and their names."""

from typing import TypedDict

from kbscore._core.board import hexes
from kbscore._core.game.record import SUPPLY, TOTAL, Record
from kbscore._core.reconstruct.snapshot import Snapshot, last_table
from kbscore._core.score.scoring import TRACK
from kbscore._core.sets import CARDS, CARDS_PAID_IN_PLAY, RED_CARDS, TILES
from kbscore._editor.draft import Draft, Edit, player_with, read_draft, write_draft
from kbscore._files.errors import input_error
from kbscore._language.names import label_of
from kbscore._language.text import quoted
from kbscore._language.translate import Phrase, _
from kbscore._language.vocabulary import caseless


class EarnedRow(TypedDict):
    label: str
    heading: str
    own: bool
    """Whether the players made its label up."""
    nameable: bool


def earned_rows(game: Record) -> list[EarnedRow]:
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


def set_gold(draft: Draft, colour: str, label: str, gold: int) -> Edit:
    game = read_draft(draft)
    player = player_with(game, colour)
    if label in CARDS and (each := CARDS[label].gold_per_house):
        built = Snapshot(last_table(game)).houses(player)
        most = each * min(hexes.SIZE, max(0, SUPPLY - built))
        if gold % each or not 0 <= gold <= most:
            message = Phrase(
                "{card} pays {each} gold for each house that it takes from the supply. "
                "Enter a multiple of {each} from 0 to {most}.",
                card=label_of(label),
                each=each,
                most=most,
            )
            raise input_error(None, message)
    earned = dict(game.earned or {})
    earned[player] = {**earned.get(player, {}), label: gold}
    return {"draft": write_draft(game._replace(earned=earned))}


def rename_gold(draft: Draft, label: str, typed: str | None) -> Edit:
    """Give a row a new name or, for None, remove it."""
    game = read_draft(draft)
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
    checked = read_draft(write_draft(renamed))  # The reader refuses a name such as that of a card in play.
    return {"draft": write_draft(checked)}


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
