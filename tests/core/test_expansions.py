"""The Big Box. The tests named after the rulebook restate its worked examples on small maps."""

import pytest

from kbscore._core.board import hexes
from kbscore._core.game.unanswerable import Unanswerable
from kbscore._core.validation.assessment import assess
from tests.support import ask, broken, diagram, gold, hex_set, targets


def earned(game, actions, **question):
    return sum(entry.payment.gold for entry in ask(game, actions, **question).position.ledger)


def errors(game, **how):
    return [(problem.rule, problem.action) for problem in assess(game, **how).findings if problem.severity == "error"]


@pytest.mark.parametrize(("builds", "paid"), [("B2 C2 D2", 2), ("B2 B1 C3", 2), ("B2 C2 C3", 0), ("B2 C2", 0)])
def test_rulebook_families(builds, paid):
    assert earned(diagram(".", cards=["families"]), builds) == paid


@pytest.mark.parametrize(("builds", "paid"), [("B1 C1 D1", 2), ("D1 C1 B1", 0)])
def test_rulebook_shepherds_depend_on_the_order(builds, paid):
    assert earned(diagram("F F F F", ground="G", cards=["shepherds"]), builds) == paid


def test_rulebook_ambassadors():
    assert earned(diagram("2 2", cards=["ambassadors"]), "A2 A3 B2") == 2


def test_rulebook_quarry():
    game = diagram("L 1 D D D D . D", locations={"A1": "quarry"})
    assert broken(game, "C1 D1 E1 quarry F1", terrain="desert") is None
    assert broken(game, "C1 D1 E1 quarry F1 quarry H1", terrain="desert") == "must-touch"


def test_rulebook_caravan():
    game = diagram(". . . . . 1 L\n . . 2 . W\n. . M 1 . . K\n . . . .\n. . . . W\n . W", locations={"G1": "caravan"})
    assert targets(game, "caravan", "D3") == "E1 F3 D4 C5"


def test_rulebook_donation():
    game = diagram("1", tiles={"orange": ["donation-flowers"]})
    assert broken(game, "B1 C1 D1 donation E1 donation F1 donation G1") is None
    assert broken(game, "donation B1 donation C1 D1") == "tile-unfinished"


def test_rulebook_resettlement():
    game = diagram(
        "1 . . . N . 1 . L", locations={"I1": "farm"}, nomads={"E1": "sword"}, tiles={"orange": ["resettlement"]}
    )
    after = ask(game, "resettlement A1-B1-C1-D1 resettlement G1-H1").position
    assert (after.nomad_tiles[0], after.held[0], after.nomads) == (("sword",), hex_set("I1"), {})
    assert broken(game, "resettlement A1-B1-C1-D1 resettlement G1-H1-H2") == "tile-already-used"


def test_rulebook_outpost():
    game = diagram("1", tiles={"orange": ["outpost"]})
    assert [broken(game, turn) for turn in ("B1 C1 outpost T20", "B1 C1 T20")] == [None, "must-be-adjacent"]


def test_rulebook_warriors():
    game = diagram("L 1\n . . . . . 2", locations={"A1": "barracks"}, pieces={"orange": {"warriors": "E2"}})
    assert [broken(game, turn) for turn in ("D2", "barracks off E2 D2")] == ["hex-blocked", "must-be-adjacent"]
    assert broken(game, "barracks off E2 C1 D1 D2") is None


def test_rulebook_wagon_and_ship():
    locations, pieces = {"A1": "wagon", "A3": "lighthouse"}, {"orange": {"wagon": "B1", "ship": "B3"}}
    game = diagram("L . M . . .\n 1\nL W W W W W", locations=locations, pieces=pieces)
    assert broken(game, "wagon B1-C1-D1-E1 lighthouse B3-C3-D3-E3 F1") is None
    assert broken(game, "lighthouse B3-C3-D3-E3-F3") == "tile-already-used"


def test_rulebook_city_hall():
    game = diagram("L 1", locations={"A1": "city-hall"}, cards=["ambassadors"])
    assert ask(game, "city-hall C3").position.settlements[0].bit_count() == 8
    assert [broken(game, f"city-hall {at}") for at in ("B2", "E5")] == ["city-hall-no-room", "must-touch"]


