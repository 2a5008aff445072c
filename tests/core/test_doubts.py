"""What may stand on a hex in doubt, and which doubts could change a rank."""

from itertools import product
from random import Random

import pytest

from kbscore._core.board import hexes
from kbscore._core.board.pieces import HOUSE
from kbscore._core.doubts.bounds import total_range
from kbscore._core.doubts.decisive import decisive_doubts
from kbscore._core.doubts.readings import possible_readings, settled
from kbscore._core.game.actions import Placement
from kbscore._core.game.holding import Holding
from kbscore._core.game.record import SUPPLY, Doubt, Options, Record, TurnRecord
from kbscore._core.score.scoring import COUNTS, gold_for, score
from kbscore._core.sets import BONUSES, CARDS, PIECES, SETS, TASKS
from kbscore._core.setup.assemble import from_sections
from kbscore._core.setup.start_position import start_position
from tests.support import diagram, hex_set

ORANGE, BLUE, BLACK = ((player, HOUSE) for player in range(3))
WARRIOR, HALL = ((1, PIECES[id]) for id in ("warrior", "city-hall"))
BOARD = from_sections(("tavern", "paddock", "oasis", "farm"))
COUNTED_CARDS = [card for card in CARDS if card in COUNTS]


def doubting(game, names, *readings, hidden=False):
    doubts = {single: Doubt(readings, hidden) for single in hexes.each(hex_set(names))}
    return game._replace(doubts={**game.doubts, **doubts})


def decisive(game):
    return " ".join(hexes.names(decisive_doubts(game)))


def by_rows(picture, players=2):
    """Discoverers pays 1 gold for each row."""
    return diagram(picture, cards=["discoverers"], players=players)


def test_a_doubt_is_decisive_alone_or_only_with_another():
    assert decisive(doubting(by_rows("1 2\n1"), "C1 C2", BLUE)) == "C2"
    assert decisive(doubting(by_rows("1 2\n1\n1"), "C2", BLUE)) == ""
    assert decisive(doubting(by_rows("1 2\n1\n1"), "C1 C2 C3", BLUE)) == "C2 C3"


def test_a_doubt_about_second_place_is_decisive():
    game = doubting(by_rows("1 2 3\n1 2\n1\n1", players=3), "C2", BLACK)
    assert (decisive(game), decisive_doubts(game, winners_only=True)) == ("C2", 0)


def test_without_cards_there_are_no_ranks():
    assert decisive_doubts(doubting(diagram("1 2"), "C2", BLUE)) is None


def test_which_piece_it_is_decides_nothing_unless_it_is_a_hall():
    for piece, expected in ((WARRIOR, ""), (HALL, "E5")):
        assert decisive(doubting(by_rows("1 2\n1\n1").with_piece(piece, hex_set("E5")), "E5", BLUE)) == expected


@pytest.mark.parametrize("answer", [BLUE, None])
def test_if_a_hall_is_no_hall_its_other_six_hexes_are_in_doubt(answer):
    middle = hex_set("E5")
    game = settled(doubting(by_rows("1 2\n1\n1").with_piece(HALL, middle), "E5", BLUE, None), middle, answer)
    assert possible_readings(game) == dict.fromkeys(hexes.each(hexes.around(middle)), (None, BLUE))
    assert settled(game, middle, HALL).doubts == {}


FULL = by_rows("\n".join(" ".join(owner * 20) for owner in "1122"))


def test_a_41st_house_is_no_reading():
    assert decisive(doubting(FULL, "A10", BLUE)) == ""
    assert decisive(doubting(FULL, "A10", hidden=True)) == ""
    assert decisive(doubting(FULL, "A10", WARRIOR)) == "A10"


def test_a_house_is_possible_if_another_doubt_frees_one():
    assert decisive(doubting(doubting(FULL, "A10", BLUE), "A4", None)) == "A10"


def test_two_players_with_40_houses_can_only_swap_one():
    game = settled(settled(FULL, hex_set("A1"), None), hex_set("A10"), ORANGE)
    assert decisive(doubting(game, "A10", BLUE)) == ""
    assert decisive(doubting(doubting(game, "A10", BLUE), "A4", ORANGE)) == "A4 A10"


def test_a_hidden_hex_may_hold_whatever_can_stand_there():
    game = doubting(diagram("1 W ."), "B1 C1", hidden=True)
    assert possible_readings(game) == {hex_set("B1"): (None,), hex_set("C1"): (None, ORANGE, BLUE)}


def test_a_turn_on_the_hex_answers_the_doubt_until_it_is_undone():
    game = doubting(by_rows("1 . 2"), "B1 C2", BLUE)
    played = game.with_turn(TurnRecord(0, "forest", (Placement(hex_set("B1")),)))
    assert list(possible_readings(played)) == [hex_set("C2")]
    assert len(possible_readings(played.until(0))) == 2


def test_sixty_doubts_are_ruled_out_when_the_lead_is_large_enough():
    game = by_rows("1 2\n1\n1\n1\n1\n1")
    names = [f"{column}{row}" for column in "CDEFGHIJKLMNOPQ" for row in (1, 2, 3, 4)]
    assert decisive(doubting(game, " ".join(names), hidden=True)) == ""


