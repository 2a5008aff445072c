"""What the page shows about the table as it is now: the turns that were found, a ruling, or why there is neither."""

from functools import partial
from typing import Literal, NotRequired, TypedDict

from kbscore._core.board import hexes
from kbscore._core.board.pieces import HOUSE
from kbscore._core.game.actions import Form, Placement
from kbscore._core.game.causes import OtherOrderFits, RepeatedSnapshot, Undecided, UnfinishedTurnFits, VerdictInDoubt
from kbscore._core.game.record import Record
from kbscore._core.game.state import tiles_held
from kbscore._core.play.replay import Replay
from kbscore._core.reconstruct.illegal_turn import IllegalTurn
from kbscore._core.reconstruct.reconstruction import NewTurn, Reconstruction
from kbscore._core.reconstruct.snapshot import Snapshot, last_table
from kbscore._core.review.review import review
from kbscore._core.sets import TILES
from kbscore._editor.calls.notices import notice
from kbscore._editor.calls.scene import Scene, Verdict, arrows, piece_groups, verdict
from kbscore._editor.draft import Draft, Edit, as_shown, read_draft, what_was_removed, write_draft
from kbscore._language.names import action_name, listing
from kbscore._language.sentences.plain import plainly
from kbscore._language.translate import N_, _
from kbscore._reports.reconstruction import what_went_wrong
from kbscore._snapshots.align import goes_backwards
from kbscore._snapshots.load import Source

from .search import other_order_of_play, search_from_the_end, search_with_other_earlier_turns
from .table import changed_hexes, read_table, table_scene

_REPEATED = N_("Nothing has changed since the last position of this game.")
_GAME_AND_TABLE = 2
"""The number of snapshots in a search from the end of the game."""
_MOST_HOUSES_FROM_THE_START = 10
"""If everyone has more houses than this, the turns from an empty board are too many to be worth a search."""


class Statements(TypedDict, total=False):
    """What the user has said about the table."""

    mid_turn: bool
    trust_log: bool
    trust_players: bool
    trust_order: bool
    let_stand: int
    """How many illegal turns the table has let stand."""


class Offer(TypedDict):
    """A button that adds a statement, or else changes the game."""

    label: str
    statements: NotRequired[Statements]
    change: NotRequired[Literal["go_on_from_table", "remove_player", "reorder"]]
    colours: NotRequired[list[str]]
    """The player to remove, or the new order of play."""


class FoundTurn(TypedDict):
    player: int
    terrain: str | None
    actions: str
    stands: bool


class TableAnswer(TypedDict):
    verdict: Verdict
    scene: Scene
    offers: list[Offer]
    turns: NotRequired[list[FoundTurn]]
    addition: NotRequired[Edit]
    """The game with those turns."""
    blamed: NotRequired[str]
    """The colour of the player whose turn is illegal."""


def find_turns(draft: Draft, table: Draft, statements: Statements, from_photo: bool = False) -> TableAnswer:
    written = read_draft(draft)
    # A wrong count of pieces in hand or a wrong total is reported on other screens. It must not prevent a ruling.
    game = as_shown(written)._replace(supply={}, result={})
    now = Source(read_table(game, table), from_photo=from_photo)
    scene = table_scene(game, now.game)
    if obstacle := _why_no_search(game, now.game, scene):
        return obstacle

    mid_turn, let_stand = statements.get("mid_turn", False), max(0, statements.get("let_stand", 0))
    found = search_from_the_end(game, now, mid_turn=mid_turn)
    if not (found.legal or statements.get("trust_log")):
        revised = search_with_other_earlier_turns(game, now, mid_turn=mid_turn)
        if revised:
            return _revision(written, revised, scene)
    question = None if found.legal or statements.get("trust_players") else _ask_who_plays(game, now.game, scene)
    if not (question or statements.get("trust_order") or statements.get("trust_log")):
        question = _ask_about_the_order(game, now.game, found, scene)
    if question:
        return question
    if let_stand < len(found.illegal):
        return _ruling(game, now.game, found, let_stand)
    if found.legal is None or found.reached < _GAME_AND_TABLE:
        return _undecided(game, found, scene)
    if not found.turns:  # Only hexes in doubt differ.
        return _no_ruling(scene, _(_REPEATED))

    offers = [] if statements.get("trust_players") else _offers_to_remove(game, now.game)
    return _turns_to_add(written, found, scene, _verdict_on_turns(found), offers)


def _no_ruling(scene: Scene, headline: str, *details: str, offers: list[Offer] | None = None) -> TableAnswer:
    return {"verdict": verdict(None, headline, *details), "scene": scene, "offers": offers or []}


