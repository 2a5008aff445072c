"""Reading a question for the referee, as the command line or the page puts it."""

from .._core.dispute import Question
from .._core.game import Record
from .._language.vocabulary import TERRAIN_CARDS
from . import notation
from .actions import read_actions
from .faults import Faults


def read_question(
    game: Record, placed: str, actions: str, player: str | None, terrain: str | None, tiles: str | None
) -> Question:
    """`placed` are actions that already stand on the board, and `actions` follow them. Raises `Unusable`."""
    faults = Faults()
    standing, following = ([action for action, _line in read_actions(text, None, faults)] for text in (placed, actions))
    seat = None if player is None else notation.read_player(player, None, game.players, faults)
    card = None if terrain is None else notation.read_word(terrain, TERRAIN_CARDS, faults)
    listed = tuple(tile for tile, _line in notation.read_tiles(notation.words_of(tiles or "", None), faults))
    faults.raise_any()
    return Question((*standing, *following), seat, card, None if tiles is None else listed, len(standing))
