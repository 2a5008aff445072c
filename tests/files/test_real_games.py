"""Turns on one line, lists without brackets, faults that stood, and games of totals alone."""

import pytest

from kbscore._core.validation.assessment import assess
from kbscore._files.read.game import read_data
from kbscore._files.write.edit_in_place import revise
from tests.support import POSITION, SET_UP, example, faults, read


def log(*turns, start=SET_UP):
    return start + "turns:\n" + "".join(f"  - {turn}\n" for turn in turns)


def findings(text):
    return [
        (problem.rule, problem.turn) for problem in assess(read(text)).findings if problem.rule != "game-unfinished"
    ]


@pytest.mark.parametrize(
    "line",
    ["orange flowers B5 A5 B7", "flowers B5 A5 B7", "B5 A5 B7", "ORANGE b5, a5, b7", "naranja flores B5 A5 B7"],
)
def test_a_turn_on_one_line_is_the_same_turn(line):
    assert read(log(line)) == read(log("{player: orange, terrain: flowers, actions: [B5, A5, B7]}"))


def test_the_card_is_that_of_the_first_build_and_not_of_a_tile():
    assert read(log("oasis L1 B5 A5 B7")).turns[0].terrain == "flowers"


@pytest.mark.parametrize(
    ("players", "line", "player", "terrain"),
    [
        ("[red, red two]", "red two grass B5", 1, "grass"),
        ("[red, red two]", "red grass B5", 0, "grass"),
        ("[blue, forest]", "forest B5", 1, "flowers"),
        ("[blue, B7]", "B7 B5", 1, "flowers"),
        ("[blue, farm]", "farm desert farm B5", 1, "desert"),
    ],
)
def test_the_longest_name_is_the_player_whatever_else_it_means(players, line, player, terrain):
    assert read(log(line, start=SET_UP.replace("[orange, blue]", players))).turns[0][:2] == (player, terrain)


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("orange farm C4", "Name the card"),
        ("orange B5 redraw grass C4", "Name the card"),
        ("orange fl B5 A5 B7", "Did you mean flowers?"),
        ("ornage flowers B5 A5 B7", "Did you mean orange?"),
        ("orange flowers B5 A55", "off the board"),
        ("[B5, A5]", "Each entry"),
        ("B5 A5 B7 stands", "write the turn with keys"),
        ("B5 grass A5", "comes before its actions"),
    ],
)
def test_an_error_in_a_one_line_turn_gives_the_line_and_a_fix(line, words):
    [(number, _rule, message)] = faults(log("B5 A5 B7", line))
    assert (number, words in message) == (7, True)


def test_a_line_after_a_position_names_its_player():
    assert "must say whose it is" in faults(log("B5 A5 B7", start=POSITION))[0][2]


def test_lists_need_no_brackets():
    bare = "board: {sections: tavern paddock oasis farm}\ncards: fishermen, knights merchants\nplayers: orange blue\n"
    assert read(bare) == read(SET_UP)


@pytest.mark.parametrize(
    ("text", "players"),
    [
        ("Red One, Blue", ("Red One", "Blue")),
        ("أحمر، أزرق", ("أحمر", "أزرق")),
        ("one two three", ("one", "two", "three")),
        ("Red Blue White", ("Red", "Blue", "White")),
        ("One (red) Two (blue)", ("One (red)", "Two (blue)")),
        ("One Two Three\nresult: {One: 0, Two: 0, Three: 0}", ("One", "Two", "Three")),
    ],
)
def test_players_without_brackets(text, players):
    assert read(SET_UP.replace("[orange, blue]", text)).players == players


def test_names_that_might_run_together_are_refused():
    [(line, _rule, message)] = faults(SET_UP.replace("[orange, blue]", "Red One Blue"))
    assert (line, "put commas between them" in message) == (4, True)


def test_a_fault_that_stood_is_played_as_when_keeping_going():
    turns = ("{terrain: flowers, actions: B5 A5 B7%s}", "grass L15 M15 L16")
    stood = assess(read(log(turns[0] % ", stands: nobody noticed", turns[1])))
    kept_going = assess(read(log(turns[0] % "", turns[1])), keep_going=True)
    assert stood.replay.position.settlements == kept_going.replay.position.settlements
    assert [p.cause.fault.rule for p in stood.findings if p.rule == "let-stand"] == [
        p.rule for p in kept_going.findings if p.severity == "error"
    ][:1]


@pytest.mark.parametrize(
    ("turns", "expected"),
    [
        (["{terrain: flowers, actions: B5 A5, stands: true}", "desert"], [("let-stand", 1)]),
        (["flowers B5 A5", "{terrain: desert, stands: true}"], [("build-count", 1)]),
        (["{terrain: flowers, actions: B5 A5 A6, stands: yes}"], [("nothing-to-let-stand", 1)]),
        (["{terrain: flowers, actions: B5 A5 L15, stands: false}"], [("wrong-terrain", 1)]),
        (["{player: blue, terrain: flowers, actions: B5 A5 A6, stands: true}"], [("let-stand", 1)]),
    ],
)
def test_stands_excuses_only_its_own_turn(turns, expected):
    assert findings(log(*turns)) == expected


def test_a_last_turn_that_was_let_stand_short_ends_the_game():
    game = read(example("game.yaml"))._replace(result={})
    last = game.turns[-1]
    short = last._replace(actions=tuple(action for action in last.actions if not action.tile)[:1])
    assert not assess(game.with_last_turn(short)).final
    stood = assess(game.with_last_turn(short._replace(stands=True)))
    assert (stood.final, [problem.rule for problem in stood.findings]) == (True, ["let-stand"])


@pytest.mark.parametrize(
    ("rest", "words"),
    [
        ("result: {orange: 3}", 'no total for "blue"'),
        ("", "`board` is missing"),
        ("result: {orange: 3, blue: 2}\ncards: [lords]\nsettlements: {orange: B5}", "`board` is missing"),
    ],
)
def test_a_file_without_a_board_needs_every_total(rest, words):
    [(_line, _rule, message)] = faults(f"players: [orange, blue]\n{rest}\n")
    assert words in message


def test_few_settlements_is_noted_unless_the_supply_confirms_it():
    text = SET_UP.replace("sections: [tavern, paddock, oasis, farm]", f"map: {['G' * 20] * 20}")
    text += "settlements:\n  blue: T1\n  orange: " + " ".join(f"{c}{row}" for c in "AB" for row in range(1, 21)) + "\n"
    assert findings(text) == [("few-settlements", None)]
    assert findings(text + "supply: {blue: 39}\n") == []


def test_saving_keeps_each_turn_in_its_style():
    text = log("B5 A5 B7  # first", "player: blue\n    terrain: grass\n    actions: [L15]")
    file = read_data(text.encode())
    longer = read(log("B5 A5 B7 farm C4", "grass L15 M15"))
    assert revise(file, longer).endswith(
        "  - orange flowers B5 A5 B7 farm C4  # first\n  - player: blue\n    terrain: grass\n    actions: [L15, M15]\n"
    )