def test_rulebook_capitol():
    game = diagram("1 1 . . 2\n . . . 1\n1 . K 1 . 1", markers={"capitols": "C3"})
    assert (gold(game, "capitol"), gold(game, "castles")) == ([4, 0], [0, 0])


def test_rulebook_caves():
    game = diagram("M 1 . . . M . . 1", markers={"caves": "A1 F1"})
    assert targets(game, "cave", "B1") == "B1 E1 G1 A2 E2 F2"
    assert [broken(game, turn) for turn in ("cave I1 G1", "cave B1 E1 cave E1 G1")] == [
        "cave-not-adjacent",
        "tile-already-used",
    ]


@pytest.mark.parametrize(
    ("task", "paid", "met", "missed"),
    [
        ("home-country", 5, "D1 E1", "D1"),
        ("fortress", 6, "B2 A2 C2 B1 C1 B3 C3", "A2 C2 B1 C1 B3 C3"),
        ("road", 7, "A1 A2 B3 B4 C5 C6 D7", "A9 B9 C9 D9 E9 F9 G9"),
        ("place-of-refuge", 8, "G2 I2 H1 I1 H3 I3", "G2 I2 H1 I1 H3"),
        ("advance", 9, "A1 A3 A5 A7 A9 A11 A20", "A1 A3 A5 A7 A9 A11 B20"),
        ("compass-points", 10, "A1 T20", "A1 T19"),
    ],
)
def test_rulebook_tasks(task, paid, met, missed):
    game = diagram(". . . G G\n . . . . . . . N")
    assert [gold(game._replace(settlements=(hex_set(own), 0)), task)[0] for own in (met, missed)] == [paid, 0]


def test_a_nomad_tile_works_in_the_next_turn_only():
    turns = ["A1 A2 A3", "T1 T2 T3", "A4 A5 A6", "T4 T5 T6"]

    def played(number):
        log = [f"{actions} outpost" if n == number else actions for n, actions in enumerate([*turns, "A7 A8 A9"])]
        return errors(
            diagram(". N", nomads={"B1": "outpost"}, turns=[{"terrain": "flowers", "actions": a} for a in log])
        )

    assert [played(number) for number in (0, 2, 4)] == [[("tile-not-ready", 4)], [], [("tile-not-held", 4)]]


def test_treasure_pays_at_once_and_a_sword_returns_a_house():
    game = diagram("1 . N 2", nomads={"C1": "treasure"}, tiles={"orange": ["sword"]})
    after = ask(game, "sword D1 B1").position
    assert (after.supply, earned(game, "B1")) == ([38, 40], 3)


def test_a_mountain_under_a_house_is_not_beside_it():
    assert gold(diagram("1M M 1 N"), "miners") == [1, 0]


@pytest.mark.parametrize(
    "keys",
    [
        {"walls": "A1"},
        {"walls": "B1"},
        {"walls": " ".join(hexes.names(hexes.ROWS[5] | hexes.ROWS[6]))},
        {"pieces": {"blue": {"warriors": "E5 G5 I5"}}},
        {"pieces": {"blue": {"city-hall": "T5"}}},
        {"pieces": {"blue": {"ship": "B1"}}},
        {"markers": {"capitols": "B1"}},
        {"nomads": {"C1": "sword"}},
    ],
    ids=lambda keys: str(keys)[:40],
)
def test_impossible_positions(keys):
    assert {rule for rule, _action in errors(diagram("1 M", **keys))} == {"impossible-position"}


def test_an_illegal_piece_stands_when_play_goes_on_unless_it_has_no_room():
    turn = {"player": "orange", "terrain": "flowers", "actions": "city-hall T9 city-hall K9 quarry A9 sword A1"}
    position = assess(diagram("1", turns=[turn]), keep_going=True).replay.position
    assert {piece.id: some.bit_count() for piece, some in position.pieces.items()} == {"city-hall": 7, "wall": 1}


def test_what_is_gone_cannot_be_taken_back():
    game = diagram("L 1", locations={"A1": "wagon"}, pieces={"orange": {"wagon": "E1"}})
    assert ask(game, placed="wagon B2-C1-D1-E1").legal
    for action in ("wagon off C5", "sword C5"):
        with pytest.raises(Unanswerable, match="gone"):
            ask(game, placed=action)
