"""Reading a question for the referee, as the command line or the page puts it."""

from collections.abc import Sequence

from kbscore._core.dispute.question import Question
from kbscore._core.game.actions import Action
from kbscore._core.game.record import BUILDS, Record
from kbscore._core.play.replay import Replay
from kbscore._files.errors import ErrorList
from kbscore._language.colours import find_by_name_or_colour
from kbscore._language.translate import Phrase
from kbscore._language.vocabulary import TERRAIN_CARDS, TILES

from . import notation
from .actions import actions_in, how_to_write_actions, read_actions
from .one_line_turn import implied_card, is_build, leading_player, opening_words


def read_question(
    game: Record, placed: str, actions: str, player: str | None, terrain: str | None, tiles: str | None
) -> Question:
    """`placed` are actions that already stand on the board, and `actions` follow them. Raises `InputError`."""
    errors = ErrorList()
    notation.check_refereed(game.board, None, errors)
    errors.raise_any()
    on_the_board = [action for action, _line in read_actions(placed, None, errors)]
    following = [action for action, _line in read_actions(actions, None, errors)]
    all_actions = (*on_the_board, *following)
    seat = None if player is None else notation.read_player_argument(player, game, errors)
    card = None if terrain is None else notation.read_card(terrain, errors)
    held = None
    if tiles is not None:
        held = tuple(tile for tile, _line in notation.read_tiles(notation.words_of(tiles, None), errors))
    notation.check_cards(game.board, card, all_actions, None, errors)
    errors.raise_any()
    return Question(all_actions, seat, card, held, placed=len(on_the_board))


def read_play(game: Record, text: str, player: str | None, terrain: str | None) -> Question:
    """Like `read_question`, but the text may be a whole turn on one line. Raises `InputError`."""
    options = read_question(game, "", "", player, terrain, None)
    errors = ErrorList()
    seat, card, words = opening_words(_with_full_name(text, game), None, game.players, errors)
    actions = tuple(action for action, _line in actions_in(words, errors))
    for option, given, typed in (("--player", options.player, seat), ("--terrain", options.terrain, card)):
        if given is not None and typed is not None and given != typed:
            errors.add(None, Phrase("{option} and the first words disagree. Leave one of them out.", option=option))
    notation.check_cards(game.board, card, actions, None, errors)
    seat = options.player if seat is None else seat
    card = card or options.terrain
    if not (actions or card or errors):
        errors.add(None, how_to_write_actions())
    errors.raise_any()
    if card is None and _starts_a_turn(game, seat, actions):
        card = implied_card(actions, game.board)
    return Question(actions, seat, card)


def _with_full_name(text: str, game: Record) -> str:
    """The first word may name a player as `--player` does, unless it is also a terrain or a tile."""
    first, _space, rest = text.partition(" ")
    player = find_by_name_or_colour(first, game)
    if player is None or notation.has_digit(first) or TERRAIN_CARDS.find(first) or TILES.find(first):
        return text
    return text if leading_player(text, game.players)[0] is not None else f"{game.players[player]} {rest}"


def _starts_a_turn(game: Record, player: int | None, actions: Sequence[Action]) -> bool:
    """Without a player's name, only a full set of builds starts a turn. A single hex continues the last one."""
    if not game.turns:
        return True
    last = game.turns[-1]
    if player is not None:
        return player != last.player
    replay = Replay(game)
    if replay.next_player is None or (replay.shortfalls and not last.stands):
        return False
    builds_due = min(BUILDS, replay.position.supply[replay.next_player])
    return builds_due > 0 and sum(map(is_build, actions)) >= builds_due