def _go_on(game: Record) -> Offer:
    label = _("Go on from this table") if game.turns or game.has_position else _("Start from this table")
    return {"label": label, "change": "go_on_from_table"}


def _say_mid_turn() -> Offer:
    return {"label": _("The turn is not finished yet"), "statements": {"mid_turn": True}}


def _why_no_search(game: Record, table: Record, scene: Scene) -> TableAnswer | None:
    errors = [finding for finding in review(game, gold=False).findings if finding.severity == "error"]
    if errors:
        return _no_ruling(scene, _("No ruling: the game has an error to fix first."), notice(errors[0], game)["text"])
    if not changed_hexes(game, table):
        return _no_ruling(scene, _(_REPEATED))
    if goes_backwards(Snapshot(last_table(game)), Snapshot(last_table(table)), len(game.players)):
        headline = _("This table has fewer houses than the game has already.")
        return _no_ruling(scene, headline, _("It may be from earlier in the game, or from another game."))
    fewest = min((houses.bit_count() for houses in table.settlements if houses), default=0)
    if fewest > _MOST_HOUSES_FROM_THE_START and not (game.turns or game.has_position):
        advice = _("Start from it. Then add the table after the next turn or round, and kbscore rules on those turns.")
        return _no_ruling(scene, _("This table is from the middle of a game."), advice, offers=[_go_on(game)])
    return None


def _absent(game: Record, table: Record) -> list[int]:
    """The players who have no piece on the board, if the game can do without them."""
    before = Snapshot(last_table(game))
    absent = [player for player in range(len(game.players)) if not before.covered_by(player) | table.covered_by(player)]
    return absent if len(game.players) - len(absent) > 1 else []


def _offers_to_remove(game: Record, table: Record) -> list[Offer]:
    return [
        {
            "label": _("{name} is not playing", name=game.players[player]),
            "change": "remove_player",
            "colours": [game.colours[player]],
        }
        for player in _absent(game, table)[:1]
    ]


def _ask_who_plays(game: Record, table: Record, scene: Scene) -> TableAnswer | None:
    offers = _offers_to_remove(game, table)
    if not offers:
        return None
    name = game.players[_absent(game, table)[0]]
    offers.append({"label": _("{name} is playing", name=name), "statements": {"trust_players": True}})
    return _no_ruling(scene, _("{name} has no piece on the board. Are they playing?", name=name), offers=offers)


def _ask_about_the_order(game: Record, table: Record, found: Reconstruction, scene: Scene) -> TableAnswer | None:
    order = other_order_of_play(game, table, found)
    if order is None or len(order) < len(game.players):
        return None
    names = ", ".join(game.players[player] for player in order)
    offers: list[Offer] = [
        {"label": _("Change the order"), "change": "reorder", "colours": [game.colours[player] for player in order]},
        {"label": _("The order is right"), "statements": {"trust_order": True}},
    ]
    headline = _("Is the order of play right? The game has {order}.", order=", ".join(game.players))
    detail = _("The game would be legal with this order of play: {order}.", order=names)
    return _no_ruling(scene, headline, detail, offers=offers)


def _undecided(game: Record, found: Reconstruction, scene: Scene) -> TableAnswer:
    reasons = [finding for _snapshot, finding in found.remarks if finding.severity == "error"]
    details = [plainly(reason, found.log.players) for reason in reasons]
    offers = [_go_on(game)]
    if any(isinstance(reason.cause, Undecided) and reason.cause.why.endswith("unfinished") for reason in reasons):
        offers.insert(0, _say_mid_turn())
    return _no_ruling(scene, _("No ruling. This does not mean that anyone broke a rule."), *details, offers=offers)


def _ruling(game: Record, table: Record, found: Reconstruction, number: int) -> TableAnswer:
    illegal = found.illegal[number]
    players, nearest, blamed = found.log.players, illegal.nearest, illegal.verdict.player or 0
    notes = [note for note in illegal.notes if not isinstance(note.cause, OtherOrderFits)]  # That has been asked.
    details = list(what_went_wrong(illegal, partial(plainly, players=players)))
    details += [plainly(finding, players) for finding in (*notes, illegal.verdict)]
    faulty = [nearest.actions[fault.action - 1] for fault in illegal.faults[:1] if nearest and fault.action]

    offers = [_say_mid_turn()] if any(isinstance(note.cause, UnfinishedTurnFits) for note in notes) else []
    can_stand = found.reached == _GAME_AND_TABLE
    if can_stand:
        statements: Statements = {"let_stand": number + 1, "trust_log": True, "trust_players": True}
        offers.append({"label": _("The table let it stand"), "statements": statements})
    else:
        details.append(_("These turns cannot be recorded as they are, even if the table let them stand."))
    if not (can_stand and (game.turns or game.has_position)):
        offers.append(_go_on(game))
    headline = _("Illegal: the turn of {player}.", player=players[blamed])
    return {
        "verdict": verdict(False, headline, *details, *_misreading(game, table, illegal)),
        "scene": {
            "pieces": piece_groups(game, found.table_at(illegal.snapshot)),
            "marked": hexes.names(illegal.disputed),
            "lit": hexes.names(illegal.legal_hexes),
            "arrows": arrows(faulty),
        },
        "offers": offers,
        "blamed": game.colours[blamed],
    }


