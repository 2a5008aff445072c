"""What taps cannot say about a piece: who built it, if it has no owner, and which way it went.

Any answer that makes the turn legal is taken, because nobody may be accused on a guess.
"""

from kbscore._core.dispute.routes import routes
from kbscore._core.dispute.ruling import rule_on
from kbscore._core.game.actions import Placement
from kbscore._core.game.causes import TileNotHeld
from kbscore._core.game.record import Record
from kbscore._core.game.unanswerable import Unanswerable
from kbscore._core.setup.contents import terrain_cards

from .state import Dispute


def with_builder(dispute: Dispute, game: Record) -> Dispute:
    """The question for the player who most likely placed its only piece."""
    if dispute.is_about_player or len(dispute.placed) != 1:
        return dispute
    others = [
        Dispute(player, placed=dispute.placed, selected=dispute.selected, several=dispute.several)
        for player in range(len(game.players))
        if player != dispute.player
    ]
    return max([dispute, *others], key=lambda asked: _merit(asked, game))


def with_routes(dispute: Dispute, game: Record) -> Dispute:
    """The question with each move of several steps spelled out."""
    for move in dispute.actions:
        candidates = [
            dispute._replace(placed=_spliced(dispute.placed, move, route), tried=_spliced(dispute.tried, move, route))
            for route in routes(move)
        ]
        dispute = max(candidates, key=lambda asked: _merit(asked, game)) if len(candidates) > 1 else candidates[0]
    return dispute


def _spliced(actions: tuple[Placement, ...], move: Placement, route: tuple[Placement, ...]) -> tuple[Placement, ...]:
    return tuple(step for action in actions for step in (route if action == move else [action]))


def _merit(dispute: Dispute, game: Record) -> int:
    """Legal is best. Next comes a player who at least holds the tile, and last a question that has no ruling."""
    card = dispute.terrain
    if not card and not dispute.continues(game):
        card = dispute.likely_card(game) or terrain_cards(game.board)[0]
    try:
        ruling = rule_on(game, dispute.question(card, with_tried=True))
    except Unanswerable:
        return 0
    if ruling.legal:
        return 3
    return 1 if isinstance(ruling.findings[0].cause, TileNotHeld) else 2
