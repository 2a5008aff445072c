"""What the user has asked so far."""

from typing import NamedTuple

from kbscore._core.board import hexes
from kbscore._core.dispute.any_order import MOST_ACTIONS
from kbscore._core.dispute.question import Question
from kbscore._core.game.actions import Placement
from kbscore._core.game.record import ListedTile, Record
from kbscore._core.game.state import Position
from kbscore._core.setup.contents import terrain_cards
from kbscore._editor.calls.log_point import LogPoint
from kbscore._editor.calls.selected_action import SelectedAction


class Dispute(NamedTuple):
    player: int
    terrain: str | None = None
    tiles: tuple[ListedTile, ...] | None = None
    """The tiles that the player holds, if the user has changed them."""
    selected: SelectedAction = SelectedAction()
    several: bool = False
    """Whether the pieces that are tapped add up to one turn."""
    placed: tuple[Placement, ...] = ()
    """The actions in question whose pieces already stand on the board."""
    tried: tuple[Placement, ...] = ()
    """An action in question that has not been played. There is at most one, unless it is a route of several steps."""
    logged: hexes.Hexes = 0
    """A piece in question that stands on the board of a recorded game."""
    opening: tuple[Placement, ...] = ()
    """An action that names no hex, such as the outpost's, and is played before the others. There is at most one."""
    half_move: hexes.Hexes = 0
    """The first of the two hexes that are tapped for a move."""
    is_about_player: bool = False
    """Whether the user has chosen the player. Otherwise a piece that has no owner is asked about for anyone."""
    moved: bool = False
    """Whether the next move that is tapped has been made already, so that its piece stands on its target."""

    @classmethod
    def start(cls, game: Record, point: LogPoint) -> "Dispute":
        """A dispute starts with the turn that is under way, or else with the next player."""
        if game.turns and (point.action is not None or (point.replay.shortfalls and not game.turns[-1].stands)):
            return cls(game.turns[-1].player, game.turns[-1].known_card)
        return cls(point.replay.next_player or 0)

    @property
    def actions(self) -> tuple[Placement, ...]:
        """The actions in question."""
        return self.placed + self.tried

    @property
    def next_action(self) -> SelectedAction:
        """The action that the next tap may complete."""
        return self.selected._replace(source=self.half_move)

    @property
    def piece_in_question(self) -> hexes.Hexes:
        """The hex of the one piece that is being asked about, in a game without turns."""
        if self.several or self.tried:
            return 0
        if self.placed:
            return self.placed[0].target
        return self.half_move if self.moved else 0

    def question(self, terrain: str | None, *, with_tried: bool = False) -> Question:
        """The question about everything that has been played already, and perhaps about what is tried."""
        played = self.opening + self.placed
        placed = len(played) if self.placed else 0
        return Question(
            actions=played + self.tried if with_tried else played,
            player=self.player,
            terrain=terrain,
            tiles=self.tiles,
            placed=placed,
            any_order=1 < placed <= MOST_ACTIONS,
        )

    def likely_card(self, game: Record) -> str | None:
        """The terrain that most of the builds in question are on or, failing that, most of the tile actions."""
        for actions in ([action for action in self.actions if not action.tile], self.actions):
            terrains = (game.board.terrain_at(action.target or action.source) for action in actions)
            if cards := [terrain for terrain in terrains if terrain in terrain_cards(game.board)]:
                return max(cards, key=cards.count)
        return None

    def continues(self, game: Record) -> bool:
        """Whether the question is about the log's last turn, and not about a new one."""
        return bool(game.turns) and game.turns[-1].player == self.player

    def tiles_held(self, position: Position) -> tuple[ListedTile, ...]:
        if self.tiles is not None:
            return self.tiles
        return (*hexes.each(position.held[self.player]), *position.nomad_tiles[self.player])


def tile_key(tile: ListedTile) -> str:
    """A nomad tile goes by its name, and a location's tile by the hex of that location."""
    return tile if isinstance(tile, str) else hexes.name(tile)
