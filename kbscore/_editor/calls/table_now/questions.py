"""What the game itself may have wrong. The user is asked about that before anyone is accused."""

from kbscore._core.board import hexes
from kbscore._core.board.pieces import HOUSE
from kbscore._core.game.actions import Form, Placement
from kbscore._core.game.record import Record
from kbscore._core.game.state import tiles_held
from kbscore._core.play.replay import Replay
from kbscore._core.reconstruct.illegal_turn import IllegalTurn
from kbscore._core.reconstruct.reconstruction import Reconstruction
from kbscore._core.reconstruct.snapshot import Snapshot, last_table
from kbscore._core.sets import TILES
from kbscore._editor.calls.scene import Scene
from kbscore._language.names import listing
from kbscore._language.translate import _

from .offers import Offer, Statements, TableAnswer, no_ruling, offer_to_trust_the_log
from .search import other_order_of_play


def question_before_a_ruling(
    game: Record, table: Record, found: Reconstruction, scene: Scene, said: Statements
) -> TableAnswer | None:
    if not said.get("trust_players") and (question := _ask_who_plays(game, table, scene)):
        return question
    if said.get("trust_log"):
        return None
    if not said.get("trust_order") and (question := _ask_about_the_order(game, table, found, scene)):
        return question
    return _ask_about_a_lost_house(game, table, found.illegal[0], scene) if found.illegal else None


def _absent(game: Record, table: Record) -> list[int]:
    """The players who have no piece on the board, if the game can do without them."""
    before = Snapshot(last_table(game))
    absent = [player for player in range(len(game.players)) if not before.covered_by(player) | table.covered_by(player)]
    return absent if len(game.players) - len(absent) > 1 else []


def offers_to_remove(game: Record, table: Record) -> list[Offer]:
    return [
        {
            "label": _("{name} is not playing", name=game.players[player]),
            "change": "remove_player",
            "colours": [game.colours[player]],
        }
        for player in _absent(game, table)[:1]
    ]


def _ask_who_plays(game: Record, table: Record, scene: Scene) -> TableAnswer | None:
    offers = offers_to_remove(game, table)
    if not offers:
        return None
    name = game.players[_absent(game, table)[0]]
    offers.append({"label": _("{name} is playing", name=name), "statements": {"trust_players": True}})
    return no_ruling(scene, _("{name} has no piece on the board. Are they playing?", name=name), offers=offers)


def _ask_about_the_order(game: Record, table: Record, found: Reconstruction, scene: Scene) -> TableAnswer | None:
    order = other_order_of_play(game, table, found)
    if order is None or len(order) < len(game.players):
        return None
    names = ", ".join(game.players[player] for player in order)
    offers: list[Offer] = [
        {"label": _("Change the order"), "change": "reorder", "colours": [game.colours[player] for player in order]},
        {"label": _("The order is right"), "statements": {"trust_order": True}},
    ]
    headline = _("Is the order of play right? The game has {order}.", order=", ".join(game.players))
    detail = _("The game would be legal with this order of play: {order}.", order=names)
    return no_ruling(scene, headline, detail, offers=offers)


def _ask_about_a_lost_house(game: Record, table: Record, illegal: IllegalTurn, scene: Scene) -> TableAnswer | None:
    """A house in dispute may have gone although no move explains that."""
    position = Replay(game).position
    gone = 0
    for player, houses in enumerate(table.settlements):
        tiles = tiles_held(position, None, player)
        can_move = any(Form.FROM_TO in TILES[tile].effects for tile in tiles)
        if player == illegal.verdict.player or not can_move:
            gone |= position.hexes_of(HOUSE, player) & ~houses & illegal.disputed
    faulty = {fault.action for fault in illegal.faults}
    for number, action in enumerate(illegal.nearest.actions if illegal.nearest else (), 1):
        if isinstance(action, Placement) and number not in faulty:
            gone &= ~action.source
    if not gone:
        return None
    headline = _(
        "A house has gone or changed colour on {hexes}. Did it really stand there?", hexes=listing(hexes.names(gone))
    )
    if game.turns:
        advice = _("If not, close this table, step back to that house's turn on Record, and replace its action.")
    else:
        advice = _("If not, close this table and change the hex under Paint.")
    return no_ruling({**scene, "marked": hexes.names(gone)}, headline, advice, offers=[offer_to_trust_the_log()])
