"""A review for a terminal, and as JSON."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict

from kbscore._core.game.record import Record
from kbscore._core.review.best_turn import BestTurn
from kbscore._core.review.review import Review
from kbscore._core.review.turns import ReviewedTurn, filled_and_emptied
from kbscore._language.names import action_list, name_of, notation_of
from kbscore._language.problems import Problem
from kbscore._language.sentences import review as words
from kbscore._language.text import abridged, paragraph
from kbscore._language.translate import _
from kbscore._pictures import terminal
from kbscore._pictures.scene import Scene

from . import table
from .documents import Json
from .ruling import signed


def document(review: Review | None, problems: Sequence[Problem]) -> Json:
    if review is None:
        return {"turns": [], "players": [], "problems": list(map(asdict, problems))}
    players = review.assessed.game.players
    turns = [
        {
            "turn": turn.number,
            "player": players[turn.player],
            "terrain": turn.start.card,
            "gained": turn.gained,
            "best": best_entry(turn.best),
        }
        for turn in review.turns
    ]
    missed = [{"name": name, "missed": gold} for name, gold in zip(players, review.missed, strict=True)]
    return {"turns": turns, "players": missed, "problems": list(map(asdict, problems))}


def best_entry(best: BestTurn) -> Json:
    return {"gained": best.gained, "actions": list(map(notation_of, best.end.actions)), "proven": best.is_proven}


def best_line(best: BestTurn) -> str:
    return paragraph(action_list(best.end.actions) or _("end the turn"), f"{words.best_label(best)}: ")


def text(review: Review, *, colour: bool) -> str:
    game = review.assessed.game
    missed = [[abridged(name), str(gold)] for name, gold in zip(game.players, review.missed, strict=True)]
    parts = [
        paragraph(words.illegal_turn(review) or ""),
        table.figures([_("Player"), _("Missed gold")], missed, names=1),
        paragraph(" ".join(words.caveats(review))),
        paragraph(words.about_the_lead(review) or ""),
        "\n".join(_last_turns(review)),
        *(_miss(review, turn, colour=colour) for turn in review.largest_misses),
        _key(review, colour=colour) if review.largest_misses else "",
        _every_turn(game, review.turns),
        "" if all(turn.best.is_proven for turn in review.turns) else f">= {_('A better turn may exist.')}",
    ]
    return "\n\n".join(filter(None, parts))


def _last_turns(review: Review) -> Iterator[str]:
    if sentences := list(words.about_the_last_turns(review)):
        yield _("Each player's last turn, with all other turns as they were played:")
        yield from (paragraph(sentence, "  ") for sentence in sentences)


def _miss(review: Review, turn: ReviewedTurn, *, colour: bool) -> str:
    filled, emptied = filled_and_emptied(turn.start, turn.best.end)
    scene = Scene(turn.start.position, review.assessed.game, filled, emptied)
    lines = [
        paragraph(words.heading(review, turn)),
        paragraph(action_list(turn.played.actions), f"{words.played_label(turn)}: "),
        best_line(turn.best),
        terminal.draw(scene, colour=colour, excerpt=True),
    ]
    return "\n".join(lines)


def _key(review: Review, *, colour: bool) -> str:
    scene = Scene(review.turns[-1].played.position, review.assessed.game)
    key = _("( ) where the best turn puts a piece   > < where it lifts one")
    return f"{key}\n{terminal.player_legend(scene, colour=colour, with_counts=False)}"


def _every_turn(game: Record, turns: Sequence[ReviewedTurn]) -> str:
    rows = [
        [
            str(turn.number),
            abridged(game.players[turn.player]),
            name_of(turn.start.card),
            signed(turn.gained),
            ("" if turn.best.is_proven else ">= ") + signed(turn.best.gained),
        ]
        for turn in turns
    ]
    return table.figures([_("Turn"), _("Player"), _("Card"), _("Gained"), _("Best")], rows, names=3)
