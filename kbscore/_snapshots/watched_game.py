"""A game in front of a camera: from its frames to its players and their turns. It serves a video and the page alike."""

from collections.abc import Callable, Sequence
from math import inf
from typing import NamedTuple

import numpy as np

from kbscore._core.board.hexes import each
from kbscore._core.doubts.by_colour import with_seen_table
from kbscore._core.game.causes import StartPlayerUnknown
from kbscore._core.game.findings import Finding
from kbscore._core.game.record import ALL_COLOURS, BUILDS, FEWEST_PLAYERS, Record
from kbscore._core.play.replay import Replay
from kbscore._core.reconstruct.gold import stated_gold, with_gold_and_doubts
from kbscore._core.reconstruct.judge import SearchOptions
from kbscore._core.reconstruct.snapshot import Snapshot, doubts_of, last_table
from kbscore._core.reconstruct.tracker import Tracker
from kbscore._core.setup.contents import is_base_game
from kbscore._core.watch import seating
from kbscore._core.watch.clearing import until_cleared
from kbscore._core.watch.film import Film, Houses, changes_in
from kbscore._core.watch.follower import Followed, Follower
from kbscore._core.watch.tables import Table, tables_of
from kbscore._core.watch.turns import SeenTurn, turns_in
from kbscore._language.colours import colours_of, earned_by_colour, with_colours
from kbscore._photo.vision import players
from kbscore._photo.vision.players import Seats
from kbscore._photo.vision.reader import Hints
from kbscore._photo.watch.watcher import Watcher

Naming = Callable[[Sequence[str]], tuple[str, ...]]
"""Gives the names of the players who have these colours, in turn order."""


class _Company(NamedTuple):
    seats: Seats | None
    """The colours of all the players, if it is known how many they are."""
    order: Sequence[str]
    """The first colours in turn order, as far as they are known."""


class WatchedGame:
    def __init__(self, game: Record, hints: Hints, naming: Naming, options: SearchOptions) -> None:
        """The game goes on from its last table, if it has one. Otherwise only its set-up and its gold count."""
        self._game, self._naming, self._options = game, naming, options._replace(filmed=True)
        self._company = _company(game, hints.colours)
        self._players_so_far = 0
        self.watcher = Watcher(hints)
        self.follower: Follower | None = None

    def film(self) -> Film:
        """A paint that has had a legal turn is not given up again, although it may get another name."""
        order = self._company.order
        return self.watcher.film(self._company.seats or [*order, *[None] * (self._players_so_far - len(order))])

    def followed(self, film: Film, *, is_over: bool = False, let_stand_until: float = -inf) -> Followed | None:
        """The game so far. It is None until two players have had a turn. Raises `UnreadablePhoto`."""
        if not (colours := self._players_in(film)):
            return None
        film = seating.of_players(film, colours)
        first_table = self._first_table(film)
        changes = until_cleared(first_table, changes_in(film, first_table))
        turns = turns_in(first_table, changes)
        tables = tables_of(film, first_table, changes, turns)
        colours, notes = self._in_turn_order(colours, first_table, turns)
        game = self._seated(colours)

        if not is_base_game(game.board):
            followed = self._last_table_only(game, colours, tables)
        else:
            if not self.follower or self.follower.game != game:
                self.follower = Follower(game, colours, self._options)
            followed = self.follower.follow(tables, is_over=is_over, let_stand_until=let_stand_until)
        found = followed.found
        if found.legal:
            self._players_so_far = len({turn.player for turn in found.log.turns})
        gold = [stated_gold(game), *[None] * len(found.snapshots)]
        remarks = [*found.remarks, *((0, note) for note in notes if not Replay(found.log).final)]
        return followed._replace(found=found._replace(log=with_gold_and_doubts(game, found, gold), remarks=remarks))

    def _first_table(self, film: Film) -> Houses:
        if not self._game.turns:
            return film.first_table
        settlements = Replay(self._game, keep_going=True).position.settlements
        by_colour = zip(colours_of(self._game), settlements, strict=True)
        return {single: colour for colour, houses in by_colour for single in each(houses)}

    def _players_in(self, film: Film) -> Sequence[str]:
        """One or two houses of a colour make no player yet. Raises `UnreadablePhoto`."""
        first_table = self._first_table(film)
        most = seating.most_houses(first_table, changes_in(film, first_table))
        most.update(dict.fromkeys(self._company.order, BUILDS))
        counts = np.array([most[colour] if most[colour] >= BUILDS else 0 for colour in ALL_COLOURS])
        if np.count_nonzero(counts) < FEWEST_PLAYERS and not (self._company.seats and all(self._company.seats)):
            return ()
        return players.colours(counts, self._company.seats)

    def _in_turn_order(
        self, colours: Sequence[str], first_table: Houses, turns: Sequence[SeenTurn]
    ) -> tuple[list[str], list[Finding]]:
        """If the start player was not seen, the last round is taken to be as long as it can be."""
        order = seating.order_of_play(turns, colours, self._company.order)
        if self._company.order:
            return order, []
        known = seating.start_player(order, first_table, turns)
        finisher = None if known else seating.finisher(first_table, turns)
        start = order.index(known or finisher or order[0])
        return [*order[start:], *order[:start]], [Finding(StartPlayerUnknown())] if finisher else []

    def _seated(self, colours: Sequence[str]) -> Record:
        """The game with these players. Those who have had a turn in it keep their places."""
        game, board = self._game, self.watcher.view.board
        if game.turns and list(colours) == colours_of(game):
            return game
        if not game.turns:
            game = game.as_position({})._replace(earned=earned_by_colour(game, colours))
        if board.letters != game.board.letters:
            game = game._replace(board=board._replace(custom=game.board.custom), nomads={})
        return with_colours(game._replace(players=self._naming(colours), settlements=(0,) * len(colours)), colours)

    def _last_table_only(self, game: Record, colours: Sequence[str], tables: Sequence[Table]) -> Followed:
        """A camera sees too little of an expansion for a search to be of use. Raises `UnreadablePhoto`."""
        table = with_seen_table(game.as_position({}), self.watcher.table(colours), colours)
        tracker = Tracker(game, Snapshot(last_table(game)), self._options._replace(most_states=0))
        tracker.add(Snapshot(last_table(table), doubts_of(table), is_photo=True))
        every_turn = [turn for table in tables for turn in table.turns]
        return Followed(tracker.reconstruction(), [tables[0], tables[-1]._replace(turns=every_turn)], [])


def _company(game: Record, given: Seats | None) -> _Company:
    """During a log's first round, further players may yet have their first turn."""
    if not game.turns:
        return _Company(given, [given[0]] if given and given[0] else [])
    colours = colours_of(game)
    if game.has_position or len(game.turns) > len(colours):
        return _Company(colours, colours)
    return _Company(None, colours[: len(game.turns)])
