"""A seeded player that generates legal games from a real deck."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from kbscore._core.board import hexes
from kbscore._core.game.actions import Action, Placement, Redraw
from kbscore._core.game.record import CARDS_IN_PLAY, COLOURS, Options, Record, TurnRecord
from kbscore._core.game.state import card_is_dead
from kbscore._core.play.deck import full_deck
from kbscore._core.play.referee import LegalMove, legal_moves
from kbscore._core.play.replay import Replay
from kbscore._core.score.scoring import total_of
from kbscore._core.sets import CARDS, NOMAD_TILES, SECTIONS, TASKS, of_sets
from kbscore._core.setup.assemble import from_sections
from kbscore._core.setup.contents import tasks_due
from kbscore._files.read.new_game import with_markers


def set_up(seed: int, players: int = 4, options: Options | None = None, boxes: Sequence[str] = ()) -> Record:
    chance = Random(seed)
    sections = chance.sample(of_sets(SECTIONS, *boxes), 4)
    board = from_sections(sections, frozenset(section for section in sections if chance.random() < 0.3))
    cards = tuple(chance.sample(of_sets(CARDS, *boxes), CARDS_IN_PLAY))
    tasks = tuple(chance.sample(list(TASKS), tasks_due(board)))
    spaces = list(hexes.each(board.terrain["nomad-space"]))
    nomads = dict(zip(spaces, chance.sample(NOMAD_TILES, len(spaces)), strict=True))
    game = Record(with_markers(board, boxes, chance), COLOURS[:players], (0,) * players, cards, options or Options())
    return game._replace(tasks=tasks, nomads=nomads)


def play(game: Record, seed: int, *, care: int = 3) -> Record:
    """Play to the end. Each action is the best of `care` legal ones picked at random.

    With a `care` of 1, the players also make moves that lose gold or tiles.
    """
    return _Table(game, Random(seed), care).play()


def position_of(log: Record) -> Record:
    """The table that a log ends on, as a position with no turns."""
    position, earned = Replay(log).position, dict[int, Counter[str]]()
    for entry in position.ledger:
        earned.setdefault(entry.player, Counter())[entry.label] += entry.payment.gold
    table = log.with_table({(owner, piece): hexes for owner, piece, hexes in position.standing()})
    return table._replace(nomads=position.nomads, earned=earned if earned or position.red_cards else None, turns=())


class _Table:
    def __init__(self, game: Record, chance: Random, care: int) -> None:
        self.game, self.chance, self.care = game, chance, care
        self.replay = Replay(game)
        self.deck: list[str] = []
        self.discards = list(full_deck(game.board))

    def play(self) -> Record:
        hands = [self._draw() for _ in self.game.players]
        while not self.replay.final:
            player = self.replay.next_player or 0
            self.game = self.game.with_turn(TurnRecord(player, hands[player]))
            self.replay.begin(self.game.turns[-1])
            while action := self._choose():
                self.game = self.game.with_action(action)
                self.replay.act(action)
            assert self.replay.turn is not None and not self.replay.stopped
            self.discards.append(self.replay.turn.terrain)
            hands[player] = self._draw()
        return self.game

    def _draw(self) -> str:
        if not self.deck:
            self.deck, self.discards = self.discards, []
            self.chance.shuffle(self.deck)
        return self.deck.pop()

    def _choose(self) -> Action | None:
        position, turn = self.replay.position, self.replay.turn
        assert turn is not None
        if card_is_dead(position, turn):
            return Redraw(self._draw())
        moves = list(legal_moves(position, turn))
        tiles = list(dict.fromkeys(move.tile for move in moves))
        if not tiles:
            return None
        tile = self.chance.choice(tiles)
        best = self._best([move for move in moves if move.tile == tile])
        lifts_a_piece = best.source or best.off
        if not lifts_a_piece or self.care == 1 or self._worth_after(best) >= self._worth(self.replay):
            return best
        if None in tiles:
            return self._best([move for move in moves if not move.tile])
        return self._best(moves) if self.replay.shortfalls else None

    def _best(self, moves: list[LegalMove]) -> Placement:
        actions = [action for move in moves for action in move.actions()]
        return max(self.chance.sample(actions, min(self.care, len(actions))), key=self._worth_after)

    def _worth_after(self, action: Placement) -> float:
        trial = self.replay.fork()
        trial.act(action)
        return self._worth(trial)

    def _worth(self, replay: Replay) -> float:
        """The player's gold, plus a value for each tile that shrinks as their supply runs out."""
        assert replay.turn is not None
        position, player = replay.position, replay.turn.player
        tiles = position.held[player].bit_count() + len(position.nomad_tiles[player])
        return total_of(self.game, position, player) + tiles * position.supply[player] / 5
