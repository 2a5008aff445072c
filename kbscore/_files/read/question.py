"""Reading a question for the referee, as the command line or the page puts it."""

from collections.abc import Sequence

from kbscore._core.dispute.question import Question
from kbscore._core.game.actions import Action, Placement
from kbscore._core.game.record import BUILDS, Record
from kbscore._core.play.replay import Replay
from kbscore._files.errors import ErrorList
from kbscore._language.translate import Phrase
from kbscore._language.vocabulary import TERRAIN_CARDS

from . import notation
from .actions import actions_in, how_to_write_actions, read_actions
from .one_line_turn import implied_card, opening_words


def read_question(
    game: Record, placed: str, actions: str, player: str | None, terrain: str | None, tiles: str | None
) -> Question:
    """`placed` are actions that already stand on the board, and `actions` follow them. Raises `InputError`."""
    errors = ErrorList()
    notation.check_refereed(game.board, None, errors)
    errors.raise_any()
    standing, following = ([action for action, _line in read_actions(text, None, errors)] for text in (placed, actions))
    seat = None if player is None else notation.read_player(player, None, game.players, errors)
    card = None if terrain is None else notation.read_word(terrain, TERRAIN_CARDS, errors)
    listed = tuple(tile for tile, _line in notation.read_tiles(notation.words_of(tiles or "", None), errors))
    notation.check_cards(game.board, card, (*standing, *following), None, errors)
    errors.raise_any()
    return Question((*standing, *following), seat, card, None if tiles is None else listed, len(standing))


def read_play(game: Record, text: str, player: str | None, terrain: str | None) -> Question:
    """As `read_question`, but the text may be a turn on one line. Raises `InputError`."""
    asked, errors = read_question(game, "", "", player, terrain, None), ErrorList()
    seat, card, words = opening_words(text, None, game.players, errors)
    actions = tuple(action for action, _line in actions_in(words, errors))
    for option, given, typed in (("--player", asked.player, seat), ("--terrain", asked.terrain, card)):
        if None not in (given, typed) and given != typed:
            errors.add(None, Phrase("{option} and the first words disagree. Leave one of them out.", option=option))
    notation.check_cards(game.board, card, actions, None, errors)
    if not (actions or card or asked.terrain or errors):
        errors.add(None, how_to_write_actions())
    errors.raise_any()
    seat, card = asked.player if seat is None else seat, card or asked.terrain
    if card is None and _starts_a_turn(game, seat, actions):
        card = implied_card(actions, game.board)
    return Question(actions, seat, card)


def _starts_a_turn(game: Record, player: int | None, actions: Sequence[Action]) -> bool:
    """A turn that names nobody must have all its builds, so that a stray hex is a fourth build and no new turn."""
    if not game.turns or player is not None:
        return not game.turns or player != game.turns[-1].player
    replay = Replay(game)
    if replay.shortfalls or replay.next_player is None:
        return False
    builds = sum(isinstance(action, Placement) and not action.tile for action in actions)
    return builds >= min(BUILDS, replay.position.supply[replay.next_player]) > 0
