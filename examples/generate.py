"""`python -m examples.generate` rewrites the example games from their seeds."""

from collections.abc import Iterator
from pathlib import Path

from PIL import Image

from benchmarks.player import play, position_of, set_up
from kbscore._core.board import hexes
from kbscore._core.board.pieces import HOUSE
from kbscore._core.effects.place import BUILD
from kbscore._core.game.actions import Placement
from kbscore._core.game.record import Record, TurnRecord
from kbscore._core.play.replay import Replay
from kbscore._core.validation.assessment import assess
from kbscore._files.read.game import read_path
from kbscore._files.write.document import document_of, write_game
from kbscore._files.write.formats import as_yaml
from kbscore._language.names import name_of
from kbscore._language.translate import speaking
from training.camera import Conditions
from training.scene import render_game

CARE = 25
HERE = Path(__file__).parent


def examples() -> Iterator[tuple[str, str]]:
    log = play(set_up(22), 2, care=CARE)
    totals = {player: score.total for player, score in enumerate(assess(log).scores)}
    table = position_of(log)
    yield "finished.yaml", _yaml("A generated game, as the table stood at the end. 1 to 4 are the players.", table)
    yield "finished.json", write_game(table._replace(title="A generated game"), json_format=True)
    yield "game.yaml", _yaml("The generated game of finished.yaml, turn by turn.", log._replace(result=totals))
    number, misplaced = _misplaced_build(log)
    illegal = log.until(number).with_turn(misplaced)
    yield "illegal.yaml", _yaml("A generated game whose last build breaks a rule.", illegal)
    yield "dispute.yaml", _dispute(log, number, misplaced)
    yield from _snapshots(log, number, misplaced)
    yield "partida.yaml", _in_spanish(position_of(play(set_up(35, players=3), 2, care=CARE)))
    for box, seed in (("nomads", 37), ("crossroads", 58), ("capitol", 3), ("caves", 1)):
        played = play(set_up(seed, 3, boxes=[box]), 1, care=CARE)
        # A log shows how each action is written, and a position how each piece is.
        game = played if box in ("nomads", "caves") else position_of(played)
        yield f"expansions/{box}.yaml", _yaml(f"A generated game with {box.title()}.", game)
    for week in range(1, 5):
        game = position_of(play(set_up(100 + week), week, care=CARE))
        dated = game._replace(title=f"Week {week}", date=f"2026-03-{7 * week:02}")
        yield f"league/week{week}.yaml", _yaml("A generated game.", dated)


def _yaml(comment: str, game: Record) -> str:
    return f"# {comment}\n{write_game(game, json_format=False)}"


def _misplaced_build(log: Record) -> tuple[int, TurnRecord]:
    """A turn of the second player, replaced by one build on the right terrain that is not adjacent when it must be."""
    for number in range(1 + 2 * len(log.players), len(log.turns), len(log.players)):
        turn = log.turns[number]._replace(actions=())
        replay = Replay(log.until(number).with_turn(turn))
        assert replay.turn is not None
        legal = BUILD.legal_targets(replay.position, replay.turn)
        nearly = log.board.terrain[turn.terrain] & replay.position.free & ~legal & hexes.around(hexes.around(legal))
        if nearly and 2 <= legal.bit_count() <= 4:
            return number, turn._replace(actions=(Placement(hexes.first(nearly)),))
    raise AssertionError("choose another seed")


def _dispute(log: Record, number: int, misplaced: TurnRecord) -> str:
    (build,) = misplaced.actions
    assert isinstance(build, Placement)
    table = position_of(log.until(number))
    who, where = log.players[misplaced.player], hexes.name(build.target)
    comment = f"# A generated game. With a {misplaced.terrain} card, {who} has just built on {where}. Is that legal?\n"
    return comment + as_yaml(document_of(table.with_piece((misplaced.player, HOUSE), build.target)))


def _snapshots(log: Record, number: int, misplaced: TurnRecord) -> Iterator[tuple[str, str]]:
    """The table before and after a turn with a misplaced house, and the table after each round of a game for two."""
    (build,) = misplaced.actions
    assert isinstance(build, Placement)
    before = position_of(log.until(number))
    replay = Replay(log.until(number).with_turn(misplaced._replace(actions=())))
    for _ in range(2):
        assert replay.turn is not None
        replay.act(Placement(hexes.first(BUILD.legal_targets(replay.position, replay.turn))))
    built = replay.position.settlements[misplaced.player] | hexes.first(_nearly_legal(replay))
    after = before.with_piece((misplaced.player, HOUSE), built)
    yield "before.yaml", _yaml("A generated game, just before a disputed turn.", before)
    yield "after.yaml", _yaml("The table of before.yaml, one turn later.", after)
    duel = play(set_up(5, players=2), 5, care=CARE)
    for round_number in range(1, len(duel.turns) // 2 + 1):
        table = position_of(duel.until(2 * round_number))
        yield f"rounds/{round_number}.yaml", _yaml(f"A generated game after round {round_number}.", table)


def _nearly_legal(replay: Replay) -> hexes.Hexes:
    """The free hexes of the card's terrain that are near the legal ones, but touch none of the player's houses."""
    position, turn = replay.position, replay.turn
    assert turn is not None
    near = hexes.around(hexes.around(hexes.around(BUILD.legal_targets(position, turn))))
    return position.board.terrain[turn.terrain] & position.free & near & ~position.touched[turn.player]


def _in_spanish(game: Record) -> str:
    with speaking("es"):
        document = document_of(game._replace(players=tuple(map(name_of, game.players))), grid=True)
        document["board"] = {key: list(map(name_of, sections)) for key, sections in document["board"].items()}
        document["cards"] = [name_of(card).lower() for card in document["cards"]]
    return "# Una partida generada, tal como quedó la mesa. Del 1 al 3 son los jugadores.\n" + as_yaml(document)


def table_photo() -> Image.Image:
    """A render of finished.yaml in kbscore's own drawings."""
    conditions = Conditions(size=(1600, 1200), tilt=22, turn=8, fill=0.92, blur=0.012)
    return Image.fromarray(render_game(read_path(str(HERE / "finished.yaml")).game, conditions, seed=3).picture)


if __name__ == "__main__":
    for name, text in examples():
        path = HERE / name
        path.parent.mkdir(exist_ok=True)
        path.write_text(text, encoding="utf-8")
    table_photo().save(HERE / "table.jpg", quality=80)
