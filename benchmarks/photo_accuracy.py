"""`python -m benchmarks.photo_accuracy [FOLDER...]`: how well the photo reader reads renders of generated games.

Each folder is one printing of the game, as for training. kbscore's own drawings are used if there is no folder, and
for the games with expansions.
"""

from argparse import ArgumentParser
from collections.abc import Callable, Sequence
from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple

from numpy.random import Generator, default_rng
from tabulate import tabulate

from kbscore._core.board import hexes
from kbscore._core.game.record import ALL_COLOURS, COLOURS, Record
from kbscore._core.photo.result import SeenTable, UnreadablePhoto
from kbscore._language.colours import colours_of
from kbscore._photo.vision import reader
from kbscore._photo.vision.geometry import Array
from kbscore._photo.vision.sections import READABLE_EXPANSIONS
from training.camera import Conditions
from training.scene import render_game
from training.textures import Printing, load_printing

from .player import play, position_of, set_up

_SEEDS = range(10_000, 10_050)
"""One for each table of a trial. The reader's thresholds were chosen on renders from other seeds."""
_HEADINGS = (
    "renders",
    "tables",
    "exact",
    "refused",
    "wrong colours",
    "silent",
    "wrong hexes",
    "silent",
    "doubts a table",
)


def _fair_light(rng: Generator) -> Conditions:
    return Conditions(
        tilt=rng.uniform(0, 20),
        turn=90 * rng.integers(4) + rng.normal(0, 6),
        harshness=rng.uniform(0.1, 0.45),
        cloth=True,
        lacquer=rng.uniform(0, 0.6),
    )


def _harsh_light(rng: Generator) -> Conditions:
    return _fair_light(rng)._replace(tilt=rng.uniform(0, 35), harshness=rng.uniform(0.6, 1), lacquer=rng.random())


def _from_a_seat(rng: Generator) -> Conditions:
    return _fair_light(rng)._replace(tilt=rng.uniform(45, 55))


def _from_a_low_seat(rng: Generator) -> Conditions:
    return _harsh_light(rng)._replace(tilt=rng.uniform(55, 60))


class Trial(NamedTuple):
    """One kind of picture."""

    label: str
    conditions: Callable[[Generator], Conditions]
    colours: Sequence[str] = COLOURS
    expansions: Sequence[str] = ()


TRIALS = (
    Trial("The box's paints in fair light, up to 20°", _fair_light),
    Trial("The same, with any of the eleven paints", _fair_light, colours=ALL_COLOURS),
    Trial("The box's paints, with Nomads and Crossroads", _fair_light, expansions=READABLE_EXPANSIONS),
    Trial("The box's paints in harsh light, up to 35°", _harsh_light),
    Trial("The box's paints in fair light, from a seat: 45° to 55°", _from_a_seat),
    Trial("The box's paints in harsh light, from a low seat: 55° to 60°", _from_a_low_seat),
    Trial("Imitations of a digital game's screen", Conditions.of_a_screen, colours=ALL_COLOURS),
)


class Accuracy(NamedTuple):
    """How a table was read, in numbers of hexes."""

    wrong: int
    silent: int
    """The wrong hexes that are not among the doubts."""
    doubts: int


class Failure(Enum):
    REFUSED = auto()
    DOUBTED_COLOURS = auto()
    """The players' colours are wrong, and the reader said that they may be."""
    WRONG_COLOURS = auto()


def generate(trial: Trial, printings: Sequence[Printing], seed: int) -> tuple[Record, Array]:
    """A finished table, and a render of it."""
    rng = default_rng([seed, 0])
    players = int(rng.integers(2, 6))
    table = position_of(play(set_up(seed, players, boxes=trial.expansions), seed, care=1))
    table = table._replace(colours=dict(enumerate(rng.permutation(trial.colours)[:players].tolist())))
    printing = printings[seed % len(printings)] if printings and not trial.expansions else None
    return table, render_game(table, trial.conditions(rng), seed, printing).picture


def compare(table: Record, seen: SeenTable) -> Accuracy | Failure:
    colours = colours_of(table)
    if set(seen.colours) != set(colours):
        invented = set(seen.colours) - set(colours)
        warned = len(seen.colours) >= len(colours) and all(_is_doubted(colour, seen, colours) for colour in invented)
        return Failure.DOUBTED_COLOURS if warned else Failure.WRONG_COLOURS
    wrong = hexes.union(seen.houses[colour] ^ own for colour, own in zip(colours, table.settlements, strict=True))
    pieces = seen.pieces(colours)
    wrong |= hexes.union(pieces.get(owned, 0) ^ table.pieces.get(owned, 0) for owned in {*pieces, *table.pieces})
    return Accuracy(wrong.bit_count(), (wrong & ~seen.doubted).bit_count(), len(seen.doubts))


def _is_doubted(invented: str, seen: SeenTable, colours: Sequence[str]) -> bool:
    """Whether the reader offers a true colour for this one, or doubts each of its houses."""
    houses = seen.houses[invented]
    offered = any(invented in doubt and set(doubt) & set(colours) for doubt in seen.colour_doubts)
    return offered or (houses != 0 and not houses & ~seen.doubted)


def _outcome(table: Record, picture: Array) -> Accuracy | Failure:
    try:
        return compare(table, reader.read(picture, reader.Hints(expected=table.board)))
    except UnreadablePhoto:
        return Failure.REFUSED


def summary(outcomes: Sequence[Accuracy | Failure]) -> list[float]:
    tables = [outcome for outcome in outcomes if isinstance(outcome, Accuracy)]
    return [
        len(outcomes),
        sum(not table.wrong for table in tables),
        outcomes.count(Failure.REFUSED),
        outcomes.count(Failure.DOUBTED_COLOURS) + outcomes.count(Failure.WRONG_COLOURS),
        outcomes.count(Failure.WRONG_COLOURS),
        sum(table.wrong for table in tables),
        sum(table.silent for table in tables),
        sum(table.doubts for table in tables) / max(1, len(tables)),
    ]


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("folders", nargs="*", type=Path)
    printings = [load_printing(folder) for folder in parser.parse_args().folders]
    rows = []
    for trial in TRIALS:
        outcomes = [_outcome(*generate(trial, printings, seed)) for seed in _SEEDS]
        rows.append([trial.label, *summary(outcomes)])
    print(tabulate(rows, _HEADINGS, floatfmt=".1f"))


if __name__ == "__main__":
    main()
