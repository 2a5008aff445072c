"""The referee's rulings in words."""

from collections.abc import Iterable

from kbscore._core.dispute.any_order import MOST_ACTIONS
from kbscore._core.dispute.ruling import Ruling
from kbscore._core.game.actions import Action
from kbscore._core.game.causes import DuplicateMatters, TileAssumed
from kbscore._core.game.record import Record
from kbscore._editor.calls.scene import Verdict, action_in_words, verdict
from kbscore._language.sentences.plain import plainly
from kbscore._language.sentences.turn_findings import why_legal
from kbscore._language.translate import N_, _
from kbscore._reports.ruling import whose_turn

from .logged_piece import LoggedAction
from .state import Dispute

_CARD_ASSUMED = N_("The card was not recorded, so the one that fits best is assumed.")


def verdict_on_logged_action(game: Record, logged: LoggedAction) -> Verdict:
    """The verdict on a recorded action, on the table as it was then."""
    step, fault = logged
    player = game.players[step.turn.player]
    subject = _subject(player, [step.action])
    context = [_("Recorded in turn {turn}.", turn=step.turn.number), whose_turn(player, step.turn.terrain)]
    if not game.turns[step.turn.number - 1].known_card:
        context.append(_(_CARD_ASSUMED))
    if fault:
        headline = _("Illegal: {reason}", reason=plainly(fault, game.players))
        return verdict(False, headline, " ".join(context), subject=subject)
    return verdict(True, _("Legal."), why_legal(step, game.players), " ".join(context), subject=subject)


def verdict_on_ruling(game: Record, dispute: Dispute, ruling: Ruling) -> Verdict:
    players = game.players
    if ruling.legal is None:
        headline = _("No ruling: something is wrong before this turn begins.")
        return verdict(None, headline, plainly(ruling.findings[0], players))
    if not dispute.actions:  # The player cannot have a turn now, but nobody has said that they took one.
        return verdict(None, plainly(ruling.findings[0], players))
    subject = _subject(players[dispute.player], dispute.opening + dispute.actions)
    context = _context(game, dispute, ruling)
    notes = _notes_on_tiles(game, dispute, ruling)
    if ruling.legal:
        subject = _subject(players[dispute.player], [step.action for step in ruling.steps])
        reasons = [why_legal(step, players) for step in ruling.steps]
        return verdict(True, _("Legal."), *reasons, context, *notes, subject=subject)
    if dispute.placed and not dispute.selected.tile and ruling.position.held[dispute.player]:
        if dispute.several:
            notes.append(_("If a tile placed or moved a piece, choose that tile under Action and tap the piece again."))
        else:
            notes.append(_("If a tile placed or moved it, choose that tile under Action."))
    headline = _("Illegal: {reason}", reason=plainly(ruling.findings[0], players))
    return verdict(False, headline, context, *notes, subject=subject)


def _subject(player: str, actions: Iterable[Action]) -> str:
    return f"{player}: {', '.join(map(action_in_words, actions))}"


def _context(game: Record, dispute: Dispute, ruling: Ruling) -> str:
    """Whose turn was judged, and what was assumed about the order of its pieces."""
    sentences = [whose_turn(game.players[dispute.player], ruling.terrain)]
    if dispute.continues(game) and not (game.turns[-1].known_card or dispute.terrain):
        sentences.append(_(_CARD_ASSUMED))
    if dispute.placed and not dispute.several:
        sentences.append(_("The piece is judged as the last one placed."))
    if len(dispute.placed) > 1 and ruling.legal:
        sentences.append(_("They are legal in this order."))
    elif 1 < len(dispute.placed) <= MOST_ACTIONS:
        sentences.append(_("No other order of the pieces makes it legal."))
    return " ".join(sentences)


def _notes_on_tiles(game: Record, dispute: Dispute, ruling: Ruling) -> list[str]:
    """What the referee assumed about the tiles that the actions in question use."""
    turn = len(game.turns) if dispute.continues(game) else len(game.turns) + 1
    tiles = {action.tile for action in dispute.actions}
    return [
        plainly(finding, game.players)
        for finding in ruling.findings
        if isinstance(finding.cause, TileAssumed | DuplicateMatters)
        and finding.cause.tile in tiles
        and finding.turn == turn
    ]
