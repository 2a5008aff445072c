"""Each card: the rulebook's examples, and the mistakes that other implementations have shipped."""

import pytest

from kbscore._core.board import hexes
from kbscore._core.validation.assessment import assess
from tests.support import diagram, gold, hex_set, read


def with_counts(*sector_counts, **keys):
    """A game in which each player has these counts in the four sectors."""
    game = diagram(".", players=len(sector_counts), **keys)
    free = [hexes.each(sector) for sector in hexes.SECTORS]
    own = [sum(next(free[sector]) for sector, n in enumerate(counts) for _ in range(n)) for counts in sector_counts]
    return game._replace(settlements=tuple(own))


def test_fishermen_are_not_paid_on_water():
    assert gold(harbor("1W W 1"), "fishermen") == [1, 0]


def harbor(row):
    return diagram(f"{row}\n.\n.\n.\nL", locations={"A5": "harbor"})


def test_occupied_water_counts_for_fishermen():
    assert gold(harbor("1 2W 1"), "fishermen") == [2, 0]


def test_a_settlement_on_water_counts_for_other_cards():
    assert gold(harbor("1W M 2"), "miners") == [1, 1]


def test_castles_are_not_paid_per_settlement():
    game = diagram("""
        . 1 1 . .
         1 K 2 . K
        . 1 . . .
    """)
    assert gold(game, "castles") == [3, 3]


@pytest.mark.parametrize("tile", ["barn", "farm", "harbor", "oasis", "oracle", "paddock", "tavern", "tower", None])
def test_workers_and_merchants_count_castles_and_every_location(tile):
    game = diagram("K 1 1 L", locations={"D1": tile})
    assert gold(game, "workers") == [2, 0]
    assert gold(game, "merchants") == [8, 0]


def test_workers_are_not_paid_twice_for_one_settlement():
    assert gold(diagram("K 1 L"), "workers") == [1, 0]


def test_merchants_need_an_unbroken_chain_of_own_settlements():
    assert gold(diagram("K 1 2 1 L"), "merchants") == [0, 0]


def test_miners_are_not_paid_per_mountain():
    assert gold(diagram("M 1 M . 2"), "miners") == [1, 0]


def test_citizens_are_not_paid_per_settlement():
    assert gold(diagram("1 1 1 1 1 . 2"), "citizens") == [2, 0]


def test_hermits_count_areas_and_discoverers_rows():
    game = diagram("""
        1 1 2 1
         1 . . .
        . . . .
         . . 1 .
    """)
    assert gold(game, "hermits") == [3, 1]
    assert gold(game, "discoverers") == [3, 1]


def test_lords_do_not_skip_second_place_after_a_tie():
    game = diagram(
        """
        1 1 1 1 1 1 1 1
         2 2 2 2 2 2 2 2
        3 3 3 3 3 3
         4 4
        """,
        players=4,
        rules={"lords_empty_sector": "unpaid"},
    )
    assert gold(game, "lords") == [12, 12, 6, 0]


@pytest.mark.parametrize(("setting", "expected"), [("pays", [48, 42]), ("unpaid", [12, 0])])
def test_lords_in_empty_sectors(setting, expected):
    assert gold(diagram("1 1 1 1 1", rules={"lords_empty_sector": setting}), "lords") == expected


def test_rulebook_knights():
    game = diagram("""
        1 1 . 1
         . 1 1 1
        1 . . 1
    """)
    assert gold(game, "knights") == [6, 0]


def test_rulebook_citizens():
    assert gold(diagram("1 1 1 . 1 1 1 1 1 1 1"), "citizens") == [3, 0]


def test_rulebook_farmers():
    assert gold(with_counts((10, 6, 6, 4), (9, 9, 9, 0)), "farmers") == [12, 0]


def test_rulebook_merchants():
    game = read("""
        board: {sections: [barn, harbor, oasis, farm]}
        cards: [merchants]
        players: [orange, blue]
        settlements: {orange: G4 G5 L5 F6 G6 K6 D7 E7 F7 H7 K7 I8 J8 L9}
    """)
    awards = assess(game).scores[0].payments["merchants"]
    assert {award.hexes: award.gold for award in awards if award.gold} == dict.fromkeys(
        map(hex_set, ["G3", "M5", "C7", "H8"]), 4
    )


def test_tied_players_share_a_rank():
    game = diagram("1 1 2 2 3", players=3, cards=["knights"])
    assert [score.rank for score in assess(game).scores] == [1, 1, 3]
