"""Two players that use only the public API: one plays at random, and one takes the action that gains most."""

from collections.abc import Callable
from random import Random

import kbscore

Chooser = Callable[[kbscore.Game, Random], str]


def at_random(game: kbscore.Game, chance: Random) -> str:
    return chance.choice(game.moves())


def greedily(game: kbscore.Game, chance: Random) -> str:
    player = game.player
    assert player is not None
    return max(game.moves(), key=lambda move: game.play(move).totals()[player])


def whole_game(seed: int, choose: Chooser) -> kbscore.Game:
    game, dealer, chance = kbscore.new(4, seed=seed), kbscore.Dealer(seed), Random(seed)
    while not game.over:
        game = dealer.deal(game)
        game = game.play(choose(game, chance))
    return game
