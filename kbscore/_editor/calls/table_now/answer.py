"""What the page shows about the table as it is now: the turns that were found, a ruling, or why there is neither."""

from functools import partial

from kbscore._core.board import hexes
from kbscore._core.board.pieces import HOUSE
from kbscore._core.game.causes import RepeatedSnapshot, Undecided, UnfinishedTurnFits, VerdictInDoubt
from kbscore._core.game.record import Record
from kbscore._core.play.replay import Replay
from kbscore._core.reconstruct.illegal_turn import IllegalTurn
from kbscore._core.reconstruct.reconstruction import NewTurn, Reconstruction
from kbscore._core.reconstruct.snapshot import Snapshot, last_table
from kbscore._core.review.review import review
from kbscore._editor.calls.notices import notice
from kbscore._editor.calls.verdict import arrows, verdict
from kbscore._editor.draft import as_shown, what_was_removed, write_draft
from kbscore._editor.request import Fields
from kbscore._language.names import action_name, listing
from kbscore._language.sentences.plain import plainly
from kbscore._language.translate import N_, _
from kbscore._reports.documents import Json
from kbscore._reports.reconstruction import what_went_wrong
from kbscore._snapshots.align import goes_backwards
from kbscore._snapshots.load import Source

from .search import search_from_the_end, search_with_other_earlier_turns
from .table import changed_hexes, pieces_view, read_table, table_scene

_REPEATED = N_("Nothing has changed since the last position of this game.")
_GAME_AND_TABLE = 2
"""The number of snapshots in a search from the end of the game."""


def find_turns(written: Record, request: Fields) -> Json:
    """Answer with a `verdict`, a `scene` for the board, and the user's choices.

    The request holds the table, and what the user has said about it: `midTurn`, `trustLog`, and in `letStand` the
    number of illegal turns that the table has let stand. If turns can be added, `draft` is the game with them.
    """
    # A wrong count of pieces in hand or a wrong total is reported on other screens. It must not prevent a ruling.
    game = as_shown(written)._replace(supply={}, result={})
    table = Source(read_table(game, request), from_photo=bool(request.get("fromPhoto", bool)))
    answer: Json = {"scene": table_scene(game, table.game), "turns": [], "draft": None, "choices": []}
    if obstacle := _why_no_search(game, table.game):
        return answer | {"verdict": obstacle}

    mid_turn = bool(request.get("midTurn", bool))
    let_stand = max(0, request.get("letStand", int) or 0)
    found = search_from_the_end(game, table, mid_turn=mid_turn)
    if not (found.legal or request.get("trustLog", bool)):
        revised = search_with_other_earlier_turns(game, table, mid_turn=mid_turn)
        if revised:
            return answer | _turns_to_add(written, revised, answer["scene"]) | _revision(revised)
    if let_stand < len(found.illegal):
        illegal = found.illegal[let_stand]
        return answer | _ruling(found, illegal, _misreading(game, table.game, illegal))
    if found.legal is None or found.reached < _GAME_AND_TABLE:
        return answer | _undecided(written, table.game, found)
    if not found.turns:  # Only hexes in doubt differ.
        return answer | {"verdict": verdict(None, _(_REPEATED))}
    return answer | _turns_to_add(written, found, answer["scene"]) | {"verdict": _verdict_on_turns(found)}


def _why_no_search(game: Record, table: Record) -> Json | None:
    errors = [finding for finding in review(game, gold=False).findings if finding.severity == "error"]
    if errors:
        return verdict(None, _("No ruling: the game has an error to fix first."), notice(errors[0], game)["text"])
    if not changed_hexes(game, table):
        return verdict(None, _(_REPEATED))
    if goes_backwards(Snapshot(last_table(game)), Snapshot(last_table(table)), len(game.players)):
        headline = _("This table has fewer houses than the game has already.")
        return verdict(None, headline, _("It may be from earlier in the game, or from another game."))
    return None


