"""A review as the page and the replay show it."""

from typing import TypedDict

from kbscore._core.board import hexes
from kbscore._core.game.record import Record
from kbscore._core.play.replay import Replay
from kbscore._core.play.search import Node
from kbscore._core.review.review import Review
from kbscore._core.review.turns import ReviewedTurn, filled_and_emptied
from kbscore._core.validation.assessment import scored
from kbscore._language.names import listing
from kbscore._language.sentences import review as words
from kbscore._language.sentences.plain import warnings
from kbscore._language.text import abridged
from kbscore._pictures import board_svg

from .calls.scene import Scene, action_in_words, arrows, piece_groups
from .calls.score_sheet import Sheet, SheetColumn, score_sheet, sheet_columns
from .calls.views import gold_chart
from .draft import as_shown


class TurnPicture(TypedDict):
    """The table after a turn, with the hexes that it filled lit, and those that it emptied marked."""

    label: str
    actions: list[str]
    tiles: str
    """The nomad tiles, as SVG."""
    scene: Scene


class ComparedTurn(TypedDict):
    number: int
    heading: str
    missed: int
    played: TurnPicture
    best: TurnPicture | None
    """None if no turn that gains more was found."""
    is_proven: bool


class ReviewView(TypedDict):
    title: str
    outcome: str
    warnings: list[str]
    players: list[SheetColumn]
    missed: list[int]
    caveats: list[str]
    lead: str | None
    last_turns: list[str]
    largest_misses: list[int]
    """The numbers of those turns."""
    ground: str
    turns: list[ComparedTurn]
    chart: str | None
    sheet: Sheet


def review_view(review: Review) -> ReviewView:
    game = as_shown(review.assessed.game)
    review = review._replace(assessed=review.assessed._replace(game=game))
    so_far = game.until(review.turns[-1].number)
    sheet = score_sheet(scored(so_far, Replay(so_far)))
    return {
        "title": ", ".join(filter(None, (game.title, game.date))) or listing(list(map(abridged, game.players))),
        "outcome": words.illegal_turn(review) or sheet["announcement"],
        "warnings": warnings(review.assessed, game.players),
        "players": sheet_columns(game),
        "missed": review.missed,
        "caveats": words.caveats(review),
        "lead": words.about_the_lead(review),
        "last_turns": list(words.about_the_last_turns(review)),
        "largest_misses": [turn.number for turn in review.largest_misses],
        "ground": board_svg.ground(game.board),
        "turns": [_compared(review, turn) for turn in review.turns],
        "chart": gold_chart(review.assessed),
        "sheet": sheet,
    }


def _compared(review: Review, turn: ReviewedTurn) -> ComparedTurn:
    game = review.assessed.game
    return {
        "number": turn.number,
        "heading": words.heading(review, turn),
        "missed": turn.missed,
        "played": _picture(game, words.played_label(turn), turn.start, turn.played),
        "best": _picture(game, words.best_label(turn.best), turn.start, turn.best.end) if turn.missed else None,
        "is_proven": turn.best.is_proven,
    }


def _picture(game: Record, label: str, start: Node, end: Node) -> TurnPicture:
    filled, emptied = filled_and_emptied(start, end)
    scene: Scene = {
        "pieces": piece_groups(game, end.position),
        "lit": hexes.names(filled),
        "marked": hexes.names(emptied),
        "arrows": arrows(end.actions),
    }
    actions = list(map(action_in_words, end.actions))
    return {"label": label, "actions": actions, "tiles": board_svg.nomad_tiles(end.position), "scene": scene}
