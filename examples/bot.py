"""A greedy bot: it takes whichever action gains most gold at once. Run it as `python bot.py [SEED] > game.yaml`."""

import sys
from random import Random

import kbscore


def best_action(game: kbscore.Game, chance: Random) -> str | None:
    """None ends the turn, which is allowed once nothing is owed and chosen when no tile gains anything."""
    assert game.player is not None
    gold = {action: game.play(action).totals()[game.player] for action in game.moves()}
    most = max(gold.values(), default=0)
    if game.may_end and (not gold or most <= game.totals()[game.player]):
        return None
    return chance.choice([action for action in gold if gold[action] == most])


def play(seed: int) -> kbscore.Game:
    game, dealer, chance = kbscore.new(players=3, seed=seed), kbscore.Dealer(seed), Random(seed)
    while not game.over:
        game = dealer.deal(game)
        while action := best_action(game, chance):
            game = game.play(action)
            if not game.may_end:
                game = dealer.deal(game)  # The card is replaced if that was the last hex of its terrain.
    return game


if __name__ == "__main__":
    finished = play(int(sys.argv[1]) if len(sys.argv) > 1 else 1)
    print(f"# A generated game: {finished.totals()}")
    print(finished.dumps(), end="")
