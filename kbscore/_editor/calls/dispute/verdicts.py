"""The referee's rulings in words."""

from kbscore._core.board import hexes
from kbscore._core.dispute.any_order import MOST_ACTIONS
from kbscore._core.dispute.question import Question
from kbscore._core.dispute.ruling import Ruling, rule_on
from kbscore._core.game.actions import Placement
from kbscore._core.game.causes import DuplicateMatters, TileAssumed
from kbscore._core.game.record import Record
from kbscore._language.names import action_name
from kbscore._language.sentences.plain import plainly
from kbscore._language.sentences.turn_findings import why_legal
from kbscore._language.translate import _
from kbscore._reports.documents import Json
from kbscore._reports.ruling import whose_turn

from .state import Dispute


def verdict(legal: bool | None, headline: str, *details: str) -> Json:
    """`legal` is None if there is no ruling."""
    return {"legal": legal, "headline": headline, "details": details}


def verdict_on_logged_piece(game: Record, target: hexes.Hexes) -> Json:
    """Judge the action that put a piece where it stands, on the table as it was then."""
    for index, turn in reversed(list(enumerate(game.turns))):
        targets = [action.target if isinstance(action, Placement) else 0 for action in turn.actions]
        if target not in targets:
            continue
        last = max(number for number, other in enumerate(targets, 1) if other == target)
        ruling = rule_on(game.until(index), Question(turn.actions[:last], turn.player, turn.terrain))
        if not ruling.legal:
            continue
        step = ruling.steps[-1]
        played = _("Played in turn {turn}: {action}.", turn=index + 1, action=action_name(step.action))
        whose = whose_turn(game.players[turn.player], ruling.terrain)
        return verdict(True, _("Legal."), f"{played} {whose}", why_legal(step, game.players))
    return verdict(None, _("{hex} stood there before the first recorded turn.", hex=hexes.name(target)))


def verdict_on_ruling(game: Record, dispute: Dispute, ruling: Ruling) -> Json:
    players = game.players
    if ruling.legal is None:
        headline = _("No ruling: something is wrong before this turn begins.")
        return verdict(None, headline, plainly(ruling.findings[0], players))
    context = _context(game, dispute, ruling)
    notes = _notes_on_tiles(game, dispute, ruling)
    if ruling.legal:
        reasons = [why_legal(step, players) for step in ruling.steps]
        return verdict(True, _("Legal."), *reasons, context, *notes)
    uses_a_tile = any(action.tile for action in dispute.actions)
    if dispute.placed and not uses_a_tile and ruling.position.held[dispute.player]:
        notes.append(_("If a tile placed it, choose that tile under Action and tap it again."))
    return verdict(False, _("Illegal: {reason}", reason=plainly(ruling.findings[0], players)), context, *notes)


def _context(game: Record, dispute: Dispute, ruling: Ruling) -> str:
    """Whose turn was judged, and what was assumed about the order of its pieces."""
    sentences = [whose_turn(game.players[dispute.player], ruling.terrain)]
    if dispute.placed and not dispute.several:
        sentences.append(_("The piece is judged as the last one placed."))
    if len(dispute.placed) > 1 and ruling.legal:
        sentences.append(_("They are legal in the order above."))
    elif 1 < len(dispute.placed) <= MOST_ACTIONS:
        sentences.append(_("No other order of the pieces makes it legal."))
    return " ".join(sentences)


def _notes_on_tiles(game: Record, dispute: Dispute, ruling: Ruling) -> list[str]:
    """What the referee assumed about the tiles that the actions in question use."""
    continues_log = bool(game.turns) and game.turns[-1].player == dispute.player
    turn = len(game.turns) if continues_log else len(game.turns) + 1
    tiles = {action.tile for action in dispute.actions}
    return [
        plainly(finding, game.players)
        for finding in ruling.findings
        if isinstance(finding.cause, TileAssumed | DuplicateMatters)
        and finding.cause.tile in tiles
        and finding.turn == turn
    ]
