"""What the page shows while it watches: whose turn it is, the gold, and any fault."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import TYPE_CHECKING, NotRequired, TypedDict

from kbscore._core.board import hexes
from kbscore._core.board.pieces import HOUSE
from kbscore._core.game.record import BUILDS, COLOURS, Record
from kbscore._core.photo.result import UnreadablePhoto
from kbscore._core.play.replay import Replay
from kbscore._core.reconstruct.illegal_turn import IllegalTurn
from kbscore._core.reconstruct.snapshot import last_table
from kbscore._core.setup.contents import is_base_game
from kbscore._core.validation.assessment import assess
from kbscore._core.watch.film import Houses
from kbscore._core.watch.follower import Followed
from kbscore._editor.calls.notices import lacks_cards
from kbscore._editor.calls.scene import PieceGroup, Scene, Verdict, piece_groups, verdict
from kbscore._editor.draft import Edit, as_shown, write_draft
from kbscore._language.colours import colours_of
from kbscore._language.names import name_of
from kbscore._language.sentences.context import short_hex_list
from kbscore._language.sentences.photos import camera_advice
from kbscore._language.sentences.plain import plainly
from kbscore._language.sentences.sheet import announcement
from kbscore._language.translate import N_, _
from kbscore._pictures.artwork import piece_id
from kbscore._reports.reconstruction import what_went_wrong

from .saving import edit_to, falls_behind, with_entries_of

if TYPE_CHECKING:
    from .watch import Watch

_MISSING = N_("A house is missing from {hexes}. If it was never there, correct its turn under Record.")


class WatchedPlayer(TypedDict):
    name: str
    colour: str
    drawing: str
    gold: int | None
    has_the_turn: bool


class Watching(TypedDict):
    headline: str
    players: Sequence[WatchedPlayer]
    scene: Scene
    notes: Sequence[str]
    fault: NotRequired[Verdict]
    """A misplaced house, or an illegal turn that the table has not let stand yet."""
    edit: NotRequired[Edit]
    """The game with the turns so far. The page saves it at once, unless it has a warning."""


def watching(watch: "Watch", game: Record, *, has_board: bool) -> Watching:
    film = watch.watched.film()
    if obstacle := _fewer_houses(watch.at_the_start, film.first_table):
        return _without_players(watch, game, film.last_table, has_board=True, note=obstacle)
    try:
        followed = watch.watched.followed(film, let_stand_until=watch.let_stand_until)
    except UnreadablePhoto as error:
        return _without_players(watch, game, film.last_table, has_board=True, note=str(camera_advice(error)))
    if followed is None:
        return _without_players(watch, game, film.last_table, has_board=has_board and _has_the_board(watch, game))

    log = with_entries_of(game, followed.found.log)
    if falls_behind(log, game, followed) and colours_of(log) == colours_of(game):
        log = game
    shown, colours = as_shown(log), colours_of(log)
    answer = _standing(shown, followed)
    # Houses are drawn as soon as they are seen. The other pieces of an expansion are known only from the log.
    pieces = _houses(film.last_table, shown) if is_base_game(log.board) else piece_groups(log, Replay(log).position)
    answer["scene"] = {"pieces": pieces, "doubted": hexes.names(hexes.union(log.doubts))}
    _add_fault(answer, watch, followed, shown.players, colours)
    if watch.has_settled and (missing := _missing_houses(followed)):
        answer["notes"] = [*answer["notes"], _(_MISSING, hexes=short_hex_list(missing))]
    answer["edit"] = edit = edit_to(log, game, watch.at_the_start, followed)
    if edit.get("warning"):
        answer["notes"] = [*answer["notes"], _("What the camera sees now is scored, but it is not saved yet.")]
    watch.note_report(log if edit else None, needs_a_check=bool(followed.open_tables) and not watch.has_settled)
    return answer


def _fewer_houses(game: Record, seen: Houses) -> str | None:
    houses = sum(some.bit_count() for (_owner, piece), some in last_table(game).items() if piece is HOUSE)
    if len(seen) > houses - 2 * BUILDS:
        return None
    what = _("This table has fewer houses than the game has already.")
    return f"{what} {_('It may be from earlier in the game, or from another game.')}"


def _has_the_board(watch: "Watch", game: Record) -> bool:
    return game.board.letters == watch.watched.watcher.view.board.letters


def _without_players(watch: "Watch", game: Record, houses: Houses, *, has_board: bool, note: str = "") -> Watching:
    answer: Watching = {
        "headline": _("kbscore cannot follow this game.") if note else _("The board is in view. Play on."),
        "players": [],
        "scene": {"pieces": _houses(houses, as_shown(game))},
        "notes": [note] if note else [],
    }
    if not has_board:
        board = watch.watched.watcher.view.board._replace(custom=game.board.custom)
        answer["edit"] = {"draft": write_draft(game._replace(board=board, nomads={}))}
    watch.note_report(None, needs_a_check=False)
    return answer


def _houses(houses: Houses, game: Record) -> list[PieceGroup]:
    """A colour that no player has yet gets the number of the next seat."""
    seats = {colour: seat for seat, colour in enumerate(colours_of(game))}
    return [
        {
            "drawing": piece_id(HOUSE, seats.get(colour, min(len(seats), len(COLOURS) - 1)), colour),
            "name": game.players[seats[colour]] if colour in seats else name_of(colour),
            "is_house": True,
            "hexes": [hexes.name(single) for single in houses if houses[single] == colour],
        }
        for colour in dict.fromkeys(houses.values())
    ]


def _standing(log: Record, followed: Followed) -> Watching:
    assessed = assess(log)
    has_gold = bool(assessed.scores) and not lacks_cards(log)
    playing = None if assessed.final else _whose_turn(log, followed)
    if assessed.final:
        headline = announcement(assessed) if has_gold else _("The game is over.")
    elif playing is None:
        headline = _("Waiting for the next turn")
    else:
        headline = _("Turn of {player}", player=log.players[playing])
    players: list[WatchedPlayer] = [
        {
            "name": log.players[seat],
            "colour": colour,
            "drawing": piece_id(HOUSE, seat, colour),
            "gold": assessed.scores[seat].total if has_gold else None,
            "has_the_turn": seat == playing,
        }
        for seat, colour in enumerate(colours_of(log))
    ]
    notes = list(dict.fromkeys(_notes(log, followed)))
    if has_gold and assessed.unknown_gold:
        notes.append(_("These totals leave out the gold that is earned during play."))
    return {"headline": headline, "players": players, "scene": {}, "notes": notes}


def _whose_turn(log: Record, followed: Followed) -> int | None:
    """Until the start player has their second turn, a further player may be next."""
    colours = colours_of(log)
    turns = [turn for table in (*followed.tables, *followed.open_tables) for turn in table.turns]
    if followed.open_tables:
        return colours.index(turns[-1].colour)
    if not is_base_game(log.board):  # Only the builds tell, since no turn is worked out.
        return (colours.index(turns[-1].colour) + (len(turns[-1].builds) >= BUILDS)) % len(colours) if turns else None
    if not log.has_position and len(log.turns) <= len(log.players):
        return None
    return Replay(log).next_player


def _notes(log: Record, followed: Followed) -> Iterator[str]:
    """Why some turns were not judged. Warnings about hexes that later turns have settled would only distract."""
    for _table, finding in followed.found.remarks:
        if finding.severity == "error" or finding.rule == "partly-filmed":
            yield plainly(finding, log.players)


def _missing_houses(followed: Followed) -> hexes.Hexes:
    """Those that have left the board while their owner put none on it."""
    turns = (turn for table in followed.open_tables for turn in table.turns)
    only_lifted = (turn for turn in turns if all(change.gain < 0 for change in turn.changes))
    return hexes.union(change.hex for turn in only_lifted for change in turn.changes)


def _add_fault(
    answer: Watching, watch: "Watch", followed: Followed, players: Sequence[str], colours: Sequence[str]
) -> None:
    follower, found = watch.watched.follower, followed.found
    unanswered = [turn for turn in found.illegal if followed.tables[turn.snapshot].time_of() > watch.let_stand_until]
    if follower and followed.open_tables and watch.has_settled:
        table = followed.open_tables[0]
        if misplaced := follower.misplaced(found, table):
            player = players[colours.index(table.turns[0].colour)]
            headline = _("{player}, check {hexes}.", player=player, hexes=short_hex_list(misplaced))
            answer["fault"] = verdict(False, headline, _("No legal turn can end with the new houses where they stand."))
            answer["scene"]["marked"] = hexes.names(misplaced)
            watch.time_of_the_fault = table.time_of()
            return
    if unanswered:
        _add_ruling(answer, unanswered[-1], players)
        watch.time_of_the_fault = followed.tables[unanswered[-1].snapshot].time_of()


def _add_ruling(answer: Watching, illegal: IllegalTurn, players: Sequence[str]) -> None:
    headline = _("Illegal: the turn of {player}.", player=players[illegal.verdict.player or 0])
    answer["fault"] = verdict(False, headline, *what_went_wrong(illegal, partial(plainly, players=players)))
    answer["scene"]["marked"] = hexes.names(illegal.disputed)
    answer["scene"]["lit"] = hexes.names(illegal.legal_hexes)
