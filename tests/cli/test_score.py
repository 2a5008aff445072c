import csv
import json
from io import StringIO

import pytest
from markdown_it import MarkdownIt
from wcwidth import wcswidth

from tests.support import EXAMPLES, POSITION, SET_UP, SMALL_GAME, example, kbscore


def with_players(*names):
    document = json.loads(example("finished.json"))
    document["settlements"] = dict(zip(names, document["settlements"].values(), strict=False))
    return json.dumps(document | {"players": names})


def only_file(*words):
    (file,) = kbscore("score", *words, "--format", "json").json["files"]
    return file


def test_rows_are_the_cards_in_order_then_the_castles(write):
    run = kbscore("score", write(SMALL_GAME))
    rows = [" ".join(line.split()) for line in run.out.splitlines() if line and not line.startswith("-")]
    assert rows == [
        "orange blue",
        "Fishermen 5 1",
        "Knights 4 4",
        "Merchants 0 0",
        *(f"Castle {hex} 0 0" for hex in ("D4", "P8", "L12", "B18")),
        "Total 9 5",
        "Winner if the game ended now: orange, with 9 gold.",
    ]
    assert run.status == 0 and "[game-unfinished]" in run.err


def test_a_tie_is_a_shared_win(write):
    assert "Winners if the game ended now: orange and blue, with 0 gold each." in kbscore("score", write(SET_UP)).out


@pytest.mark.parametrize("language", ["en", "es"])
@pytest.mark.parametrize(
    "names", [("007", "1", "no", "Iñaki", "李"), tuple(f"{n} {'李' * n}{'x' * 9 * n}" for n in range(1, 6))]
)
def test_five_players_are_aligned_within_80_columns(write, names, language):
    out = kbscore("score", write(with_players(*names)), "--explain", "--all-cards", "--lang", language).out
    table = out.split("\n\n")[1].splitlines()
    assert max(map(wcswidth, out.splitlines())) <= 80
    assert len({wcswidth(line) for line in table[-12:]}) == 1
    if names[0] == "007":
        assert (table[0].split(), wcswidth(table[0])) == (list(names), wcswidth(table[1]))


def test_explain_accounts_for_every_coin(write):
    every_card = "[fishermen, miners, workers, merchants, discoverers, knights, hermits, citizens, lords, farmers]"
    file = only_file(write(example("finished.yaml").replace("[knights, miners, merchants]", every_card)), "--explain")
    for player in file["players"]:
        for card, gold in (player["cards"] | {"castles": player["castles"]}).items():
            assert sum(award["gold"] for award in player["awards"] if award["card"] == card) == gold
    reasons = " ".join(award["reason"] for award in file["players"][0]["awards"])
    assert "The best row is 8, with 9 settlements" in reasons
    assert "G8 is linked to C9." in reasons
    assert "stand on water, and so earn nothing" in reasons
    assert "top left 24, top right 10, bottom left 0, bottom right 6" in reasons
    assert "in the top left sector: orange 24, blue 5, black 0, white 1." in reasons


def test_all_cards_leaves_the_totals_alone():
    plain, full = (only_file(EXAMPLES / "finished.yaml", *flag)["players"] for flag in ((), ("--all-cards",)))
    assert [len(player.pop("all_cards")) for player in full] == [10] * 4
    assert full == plain


@pytest.mark.parametrize(
    ("text", "flags", "scored"),
    [
        (SMALL_GAME.replace("orange: 9", "orange: 8"), (), True),
        (SMALL_GAME.replace("orange: 37", "orange: 36"), (), True),
        (SMALL_GAME.replace("B7]", "A1]"), (), False),
        (SMALL_GAME.replace("B7]", "A1]"), ("--keep-going",), True),
        (POSITION.replace("D7", "D1"), (), False),
    ],
)
def test_which_illegal_files_are_scored(write, text, flags, scored):
    file = only_file(write(text), *flags)
    assert (file["status"], bool(file["players"])) == ("illegal", scored)


def test_a_bad_file_does_not_stop_the_batch(write):
    run = kbscore(
        "score", write("board: [", "a.yaml"), write(SET_UP.replace("cards", "notes: x #"), "b.yaml"), write(SMALL_GAME)
    )
    assert run.status == 2
    assert run.out.startswith("game.yaml\n") and "Total" in run.out
    assert "a.yaml:1: error" in run.err and "b.yaml:1: error: Gold cannot be counted without `cards`." in run.err


def test_csv_has_a_row_for_each_player(write):
    out = kbscore("score", write(SMALL_GAME + "date: 14/03/2026\n"), "--format", "csv").out
    assert out.splitlines() == [
        "path,date,player,fishermen,miners,workers,merchants,discoverers,knights,hermits,citizens,lords,farmers,"
        "castles,total,rank,final",
        "game.yaml,14/03/2026,orange,5,,,0,,4,,,,,0,9,1,false",
        "game.yaml,14/03/2026,blue,1,,,0,,4,,,,,0,5,2,false",
    ]


@pytest.mark.parametrize(("command", "column"), [("score", 2), ("standings", 0)])
def test_csv_names_cannot_run_as_formulas(write, command, column):
    out = kbscore(command, write(with_players("=1+1", "@SUM(A1)", 'a,"b"\nc', "x;-2", "+1")), "--format", "csv").out
    names = {row[column] for row in list(csv.reader(StringIO(out)))[1:]}
    assert names == {"'=1+1", "'@SUM(A1)", 'a,"b"\\nc', "x;'-2", "'+1"}


def test_markdown_shows_names_as_typed(write):
    names = ("a|b", "<img src=x>", "**[x](y)** `z` &amp;", "@team", "http://a.b/c|<d>")
    out = kbscore("score", write(with_players(*names)), "--format", "markdown", "--explain").out
    tokens = MarkdownIt("commonmark").enable("table").parse(out)
    headings = [tokens[number + 1].children for number, token in enumerate(tokens) if token.type == "th_open"]
    assert ["".join(part.content for part in parts) for parts in headings] == ["Gold", *names]
    assert {part.type for parts in headings for part in parts} == {"text", "code_inline"}


@pytest.mark.parametrize(
    "words",
    [
        ("score", "--explain"),
        ("standings",),
        ("show", "--card", "lords"),
        ("moves", "--player", "d", "--terrain", "grass"),
    ],
)
def test_control_characters_in_names_are_escaped(write, monkeypatch, words):
    monkeypatch.setenv("FORCE_COLOR", "1")
    monkeypatch.setenv("NO_COLOR", "1")
    run = kbscore(words[0], write(with_players("\x1b[2J\n\u202e", "b", "c", "d")), *words[1:])
    assert "\\x1b[2J\\n\\u202e" in run.out
    assert "\x1b" not in run.out + run.err
