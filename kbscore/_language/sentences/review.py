"""A review in words, shared by the command, the page and the replay. It counts gold, and grades nobody."""

from collections.abc import Iterator, Sequence

from kbscore._core.game.record import Record
from kbscore._core.review.best_turn import BestTurn
from kbscore._core.review.review import LastTurn, Review
from kbscore._core.review.turns import ReviewedTurn
from kbscore._language.names import listing, name_of
from kbscore._language.text import abridged
from kbscore._language.translate import _, ngettext


def nothing_to_review(game: Record) -> str:
    if game.turns:
        return _("A review needs a whole turn whose gold is known, and this game has none.")
    return _("This game has no turns to review. `kbscore reconstruct` finds them in a photo of each round.")


def illegal_turn(review: Review) -> str | None:
    if not review.assessed.replay.stopped:
        return None
    turn = review.assessed.replay.findings[-1].turn
    return _("Turn {turn} breaks a rule, so the review ends before it and names no winner.", turn=turn)


def caveats(review: Review) -> list[str]:
    said = [
        _(
            "Missed gold is what another turn with the same card and tiles would have gained at once. "
            "That does not look ahead, and taking a tile, for example, can be worth more later."
        )
    ]
    if unproven := sum(not turn.best.is_proven for turn in review.turns):
        said.append(
            ngettext(
                "In {n} turn the search stopped at its limit, so an even better turn may exist.",
                "In {n} turns the search stopped at its limit, so even better turns may exist.",
                unproven,
            )
        )
    first, last, turns = review.turns[0].number, review.turns[-1].number, len(review.assessed.game.turns)
    if (first, last) != (1, turns):
        said.append(_("Only turns {first} to {last} of {all} could be reviewed.", first=first, last=last, all=turns))
    return said


def about_the_lead(review: Review) -> str | None:
    if not (lead := review.lead):
        return None
    return ngettext(
        "{names} has led since turn {turn}.",
        "{names} have shared the lead since turn {turn}.",
        len(lead.players),
        names=_names(review, lead.players),
        turn=lead.since,
    )


def about_the_last_turns(review: Review) -> Iterator[str]:
    for last in review.last_turns:
        player = _names(review, [last.turn.player])
        sentence = _("{player}, turn {turn}:", player=player, turn=last.turn.number) + " " + _outcome(review, last)
        yield sentence if last.turn.best.is_proven else f"{sentence} {_('A better turn may exist.')}"


def _outcome(review: Review, last: LastTurn) -> str:
    turn, ranks, actual = last.turn, last.ranks, review.assessed.ranks
    if not turn.missed:
        return _("No turn gains more.") if turn.best.is_proven else _("No turn that gains more was found.")
    if ranks is None:
        return _("A turn gains {gold} more, but the game would then have gone on differently.", gold=turn.missed)
    winners = [player for player, rank in enumerate(ranks) if rank == 1]
    if winners != [player for player, rank in enumerate(actual) if rank == 1]:
        return ngettext(
            "With {gold} more gold, the winner would have been {names}.",
            "With {gold} more gold, the winners would have been {names}.",
            len(winners),
            gold=turn.missed,
            names=_names(review, winners),
        )
    if ranks[turn.player] != actual[turn.player]:
        places = {"place": ranks[turn.player], "actual": actual[turn.player]}
        return _("{gold} more gold would have meant place {place} instead of {actual}.", gold=turn.missed, **places)
    return _("{gold} more gold would have changed neither the winner nor this player's place.", gold=turn.missed)


def heading(review: Review, turn: ReviewedTurn) -> str:
    facts = {"turn": turn.number, "player": _names(review, [turn.player]), "terrain": name_of(turn.start.card)}
    logged = review.assessed.game.turns[turn.number - 1]
    if logged.terrain == turn.start.card:
        text = _("Turn {turn}: {player}, with the {terrain} card", **facts)
    else:
        text = _("Turn {turn}: {player}, with an unknown card, taken to be {terrain}", **facts)
    return f"{text} ({_('a fault was let stand')})" if logged.stands else text


def played_label(turn: ReviewedTurn) -> str:
    return _("Played ({gold} gold)", gold=f"{turn.gained:+}")


def best_label(best: BestTurn) -> str:
    gold = f"{best.gained:+}"
    return _("Best ({gold} gold)", gold=gold) if best.is_proven else _("Best found ({gold} gold)", gold=gold)


def _names(review: Review, players: Sequence[int]) -> str:
    return listing([abridged(review.assessed.game.players[player]) for player in players])
