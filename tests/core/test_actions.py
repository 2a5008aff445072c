"""Where a settlement may go, and the mistakes that other implementations have shipped. The ground is flowers."""

import pytest

from tests.support import ask, broken, diagram, targets


def holding(tile, picture, **keys):
    """Orange holds the tile from the location at A1."""
    return diagram(picture, locations={"A1": tile}, **keys)


def test_adjacency_counts_settlements_from_earlier_turns():
    game = diagram("G 1 . . G G")
    assert targets(game, terrain="grass") == "A1"
    assert broken(game, "E1", terrain="grass") == "must-be-adjacent"


def test_adjacency_is_not_counted_only_to_this_turns_builds():
    game = diagram("G 1 G G . . G")
    assert targets(game, after="C1", terrain="grass") == "A1 D1"


def test_any_hex_will_do_when_none_is_adjacent():
    assert targets(diagram("1 . G . G"), terrain="grass") == "C1 E1"


@pytest.mark.parametrize(("tile", "letter"), [("farm", "G"), ("oasis", "D")])
def test_farm_and_oasis_do_not_ignore_adjacency(tile, letter):
    game = holding(tile, f"L 1 {letter} . {letter}")
    assert targets(game, tile) == "C1"
    assert broken(game, f"{tile} E1") == "must-be-adjacent"
    assert broken(game, f"{tile} D1") == "wrong-terrain"


def test_oracle_follows_the_card():
    assert targets(holding("oracle", "L 1 C . C"), "oracle", terrain="canyon") == "C1"


def test_tower_pools_all_terrains_of_the_rim():
    game = holding("tower", "L 1 G . D")
    assert targets(game, "tower") == "C1 A2"
    assert broken(game, "tower E1") == "must-be-adjacent"
    assert broken(game, "tower B2") == "tower-not-edge"


def test_paddock_does_not_go_anywhere_within_two_hexes():
    game = holding(
        "paddock",
        """
        L 1 M . .
         2 . . . .
        . . W . .
        """,
    )
    assert targets(game, "paddock", "B1") == "D1 A3"
    assert broken(game, "paddock B1 B2") == "paddock-not-straight"
    assert broken(game, "paddock B1 B3") == "paddock-not-straight"
    assert broken(game, "paddock B1 C3") == "hex-unbuildable"
    assert broken(game, "paddock A2 C2") == "not-own-settlement"


def test_paddock_may_start_from_water():
    assert broken(holding("paddock", "L 1W . . . L"), "paddock B1 D1") is None


def test_barn_uses_the_cards_terrain_and_not_the_settlements():
    game = holding("barn", "L 1G . G D")
    assert targets(game, "barn", "B1", terrain="desert") == "E1"
    assert broken(game, "barn B1 D1", terrain="desert") == "wrong-terrain"


def test_harbor_moves_and_does_not_build():
    position = ask(holding("harbor", "L 1 1 W"), "harbor C1 D1").position
    assert tuple(position.settlements) == diagram("L 1 . 1W").settlements


@pytest.mark.parametrize(("tile", "letter"), [("barn", "G"), ("harbor", "W")])
def test_the_lifted_settlement_is_no_neighbour(tile, letter):
    game = holding(tile, f"L 1 {letter} . {letter}")
    assert targets(game, tile, "B1", terrain="grass" if tile == "barn" else "flowers") == "C1 E1"


def test_a_lifted_settlement_may_go_back_and_may_have_to():
    game = holding("barn", "L 1 1G . G")
    assert targets(game, "barn", "C1", terrain="grass") == "C1"
    assert ask(game, "barn C1 C1", terrain="grass").position.settlements == list(game.settlements)


def test_tavern_line_is_no_shorter_than_three():
    assert broken(holding("tavern", "L 1 1 . ."), "tavern D1") == "tavern-no-line"
    assert broken(holding("tavern", "L 1 1 2 1 ."), "tavern F1") == "tavern-no-line"
    assert targets(holding("tavern", "L 1 1 1 G"), "tavern") == "E1"


def test_tavern_lines_may_slant_but_not_bend():
    straight = """
        L 1 . .
         . 1 . .
        . . 1 .
    """
    bent = """
        L 1 . .
         . 1 . .
        . 1 . .
    """
    assert targets(holding("tavern", straight), "tavern") == "C4"
    assert targets(holding("tavern", bent), "tavern") == ""


@pytest.mark.parametrize(
    ("action", "rule"),
    [
        ("C1", "hex-occupied"),
        ("D1", "hex-unbuildable"),
        ("E1", "hex-unbuildable"),
        ("F1", "hex-unbuildable"),
        ("A1", "hex-unbuildable"),
        ("G1", "wrong-terrain"),
    ],
)
def test_a_hex_that_will_not_do(action, rule):
    assert broken(diagram("L 1 2 M K W G"), action) == rule