def _misreading(game: Record, table: Record, illegal: IllegalTurn) -> list[str]:
    """Advice for a house in dispute that has gone although no move explains that, since the game may be wrong."""
    position = Replay(game).position
    gone = 0
    for player, houses in enumerate(table.settlements):
        tiles = tiles_held(position, None, player)
        can_move = any(Form.FROM_TO in TILES[tile].effects for tile in tiles)
        if player == illegal.verdict.player or not can_move:
            gone |= position.hexes_of(HOUSE, player) & ~houses & illegal.disputed
    faulty = {fault.action for fault in illegal.faults}
    for number, action in enumerate(illegal.nearest.actions if illegal.nearest else (), 1):
        if isinstance(action, Placement) and number not in faulty:
            gone &= ~action.source
    if not gone:
        return []
    if game.turns:
        fix = _("To correct that, tap Cancel, step back to that house's turn on Record, and replace its action.")
    else:
        fix = _("To correct that, tap Cancel and change the hex under Paint.")
    return [
        _(
            "A house has gone or changed colour on {hexes}. If no house moved from there, the previous photo may have "
            "been misread.",
            hexes=listing(hexes.names(gone)),
        ),
        fix,
    ]


def _turns_to_add(
    written: Record, found: Reconstruction, scene: Scene, said: Verdict, offers: list[Offer]
) -> TableAnswer:
    """The board shows the table that the turns lead to, which settles the photo's doubts."""
    causes = [finding.cause for _snapshot, finding in found.remarks]
    in_doubt = hexes.union(cause.taken_as.hex for cause in causes if isinstance(cause, VerdictInDoubt))
    log = found.log._replace(players=written.players, supply=written.supply)
    remark = " ".join(filter(None, [_("The turns were added."), what_was_removed(written, log)]))
    return {
        "verdict": said,
        "scene": {
            "pieces": piece_groups(found.log, Replay(found.log).position),
            "marked": scene["marked"],
            "doubted": hexes.names(in_doubt),
            "arrows": arrows(action for turn in found.turns for action in turn.record.actions),
        },
        "offers": offers,
        "turns": [_turn(turn) for turn in found.turns],
        "addition": {"draft": write_draft(log), "remark": remark},
    }


def _turn(turn: NewTurn) -> FoundTurn:
    record = turn.record
    return {
        "player": record.player,
        "terrain": record.terrain if turn.card_is_sure else None,
        "actions": ", ".join(map(action_name, record.actions)),
        "stands": bool(record.stands),
    }


def _remarks(found: Reconstruction) -> list[str]:
    """What the turns rest on, such as a hex in doubt or a tile that is assumed to be held."""
    remarks = [finding for _snapshot, finding in found.remarks if not isinstance(finding.cause, RepeatedSnapshot)]
    return [plainly(finding, found.log.players) for finding in remarks]


def _verdict_on_turns(found: Reconstruction) -> Verdict:
    if found.illegal:
        return verdict(None, _("An illegal turn is recorded as one that the table let stand."), *_remarks(found))
    meaning = _("Some legal turns lead to this table. They need not be the ones that were played.")
    return verdict(True, _("Legal."), meaning, *_remarks(found))


def _revision(written: Record, found: Reconstruction, scene: Scene) -> TableAnswer:
    first = len(found.log.turns) - len(found.turns) + 1
    headline = _("This is legal only if turn {turn} was played differently from how it is recorded.", turn=first)
    explanation = _(
        "The turns below leave the same pieces, but other tiles. Adding them replaces the log from turn {turn} on.",
        turn=first,
    )
    offer: Offer = {"label": _("The log is right"), "statements": {"trust_log": True}}
    return _turns_to_add(written, found, scene, verdict(None, headline, explanation, *_remarks(found)), [offer])
