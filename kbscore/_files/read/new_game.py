"""Setting up a new game. What the user did not choose is drawn at random, or is that of the rulebook's first game."""

from collections.abc import Iterable, Mapping, Sequence
from random import Random
from typing import NamedTuple

from kbscore._core.board import hexes
from kbscore._core.board.board import Board
from kbscore._core.game.record import CARDS_IN_PLAY, COLOURS, FEWEST_PLAYERS, Record
from kbscore._core.score.scoring import FIRST_GAME_CARDS
from kbscore._core.sets import CARDS, NOMAD_TILES, SECTIONS, SETS, TASKS, of_sets
from kbscore._core.sets.base import BASE
from kbscore._core.setup.assemble import FIRST_GAME_SECTIONS
from kbscore._core.setup.contents import tasks_due
from kbscore._files.errors import input_error
from kbscore._language.names import name_of
from kbscore._language.translate import Phrase

from .game import read_document
from .rules import read_rules


class Choices(NamedTuple):
    """What the user chose, as it was typed. None leaves the choice to kbscore."""

    sections: Sequence[str] | None = None
    rotated: Sequence[str] | None = None
    cards: Sequence[str] | None = None
    tasks: Sequence[str] | None = None
    players: Sequence[str] | int = 4
    rules: Iterable[str] | Mapping[str, str] | None = None


def set_up(chosen: Choices, boxes: Sequence[str] = (), chance: Random | None = None) -> Record:
    """With `chance`, what was not chosen is drawn from the base game and these boxes. Raises `InputError`."""
    sections, cards, players = list(FIRST_GAME_SECTIONS), list(FIRST_GAME_CARDS), chosen.players
    if isinstance(players, int) and not FEWEST_PLAYERS <= players <= len(COLOURS):
        raise input_error(None, Phrase("A game has two to five players."))
    if chance:
        sections = chance.sample(of_sets(SECTIONS, *boxes), len(sections))
        cards = chance.sample(of_sets(CARDS, *boxes), CARDS_IN_PLAY)
    game = read_document(
        {
            "board": {"sections": chosen.sections or sections, "rotated": chosen.rotated},
            "cards": chosen.cards or cards,
            "tasks": chosen.tasks,
            "rules": read_rules(chosen.rules),
            "players": [name_of(colour) for colour in COLOURS[:players]] if isinstance(players, int) else players,
        }
    )
    if not chance:
        return game
    tasks = game.tasks or tuple(chance.sample(list(TASKS), tasks_due(game.board)))
    board = with_markers(game.board, boxes, chance)
    scouts = chance.choice(BASE.terrain_cards) if "scouts" in (game.cards or ()) else None
    return game._replace(board=board, tasks=tasks, scouts=scouts)


def with_markers(board: Board, boxes: Sequence[str], chance: Random) -> Board:
    """Put each marker of these boxes on one random hex of each group of hexes that its rule names."""
    markers = {
        marker.id: sum(chance.choice([*hexes.each(group)]) for group in marker.spots(board) if group)
        for box in boxes
        for marker in SETS[box].markers
    }
    return board.with_markers(markers)


def with_nomad_tiles(game: Record, chance: Random) -> Record:
    """Draw a tile for each nomad space, for a game that is not played on a table. All kinds are equally likely."""
    spaces = list(hexes.each(game.board.terrain["nomad-space"]))
    return game._replace(nomads=dict(zip(spaces, chance.choices(NOMAD_TILES, k=len(spaces)), strict=True)))