def _undecided(written: Record, table: Record, found: Reconstruction) -> Json:
    reasons = [finding for _snapshot, finding in found.remarks if finding.severity == "error"]
    details = [plainly(reason, found.log.players) for reason in reasons]
    answer: Json = {"verdict": verdict(None, _("No ruling. This does not mean that anyone broke a rule."), *details)}
    if any(isinstance(reason.cause, Undecided) and reason.cause.why.endswith("unfinished") for reason in reasons):
        answer["choices"] = ["midTurn"]
    elif not (written.turns or written.has_position):
        position = written.with_table(last_table(table))._replace(doubts=table.doubts)
        answer |= {"choices": ["startHere"], "position": write_draft(position)}
    return answer


def _misreading(game: Record, table: Record, illegal: IllegalTurn) -> list[str]:
    """Advice for a house in dispute that has vanished or changed colour, since the game may be what is wrong."""
    before, now = last_table(game), last_table(table)
    houses = [(player, HOUSE) for player in range(len(game.players))]
    gone = hexes.union(before.get(kind, 0) & ~now.get(kind, 0) for kind in houses) & illegal.disputed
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


def _ruling(found: Reconstruction, illegal: IllegalTurn, advice: list[str]) -> Json:
    players, nearest = found.log.players, illegal.nearest
    headline = _("Illegal: the turn of {player}.", player=players[illegal.verdict.player or 0])
    details = list(what_went_wrong(illegal, partial(plainly, players=players)))
    details += [plainly(finding, players) for finding in (*illegal.notes, illegal.verdict)]
    faulty = [nearest.actions[fault.action - 1] for fault in illegal.faults[:1] if nearest and fault.action]

    choices = []
    if any(isinstance(note.cause, UnfinishedTurnFits) for note in illegal.notes):
        choices.append("midTurn")
    if found.reached == _GAME_AND_TABLE:
        choices.append("letStand")
    else:
        details.append(_("These turns cannot be recorded as they are, even if the table let them stand."))
    scene = {
        "pieces": pieces_view(found.log, found.table_at(illegal.snapshot)),
        "marked": hexes.names(illegal.disputed),
        "lit": hexes.names(illegal.legal_hexes),
        "arrows": arrows(faulty),
    }
    return {"verdict": verdict(False, headline, *details, *advice), "scene": scene, "choices": choices}


def _turns_to_add(written: Record, found: Reconstruction, scene: Json) -> Json:
    """The board shows the table that the turns lead to, which settles the photo's doubts."""
    causes = [finding.cause for _snapshot, finding in found.remarks]
    in_doubt = hexes.union(cause.taken_as.hex for cause in causes if isinstance(cause, VerdictInDoubt))
    log = found.log._replace(players=written.players, supply=written.supply)
    return {
        "draft": write_draft(log),
        "turns": [_turn(turn) for turn in found.turns],
        "remark": what_was_removed(written, log),
        "scene": {
            "pieces": pieces_view(found.log, Replay(found.log).position),
            "marked": scene["marked"],
            "doubted": hexes.names(in_doubt),
            "arrows": arrows(action for turn in found.turns for action in turn.record.actions),
        },
    }


def _turn(turn: NewTurn) -> Json:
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


def _verdict_on_turns(found: Reconstruction) -> Json:
    if found.illegal:
        return verdict(None, _("An illegal turn is recorded as one that the table let stand."), *_remarks(found))
    meaning = _("Some legal turns lead to this table. They need not be the ones that were played.")
    return verdict(True, _("Legal."), meaning, *_remarks(found))


def _revision(found: Reconstruction) -> Json:
    first = len(found.log.turns) - len(found.turns) + 1
    headline = _("This is legal only if turn {turn} was played differently from how it is recorded.", turn=first)
    explanation = _(
        "The turns below leave the same pieces, but other tiles. Adding them replaces the log from turn {turn} on.",
        turn=first,
    )
    return {"verdict": verdict(None, headline, explanation, *_remarks(found)), "choices": ["trustLog"]}
