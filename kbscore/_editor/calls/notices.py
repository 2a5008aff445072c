"""A game's errors, warnings and notes, as the page shows them."""

from collections.abc import Iterator
from typing import Literal, TypedDict

from kbscore._core.board import hexes
from kbscore._core.game.actions import Placement
from kbscore._core.game.causes import CardCount, OverTheEdge, SharedHex, Stranded, TooManyPieces
from kbscore._core.game.findings import Finding
from kbscore._core.game.record import CARDS_IN_PLAY, Record
from kbscore._core.score.scoring import TRACK
from kbscore._core.sets import CARDS
from kbscore._core.validation.assessment import Assessment
from kbscore._language.names import action_name, label_of
from kbscore._language.sentences.plain import plainly
from kbscore._language.translate import _


class Remedy(TypedDict):
    """No screen edits some keys of a file, so a notice about one has a button that clears it."""

    key: Literal["result", "tiles"]
    label: str


class Notice(TypedDict):
    text: str
    error: bool
    turn: int | None
    clear: Remedy | None


def lacks_cards(game: Record) -> bool:
    """On the page, cards are chosen one tap at a time. So a game with too few is taken to be still without them."""
    return not game.totals_only and len(game.cards or ()) < CARDS_IN_PLAY


def asks_about_doubts(game: Record) -> bool:
    """Doubts are asked about only while the table that they describe is the game's last."""
    return not game.written_turns


def needs_a_notice(finding: Finding, game: Record) -> bool:
    """The screen already shows that a game is not over, that cards are still to be chosen, and a table's doubts."""
    if finding.rule == "open-doubts":
        return not asks_about_doubts(game)
    if isinstance(finding.cause, CardCount):
        return not lacks_cards(game)
    return finding.rule not in ("game-unfinished", "cards-missing")


def notice(finding: Finding, game: Record) -> Notice:
    text = plainly(finding, game.players)
    if finding.turn and finding.action:
        action = action_name(game.turns[finding.turn - 1].actions[finding.action - 1])
        text = _("Turn {turn}, {action}: {message}", turn=finding.turn, action=action, message=text)
    elif finding.turn:
        text = _("Turn {turn}: {message}", turn=finding.turn, message=text)
    remedies: dict[str, Remedy] = {
        "result-mismatch": {"key": "result", "label": _("Remove the claimed result")},
        "impossible-tile": {"key": "tiles", "label": _("Remove the listed tiles")},
    }
    is_error = finding.severity == "error"
    return {
        "text": text,
        "error": is_error or finding.rule in ("earned-missing", "gold-unknown", "scouts-missing"),
        "turn": finding.turn if is_error else None,
        "clear": remedies.get(finding.rule),
    }


def why_not_finished(assessed: Assessment) -> Iterator[Notice]:
    """A card that takes houses from the supply ends the game only if its gold is entered under its own name."""
    if assessed.final:
        return
    supply, earned = assessed.replay.position.supply, assessed.game.earned or {}
    for card in assessed.game.cards or ():
        each = CARDS[card].gold_per_house
        if each and any(gold.get(TRACK, 0) >= each * supply[player] for player, gold in earned.items()):
            text = _(
                "The game is not finished, because nobody has used all their houses. "
                "Those that {card} took count only if you enter its gold under {card}.",
                card=label_of(card),
            )
            yield {"text": text, "error": True, "turn": None, "clear": None}


def faulty_hexes(finding: Finding, game: Record, turn_shown: int) -> hexes.Hexes:
    """The hexes to outline in red: a piece that cannot be where it is, or the illegal action of the turn shown."""
    match finding.cause:
        case Stranded(target=faulty) | OverTheEdge(target=faulty) | TooManyPieces(hexes=faulty):
            return faulty
        case SharedHex(found=found):
            return found.hex
    if finding.severity == "error" and finding.action and finding.turn == turn_shown:
        action = game.turns[turn_shown - 1].actions[finding.action - 1]
        if isinstance(action, Placement):
            return action.source | action.target
    return 0
