"""What the page shows about the table as it is now: the turns that were found, a ruling, or why there is neither."""

from functools import partial

from kbscore._core.board import hexes
from kbscore._core.game.causes import OtherOrderFits, RepeatedSnapshot, Undecided, UnfinishedTurnFits, VerdictInDoubt
from kbscore._core.game.record import Record
from kbscore._core.play.replay import Replay
from kbscore._core.reconstruct.reconstruction import NewTurn, Reconstruction
from kbscore._core.reconstruct.snapshot import Snapshot, last_table
from kbscore._core.validation.assessment import assess
from kbscore._editor.calls.notices import notice
from kbscore._editor.calls.scene import Scene, Verdict, arrows, piece_groups, verdict
from kbscore._editor.draft import Draft, as_shown, read_draft, what_was_removed, write_draft
from kbscore._language.names import action_list
from kbscore._language.sentences.plain import plainly
from kbscore._language.translate import _
from kbscore._reports.reconstruction import what_went_wrong
from kbscore._snapshots.align import goes_backwards
from kbscore._snapshots.load import Source

from .offers import (
    FoundTurn,
    Offer,
    Statements,
    TableAnswer,
    no_ruling,
    offer_an_unfinished_turn,
    offer_to_go_on,
    offer_to_trust_the_log,
)
from .questions import offers_to_remove, question_before_a_ruling
from .search import search_from_the_end, search_with_other_earlier_turns
from .table import changed_hexes, read_table, table_scene

_GAME_AND_TABLE = 2
"""The number of snapshots in a search from the end of the game."""
_MOST_HOUSES_FROM_THE_START = 10
"""If everyone has more houses than this, the turns from an empty board are too many to be worth a search."""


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
    if not found.legal and (question := question_before_a_ruling(game, now.game, found, scene, statements)):
        return question
    if let_stand < len(found.illegal):
        return _ruling(game, found, let_stand)
    if found.legal is None or found.reached < _GAME_AND_TABLE:
        return _undecided(game, found, scene)
    if not found.turns:  # Only hexes in doubt differ.
        return _unchanged(scene)

    offers = [] if statements.get("trust_players") else offers_to_remove(game, now.game)
    return _turns_to_add(written, found, scene, _verdict_on_turns(found), offers)


def _unchanged(scene: Scene) -> TableAnswer:
    return {**no_ruling(scene, _("Nothing has changed since the last position of this game.")), "is_unchanged": True}


def _why_no_search(game: Record, table: Record, scene: Scene) -> TableAnswer | None:
    errors = [finding for finding in assess(game, gold=False).findings if finding.severity == "error"]
    if errors:
        return no_ruling(scene, _("No ruling: the game has an error to fix first."), notice(errors[0], game)["text"])
    if not changed_hexes(game, table):
        return _unchanged(scene)
    if goes_backwards(Snapshot(last_table(game)), Snapshot(last_table(table)), len(game.players)):
        headline = _("This table has fewer houses than the game has already.")
        return no_ruling(scene, headline, _("It may be from earlier in the game, or from another game."))
    fewest = min((houses.bit_count() for houses in table.settlements if houses), default=0)
    if fewest > _MOST_HOUSES_FROM_THE_START and not (game.turns or game.has_position):
        advice = _("Start from it. Then add the table after the next turn or round, and kbscore rules on those turns.")
        return no_ruling(scene, _("This table is from the middle of a game."), advice, offers=[offer_to_go_on(game)])
    return None


def _undecided(game: Record, found: Reconstruction, scene: Scene) -> TableAnswer:
    reasons = [finding for _snapshot, finding in found.remarks if finding.severity == "error"]
    details = [plainly(reason, found.log.players) for reason in reasons]
    offers = [offer_to_go_on(game)]
    if any(isinstance(reason.cause, Undecided) and reason.cause.why.endswith("unfinished") for reason in reasons):
        offers.insert(0, offer_an_unfinished_turn())
    return no_ruling(scene, _("No ruling. This does not mean that anyone broke a rule."), *details, offers=offers)


def _ruling(game: Record, found: Reconstruction, number: int) -> TableAnswer:
    illegal = found.illegal[number]
    players, nearest, blamed = found.log.players, illegal.nearest, illegal.verdict.player or 0
    notes = [note for note in illegal.notes if not isinstance(note.cause, OtherOrderFits)]  # That has been asked.
    details = list(what_went_wrong(illegal, partial(plainly, players=players)))
    details += [plainly(finding, players) for finding in (*notes, illegal.verdict)]
    faulty = [nearest.actions[fault.action - 1] for fault in illegal.faults[:1] if nearest and fault.action]

    offers = [offer_an_unfinished_turn()] if any(isinstance(note.cause, UnfinishedTurnFits) for note in notes) else []
    can_stand = found.reached == _GAME_AND_TABLE
    if can_stand:
        statements: Statements = {"let_stand": number + 1, "trust_log": True, "trust_players": True}
        offers.append({"label": _("The table let it stand"), "statements": statements})
    else:
        details.append(_("These turns cannot be recorded as they are, even if the table let them stand."))
    if not (can_stand and (game.turns or game.has_position)):
        offers.append(offer_to_go_on(game))
    headline = _("Illegal: the turn of {player}.", player=players[blamed])
    return {
        "verdict": verdict(False, headline, *details),
        "scene": {
            "pieces": piece_groups(game, found.table_at(illegal.snapshot)),
            "marked": hexes.names(illegal.disputed),
            "lit": hexes.names(illegal.legal_hexes),
            "arrows": arrows(faulty),
        },
        "offers": offers,
        "blamed": game.colours[blamed],
    }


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
        "actions": action_list(record.actions),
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
    return _turns_to_add(
        written, found, scene, verdict(None, headline, explanation, *_remarks(found)), [offer_to_trust_the_log()]
    )
