"""Score sheets and standings for a terminal of 80 columns."""

from collections.abc import Iterator, Sequence

from tabulate import tabulate

from kbscore._core.game.payments import Payment
from kbscore._core.validation.assessment import Assessment
from kbscore._language.names import label_of, name_of
from kbscore._language.sentences.awards import explain, nothing_earned
from kbscore._language.sentences.sheet import announcement, figure, sheet_rows
from kbscore._language.text import WIDTH, abridged, inert, paragraph, shortened, width, wrap
from kbscore._language.translate import _

from .ruling import signed

Cells = list[list[str]]
_GAP = 2


def sheet_cells(assessed: Assessment) -> Cells:
    """The rows of a score sheet, down to the total."""
    rows = [[shortened([row.heading], 30)[0], *map(figure, row.gold)] for row in sheet_rows(assessed)]
    return [*rows, [_("Total"), *map(figure, assessed.totals)]]


def other_cards(assessed: Assessment) -> Cells:
    """What the cards that are not in play would have paid."""
    gold = [assessed.every_card(player) for player in range(len(assessed.scores))]
    return [
        [name_of(card), *(str(own[card]) for own in gold)]
        for card in gold[0]
        if card not in (assessed.game.cards or ())
    ]


def heading(assessed: Assessment) -> str:
    return ", ".join(map(abridged, filter(None, (assessed.game.title, assessed.game.date))))


def score_sheet(assessed: Assessment, *, all_cards: bool) -> str:
    rows, others = sheet_cells(assessed), other_cards(assessed) if all_cards else []
    labels = max(width(row[0]) for row in rows + others)
    names = _fitted([inert(abridged(name)) for name in assessed.game.players], WIDTH - labels)
    lines = _table(["", *names], rows + others).split("\n")
    total = len(lines) - len(others) - 1  # The index of the total's line.
    rule = lines[total - len(rows)]  # The line under the headings is repeated above the total.
    parts = ["\n".join([*lines[:total], rule, lines[total]]), paragraph(announcement(assessed))]
    if others:
        parts.append("\n".join([_("Not in play, and not in the total:"), *lines[total + 1 :]]))
    return "\n\n".join(filter(None, (paragraph(heading(assessed)), *parts)))


def every_card(assessed: Assessment) -> str:
    """For a game whose cards are not known: what each would pay, the castles, and no total."""
    rows = other_cards(assessed) + sheet_cells(assessed)[:-1]
    names = _fitted(
        [inert(abridged(name)) for name in assessed.game.players], WIDTH - max(width(row[0]) for row in rows)
    )
    advice = _("For totals and a winner, name the three cards, as in --cards knights,miners,merchants.")
    return f"{_table(['', *names], rows)}\n\n{paragraph(advice)}"


def explanation(assessed: Assessment) -> str:
    return "\n\n".join("\n".join(_account(assessed, player)) for player in range(len(assessed.scores)))


def _account(assessed: Assessment, player: int) -> Iterator[str]:
    players, score = assessed.game.players, assessed.scores[player]
    yield paragraph(_("{player}: {gold} gold", player=abridged(players[player]), gold=figure(assessed.totals[player])))
    for label in assessed.labels(player):
        awards, gold = score.payments.get(label, ()), assessed.gold(player, label)
        if assessed.game.totals_only and not awards:
            continue
        yield paragraph(f"{label_of(label)}: {figure(gold)}", "  ")
        if gold is not None:
            yield from award_lines(label, awards, players)


def award_lines(label: str, awards: Sequence[Payment], players: Sequence[str]) -> list[str]:
    reasons = [(award.gold, explain(label, award, players)) for award in awards] or [(0, nothing_earned(label))]
    return [paragraph(reason, f"{signed(gold):>7}  ") for gold, reason in reasons]


def figures(headings: Sequence[str], rows: Cells, *, names: int = 1) -> str:
    """A table whose first `names` columns hold names. The names and the headings wrap to fit."""
    headings = [inert(abridged(heading)) for heading in headings]
    fitted, by_word = _fitted(headings, WIDTH - 4), ["\n".join(heading.split()) for heading in headings]
    breaks_a_word = " ".join(fitted).split() != " ".join(headings).split()
    headings = by_word if breaks_a_word and _room_for(by_word) <= WIDTH else fitted
    taken = _room_for(headings[names:])
    # Columns of short names, such as places, leave their room to the others.
    widest = [max(width(inert(row[column][:WIDTH])) for row in (headings, *rows)) for column in range(names)]
    room = max(_widest_that_fits(widest, WIDTH - taken, gap=_GAP if names > 1 else 0), 10)
    cells = [[*("\n".join(wrap(inert(abridged(name)), room)) for name in row[:names]), *row[names:]] for row in rows]
    return _table(headings, cells, names)


def _room_for(headings: Sequence[str]) -> int:
    return sum(max(map(width, heading.split("\n"))) + 2 * _GAP for heading in headings)


def _fitted(names: list[str], room: int) -> list[str]:
    """The names as column headings, with the longest wrapped just enough for all to fit."""
    # tabulate gives each heading a padding of `_GAP`, as well as the gap between columns.
    most = _widest_that_fits(list(map(width, names)), room, gap=2 * _GAP)
    return ["\n".join(wrap(name, most)) for name in names]


def _widest_that_fits(widths: Sequence[int], room: int, gap: int) -> int:
    most = min(room, max(widths))
    while sum(min(own, most) + gap for own in widths) > room:
        most -= 1
    return most


def _table(headings: list[str], rows: Cells, names: int = 1) -> str:
    alignment = ["left"] * names + ["right"] * (len(headings) - names)
    return tabulate(rows, headings, disable_numparse=True, colalign=alignment)
