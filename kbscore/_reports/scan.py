"""What was read from a photo, as JSON and as text."""

from dataclasses import asdict

from kbscore._core.board import hexes
from kbscore._core.board.pieces import HOUSE
from kbscore._core.game.record import COLOURS
from kbscore._core.photo.result import ScanResult
from kbscore._core.validation.assessment import Assessment
from kbscore._language.colours import colour_in
from kbscore._language.names import listing, name_of
from kbscore._language.problems import Problem
from kbscore._language.sentences.photos import colours_in_doubt, doubt_count, doubt_line, other_pieces
from kbscore._language.text import paragraph
from kbscore._language.translate import _

from .documents import Json, score_entry


def refusal(problems: list[Problem]) -> Json:
    return {
        "status": "unusable",
        "board": None,
        "settlements": {colour: [] for colour in COLOURS},
        "pieces": [],
        "doubts": [],
        "notes": [],
        "corners": None,
        "problems": [asdict(problem) for problem in problems],
        **score_entry(None),
    }


def document(scanned: ScanResult, assessment: Assessment, problems: list[Problem]) -> Json:
    seen_table, for_the_winner = scanned.seen_table, assessment.decisive_for_winner
    board, scored = seen_table.board, assessment.game.cards is not None
    sheet = score_entry(assessment, all_cards=not scored)
    unranked = {} if scored else {"total": None, "rank": None}
    return {
        "status": "read",
        "board": {"sections": list(board.sections), "rotated": board.turned},
        "settlements": {colour: hexes.names(own) for colour, own in seen_table.houses.items()},
        "pieces": [
            {"hex": name, "piece": piece.id, "colour": colour}
            for (colour, piece), some in seen_table.seen_pieces.items()
            if piece and piece is not HOUSE
            for name in hexes.names(some)
        ],
        "doubts": [
            {
                "hex": hexes.name(doubt.hex),
                "read": doubt.read.colour,
                "or": doubt.others[0].colour,
                "piece": doubt.read.piece and doubt.read.piece.id,
                "or_piece": doubt.others[0].piece and doubt.others[0].piece.id,
                "hidden": doubt.hidden,
                "decisive": doubt.is_among(for_the_winner),
                "changes_rank": doubt.is_among(assessment.decisive),
            }
            for doubt in seen_table.doubts
        ],
        "notes": notes(scanned),
        "corners": [[round(x, 1), round(y, 1)] for x, y in seen_table.corners],
        "problems": [asdict(problem) for problem in problems],
        "final": sheet["final"],
        "winners": sheet["winners"] if scored else [],
        "players": [
            player | unranked | {"colour": colour}
            for player, colour in zip(sheet["players"], seen_table.colours, strict=True)
        ],
    }


def doubt_list(scanned: ScanResult, assessment: Assessment) -> str:
    doubts, decisive = scanned.seen_table.doubts, assessment.decisive
    lines = [paragraph(doubt_line(doubt, decisive), "  ") for doubt in doubts]
    summary = doubt_count(len(doubts), decisive)
    if decisive and not assessment.decisive_for_winner:
        summary += " " + _("The winner is the same either way.")
    return "\n".join([paragraph(summary), *lines])


def notes(scanned: ScanResult) -> list[str]:
    """What to check besides the doubts."""
    return [
        *colours_in_doubt(scanned.seen_table),
        *_assumed_colours(scanned),
        *_unseen_colours(scanned),
        *other_pieces(scanned.seen_table),
    ]


def _assumed_colours(scanned: ScanResult) -> list[str]:
    """Say which colour was given to each player whose name has none."""
    given = [
        _("{player} has {colour}", player=name, colour=name_of(colour))
        for name, colour in zip(scanned.game.players, scanned.seen_table.colours, strict=True)
        if not colour_in(name)
    ]
    if not given:
        return []
    note = _(
        "It is assumed that {ties}. If that is wrong, give each player's colour, as in Name (blue).",
        ties=listing(given),
    )
    return [note]


def _unseen_colours(scanned: ScanResult) -> list[str]:
    """Warn of each player who has no houses, unless the whole board is empty."""
    houses = scanned.seen_table.houses
    return [
        _(
            "Warning: the photo shows no houses in {colour}, so {player} has none. "
            "Check the players and their colours.",
            colour=name_of(colour),
            player=name,
        )
        for name, colour in zip(scanned.game.players, scanned.seen_table.colours, strict=True)
        if not houses[colour] and any(houses.values())
    ]
