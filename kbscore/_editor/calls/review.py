"""The calls that review a game. The page asks for one turn at a time, so that it can show progress and be left."""

from collections.abc import Hashable

from kbscore._core.game.record import Record
from kbscore._core.play.identity import identity
from kbscore._core.review.review import Review
from kbscore._core.review.turns import ReviewedTurn, review_last_turn, reviewable
from kbscore._core.validation.assessment import Assessment, assess
from kbscore._editor.draft import Draft, read_draft
from kbscore._editor.replay_file import replay_file
from kbscore._editor.request import one_of
from kbscore._editor.review_view import ReviewView, review_view
from kbscore._files.errors import input_error
from kbscore._language.sentences.review import nothing_to_review

_TURNS_REMEMBERED = 200
_known: dict[Hashable, ReviewedTurn] = {}


def turns_to_review(draft: Draft) -> list[int]:
    return _reviewable(assess(read_draft(draft)))


def review_turn(draft: Draft, turn: int) -> None:
    """This only does the work ahead of `review`, which does whatever is left."""
    game = read_draft(draft)
    _reviewed(game.until(one_of(turn, range(1, len(game.turns) + 1))))


def review(draft: Draft) -> ReviewView:
    return review_view(_review(draft))


def export_replay(draft: Draft) -> str:
    return replay_file(_review(draft))


def _review(draft: Draft) -> Review:
    assessed = assess(read_draft(draft))
    return Review(assessed, [_reviewed(assessed.game.until(number)) for number in _reviewable(assessed)])


def _reviewable(assessed: Assessment) -> list[int]:
    numbers = reviewable(assessed) if assessed.game.cards else []
    if not numbers:
        raise input_error(None, nothing_to_review(assessed.game))
    return numbers


def _reviewed(game: Record) -> ReviewedTurn:
    key = identity(game)
    turn = _known.get(key) or review_last_turn(game)
    _known[key] = turn
    for oldest in list(_known)[:-_TURNS_REMEMBERED]:
        _known.pop(oldest, None)
    return turn
