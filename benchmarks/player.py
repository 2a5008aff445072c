"""A seeded player that generates legal games from a real deck."""

from random import Random

from kbscore._core import hexes
from kbscore._core.board import from_sections
from kbscore._core.deck import FULL_DECK
from kbscore._core.game import CARDS_IN_PLAY, COLOURS, Action, Game, Options, Placement, Redraw, TurnRecord
from kbscore._core.referee import Move, legal_moves, place
from kbscore._core.replay import Replay
from kbscore._core.scoring import CARDS, CASTLES, awards_for, gold_of
from kbscore._core.sections import SECTIONS
from kbscore._core.state import Position, Turn, card_is_dead


def set_up(seed: int, players: int = 4, options: Options | None = None) -> Game:
    chance = Random(seed)
    sections = chance.sample(list(SECTIONS), 4)
    board = from_sections(sections, frozenset(section for section in sections if chance.random() < 0.3))
    cards = tuple(chance.sample(list(CARDS), CARDS_IN_PLAY))
    return Game(board, COLOURS[:players], (0,) * players, cards, options or Options())


def play(game: Game, seed: int, *, care: int = 3) -> Game:
    """Play to the end. Each action is the best of `care` legal ones picked at random."""
    return _Table(game, Random(seed), care).play()


def position_of(log: Game) -> Game:
    """The table that a log ends on, as a bare position."""
    return log._replace(settlements=tuple(Replay(log).position.settlements), turns=())


class _Table:
    def __init__(self, game: Game, chance: Random, care: int) -> None:
        self.game, self.chance, self.care = game, chance, care
        self.replay = Replay(game)
        self.deck: list[str] = []
        self.discards = list(FULL_DECK)

    def play(self) -> Game:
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
        best = self._best([move for move in moves if move.tile == tile], position, turn)
        pointless = best.source and self._worth_after(position, turn, best) < self._worth(position, turn)
        if not pointless:
            return best
        return self._best([move for move in moves if not move.tile], position, turn) if None in tiles else None

    def _best(self, moves: list[Move], position: Position, turn: Turn) -> Placement:
        actions = [Placement(target, tile, source) for tile, source, targets in moves for target in hexes.each(targets)]
        tried = self.chance.sample(actions, min(self.care, len(actions)))
        return max(tried, key=lambda action: self._worth_after(position, turn, action))

    def _worth_after(self, position: Position, turn: Turn, action: Placement) -> float:
        trial = position.copy()
        place(trial, turn.copy(), action)
        return self._worth(trial, turn)

    def _worth(self, position: Position, turn: Turn) -> float:
        """Gold, and tiles for as long as there are settlements left to use them on."""
        gold = sum(gold_of(awards_for(position, turn.player, card)) for card in (*(self.game.cards or ()), CASTLES))
        return gold + position.held[turn.player].bit_count() * position.supply(turn.player) / 5
