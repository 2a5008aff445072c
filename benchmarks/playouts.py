"""Random four-player games through the public API, as a bot would play them. Prints the games played a second.

The same script times an earlier commit, which has no `totals` and takes them from `score`.
"""

import sys
from random import Random
from time import perf_counter

import kbscore

CARDS = ("grass", "canyon", "desert", "flowers", "forest")
START = """
board: {sections: [tavern, paddock, oasis, farm]}
cards: [fishermen, knights, merchants]
players: [orange, blue, black, white]
"""


def playout(game: kbscore.Game, chance: Random) -> int:
    """After its builds, a turn goes on with a tile seven times in ten."""
    while not game.over:
        game = game.start_turn(chance.choice(CARDS))
        while (moves := game.moves()) and (game.builds_owed or chance.random() < 0.7):
            game = game.play(chance.choice(moves))
    if hasattr(game, "totals"):
        return sum(game.totals().values())
    return sum(player.total for player in game.score().players)


if __name__ == "__main__":
    start, count, began = kbscore.loads(START), int(sys.argv[1]), perf_counter()
    gold = sum(playout(start, Random(seed)) for seed in range(count))
    print(count / (perf_counter() - began), gold)