def test_among_many_doubts_the_one_that_matters_is_found():
    names = " ".join(f"{column}1" for column in "CDEFGHIJKLMNOPQRST")
    assert decisive(doubting(by_rows("1 2\n1"), f"{names} C2", BLUE)) == "C2"


def test_the_readings_of_players_who_cannot_win_do_not_use_up_the_search():
    """Orange has four rows. Blue has two rows and one house left, and black can reach only three rows."""
    game = by_rows("1\n" * 4 + " ".join("2" * 20) + "\n" + " ".join("2" * 19), players=3)
    names = " ".join(f"{column}{row}" for column in "ABCDEFGH" for row in (10, 11, 12))
    assert decisive_doubts(doubting(game, names, BLUE, BLACK), winners_only=True) == 0


def test_at_its_limit_the_search_keeps_every_doubt_that_it_could_not_rule_out():
    names = " ".join(f"C{row}" for row in range(2, 21))
    assert decisive(doubting(by_rows("1 2"), names, ORANGE, BLUE)) == names


def generated(seed, cards, doubts):
    """A crowded table on which the totals are close, and some players have all their houses."""
    random = Random(seed)
    land = list(hexes.each(BOARD.buildable & hexes.union(hexes.ROWS[5:14])))
    random.shuffle(land)
    counts = [random.choice((SUPPLY - 1, SUPPLY)) for _player in range(3)]
    houses = tuple(hexes.union(land[SUPPLY * player :][:count]) for player, count in enumerate(counts))
    options = Options(lords_empty_sector=random.choice(("pays", "unpaid")))
    game = Record(BOARD, ("orange", "blue", "black"), houses, cards, options, tasks=tuple(TASKS), scouts="forest")
    readings = (None, ORANGE, BLUE, BLACK)
    chosen = random.sample(land, doubts)
    return game._replace(doubts={single: Doubt((random.choice(readings),)) for single in chosen})


def every_table(game):
    """Each combination of readings with its scores, except those that give a player a 41st house."""
    readings = possible_readings(game)
    for chosen in product(*readings.values()):
        table = game
        for single, reading in zip(readings, chosen, strict=True):
            table = settled(table, single, reading)
        if all(own.bit_count() <= SUPPLY for own in table.settlements):
            yield dict(zip(readings, chosen, strict=True)), table, score(table, start_position(table).position)


@pytest.mark.parametrize("label", COUNTS)
def test_a_row_says_if_a_settlement_can_cost_gold_or_change_a_rivals(label):
    """Without `gold_range` and `compares_players` where they apply, the bounds on a total would be wrong."""
    row = CARDS.get(label) or BONUSES.get(label)
    board = from_sections(tuple(section.id for section in SETS["marshlands"].sections))
    random, costs_gold, changes_a_rivals = Random(1), False, False
    for _table in range(24):
        game = Record(board, ("orange", "blue", "black"), (0, 0, 0), scouts="forest")
        site = random.choice(list(hexes.each(random.choice((board.terrain["palace"], board.sites)))))
        near_a_site = hexes.around(hexes.around(site))
        free = list(hexes.each(hexes.around(near_a_site) & board.buildable))
        before = [gold_for(start_position(game).position, player, label) for player in range(3)]
        for single in random.sample(free, len(free)):
            owner = random.choice((0, 0, 1, 2))
            game = game.with_piece((owner, HOUSE), single)
            position = start_position(game).position
            after = [gold_for(position, player, label) for player in range(3)]
            gains = [new - old for new, old in zip(after, before, strict=True)]
            costs_gold |= gains.pop(owner) < 0 or max(gains) > 0
            changes_a_rivals |= any(gains)
            before = after
    assert costs_gold == bool(getattr(row, "gold_range", None))
    assert changes_a_rivals == getattr(row, "compares_players", False)


@pytest.mark.parametrize("card", COUNTED_CARDS)
def test_the_bounds_hold_for_every_card(card):
    for seed in range(3):
        game = generated(seed, (card,), doubts=6)
        tables = [(table, scores) for _chosen, table, scores in every_table(game)]
        holdings = []
        for player in range(3):
            owns = [table.settlements[player] for table, _scores in tables]
            holdings.append(Holding(hexes.BOARD & ~hexes.union(hexes.BOARD & ~own for own in owns), hexes.union(owns)))
        for player in range(3):
            least, most = total_range(game, start_position(game).position, holdings, player)
            assert all(least <= scores[player].total <= most for _table, scores in tables)


@pytest.mark.parametrize(("winners_only", "last_rank"), [(False, 3), (True, 2)])
def test_the_search_agrees_with_scoring_every_combination(winners_only, last_rank):
    with_a_stake = 0
    for seed in range(60):
        game = generated(seed, tuple(Random(seed).sample(COUNTED_CARDS, 2)), doubts=7)
        found = decisive_doubts(game, winners_only=winners_only)
        ranks_by_answers = {}
        for chosen, _table, scores in every_table(game):
            answers = tuple(chosen[single] for single in hexes.each(found))
            ranks_by_answers.setdefault(answers, set()).add(tuple(min(tally.rank, last_rank) for tally in scores))
        assert all(len(ranks) == 1 for ranks in ranks_by_answers.values()), seed
        assert bool(found) == (len(set().union(*ranks_by_answers.values())) > 1), seed
        with_a_stake += bool(found)
    assert 10 < with_a_stake < 50
