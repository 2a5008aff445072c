"""A league's season: who is who, which games count, and the tables and the page."""

import json
from datetime import date, time
from html.parser import HTMLParser
from itertools import combinations
from pathlib import Path

import pytest
from jsonschema import validate
from openskill.models import PlackettLuce

from kbscore._language.dates import readings, time_of
from tests.support import EXAMPLES, ROOT, example, kbscore


@pytest.fixture
def season(write):
    def season(*games):
        """Each is a game's totals, and perhaps its date."""
        for number, game in enumerate(games):
            when = {"date": game.pop("date")} if "date" in game else {}
            write(json.dumps({"players": list(game), "result": game, **when}), f"games/{number}.json")
        return "games"

    return season


def standings(*words):
    document = kbscore("standings", *words, "--format", "json").json
    validate(
        document,
        json.loads((ROOT / "schemas/output.schema.json").read_text()) | {"anyOf": [{"$ref": "#/$defs/standings"}]},
    )
    return document


def games_played(*words):
    return {row["name"]: row["games"] for row in standings(*words)["players"]}


def test_totals_alone_are_a_finished_game(write):
    name = write("players: red blue\ncards: lords\nresult: {red: 61, blue: 0}\n")
    [file] = kbscore("score", name, "--all-cards", "--format", "json").json["files"]
    assert (file["final"], [problem["rule"] for problem in file["problems"]]) == (True, ["totals-only"])
    assert [(p["cards"], p["all_cards"], p["castles"], p["extras"], p["total"]) for p in file["players"]] == [
        ({}, {}, 0, {"claimed": gold}, gold) for gold in (61, 0)
    ]
    assert kbscore("validate", "--strict", name).status == 0
    for words in (["show"], ["moves"], ["check", "A1"], ["play", "A1"]):
        run = kbscore(words[0], name, *words[1:])
        assert (run.status, "only the totals" in run.err) == (2, True)


def test_a_finished_game_without_cards_is_noted(write):
    name = write("".join(line for line in example("finished.yaml").splitlines(True) if not line.startswith("cards")))
    run = kbscore("validate", "--strict", name)
    assert (run.status, "[cards-missing]" in run.err) == (0, True)


def test_spellings_are_one_player_unless_they_share_a_game(season):
    games = season(
        {"One (red)": 1, "D'Or": 2},
        {"ONE\u200f": 1, "d’or (blue)": 2},
        {"Two (red)": 1, "Two (blue)": 2},
        {"two (red)": 1, "One": 2},
    )
    assert games_played(games) == {"One": 3, "D'Or": 2, "Two (red)": 2, "Two (blue)": 1}
    assert "Two (red) and Two (blue) count as different players" in kbscore("standings", games).err


def test_a_roster_joins_names_and_warns_of_missing_ones(season, write):
    games = season({"R": 1, "Blue": 2}, {"rojo (white)": 1, "Bleu": 2})
    roster = write("Red: [R, Rojo]\nBlue:\n", "games/roster.yaml")
    assert games_played(games, "--roster", roster) == {"Red": 2, "Blue": 1, "Bleu": 1}
    run = kbscore("standings", games, "--roster", roster)
    assert (run.status, run.err.count("[not-in-roster]"), 'Did you mean "Blue"?' in run.err) == (0, 1, True)


def test_a_roster_cannot_join_two_who_sat_at_one_table(season, write):
    assert games_played(season({"R": 1, "Red": 2}, {"Rojo": 1, "B": 2}), "--roster", write("Red: [R, Rojo]")) == {
        "R": 1,
        "Red": 2,
        "B": 1,
    }


@pytest.mark.parametrize(
    ("text", "said"), [("- Red", ":1: error: A roster has"), ("Red: R\nRose: [r]", ':2: error: "r" is listed for both')]
)
def test_a_bad_roster_is_an_error(season, write, text, said):
    run = kbscore("standings", season({"R": 1, "B": 2}), "--roster", write(text))
    assert (run.status, said in run.err) == (2, True)


@pytest.mark.parametrize(
    "text",
    ["2026-03-14", "2026/3/14 20:30", "2026-03-14T23:30:00-05:00", "14.03.2026", "3/14/2026", "14 March 2026",
     "Saturday, March 14th, 2026", "sábado, 14 de marzo de 2026, a las 19:30", "14-Mar-2026", "19:30 14/03/2026",
     "Mar 14, 2026, 7:30 p.m."],
)  # fmt: skip
def test_a_date_with_one_reading(text):
    assert readings(text) == [date(2026, 3, 14)]


@pytest.mark.parametrize(
    ("text", "count"),
    [
        ("03/04/2026", 2),
        ("14/03/26", 2),
        ("week 3", 0),
        ("Woche 3 March 2026", 0),
        ("Season 2026, week 3, game 2", 0),
        ("March 2026 game 2", 0),
        ("2026-02-30", 0),
        ("March 2026", 0),
        ("Week 3, March 2026", 0),
        ("week 3 March 2026", 0),
        ("Semana 3 de marzo de 2026", 0),
        ("Jornada 3ª, marzo 2026", 0),
        ("Cup 3 - March 2026", 0),
        ("W3 March 2026", 0),
        ("#3 March 2026", 0),
        ("nº 3 marzo 2026", 0),
        ("March 2026 - 2", 0),
        ("2026-03 (2)", 0),
        ("Season 14, 3/2026", 0),
    ],
)
def test_a_date_with_several_or_none(text, count):
    assert len(readings(text)) == count


def test_a_period_includes_both_ends_and_reports_unclear_dates(season):
    days = ("2026-02-28", "1 March 2026", "31/03/2026", "2026-04-01", "03/04/2026")
    games = season(*({"red": 1, "blue": 2, "date": day} for day in days), {"red": 1, "blue": 2})
    period = (games, "--since", "2026-03-01", "--until", "2026-03-31")
    assert [file["counted"] for file in standings(*period)["files"]] == [False, True, True, False, False, False]
    assert kbscore("standings", *period).err.count("[date-unclear]") == 2
    assert kbscore("standings", games, "--since", "03/04/2026").status == 2


@pytest.mark.parametrize(
    "text", ["2026-03-14 19:30", "2026-03-14T19:30:00Z", "14 March 2026, 7:30 p. m.", "7:30pm 3/14/2026"]
)
def test_the_time_of_day_is_read(text):
    assert time_of(text) == time(19, 30)


def ratings(games):
    return {row["name"]: row["rating"] for row in standings(games, "--rating")["ratings"]}


def test_games_are_rated_by_day_then_time_then_natural_name(write):
    in_order = [
        ("z.yaml", None),
        ("y.yaml", "6 March 2026 23:00"),
        ("a.yaml", "2026-03-07"),
        ("a-2.yaml", "2026-03-07"),
        ("A-10.yaml", "2026-03-07"),
        ("c.yaml", "2026-03-07 9:15"),
        ("b.yaml", "2026-03-07 1pm"),
    ]
    model = PlackettLuce()
    expected = {"red": model.rating()}
    for number, (name, day) in enumerate(in_order):
        other = f"blue {number}"
        game = {"players": ["red", other], "result": {"red": 2, other: 1}, "date": day}
        write(json.dumps(game), f"games/{name}")
        [expected["red"]], [expected[other]] = model.rate([[expected["red"]], [model.rating()]])
    assert ratings("games") == pytest.approx({name: rating.ordinal() for name, rating in expected.items()})


@pytest.mark.parametrize(
    "totals", [(60, 60, 50, 40, 30), (60, 60, 60, 40, 30), (60, 50, 50, 50, 30), (9, 9, 5, 5), (9, 5, 5)]
)
def test_a_better_rank_gains_more_and_tied_players_gain_the_same(season, totals):
    gold = dict(zip(["orange", "blue", "black", "white", "red"], totals, strict=False))
    rated = ratings(season(dict(gold)))
    for one, other in combinations(gold, 2):
        if gold[one] == gold[other]:
            assert rated[one] == pytest.approx(rated[other])
        else:
            assert rated[one] > rated[other]


def test_two_tied_players_get_the_mean_of_winning_and_losing(season):
    model = PlackettLuce()
    [winner], [loser] = model.rate([[model.rating()], [model.rating()]])
    assert ratings(season({"red": 5, "blue": 5}))["red"] == pytest.approx((winner.ordinal() + loser.ordinal()) / 2)


def test_the_roster_is_searched_for_a_limited_number_of_missing_names(season, write, monkeypatch):
    searched = []
    monkeypatch.setattr("kbscore._league.warnings.nearest", lambda name, _roster: searched.append(name))
    games = season(*({"Red": 1, "Blue": 2, f"white {number}": 3} for number in range(150)))
    run = kbscore("standings", games, "--roster", write("Red: []"))
    assert (run.err.count("[not-in-roster]"), len(searched), searched.count("Blue")) == (300, 100, 1)


def test_head_to_head_counts_who_finished_ahead(season):
    games = season({"red": 5, "blue": 5, "white": 9}, {"red": 3, "blue": 2})
    pairs = {
        (row["name"], row["opponent"]): list(row.values())[2:]
        for row in standings(games, "--head-to-head")["head_to_head"]
    }
    assert (pairs["red", "blue"], pairs["blue", "red"], len(pairs)) == ([2, 1, 1, 0], [2, 0, 1, 1], 6)


def test_gold_by_card_is_the_mean_over_the_games_that_had_it():
    paid = {}
    for file in kbscore("score", EXAMPLES / "league", "--format", "json").json["files"]:
        for player in file["players"]:
            for card, gold in player["cards"].items():
                paid.setdefault((player["name"], card), []).append(gold)
    rows = standings(EXAMPLES / "league", "--by-card")["by_card"]
    assert {(r["name"], r["card"]): r["mean_gold"] for r in rows} == {k: sum(g) / len(g) for k, g in paid.items()}


class Page(HTMLParser):
    def __init__(self, text):
        super().__init__()
        self.tags, self.texts = [], []
        self.feed(text)

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, dict(attributes)))

    def handle_data(self, text):
        self.texts.append(text)


def test_the_page_is_self_contained_and_keeps_text_as_text(season):
    hostile = "<script>{{ 7*7 }}\"'"
    games = season({hostile: 1, "blue": 2, "date": "<img src=x>"})
    assert (
        kbscore("standings", games, EXAMPLES / "league", EXAMPLES / "expansions", "--output", "league.html").status == 0
    )
    page = Page(Path("league.html").read_text(encoding="utf-8"))
    ids = [attributes["id"] for _tag, attributes in page.tags if "id" in attributes]
    assert hostile in page.texts and not {"script", "img", "link"} & {tag for tag, _ in page.tags}
    assert len(ids) == len(set(ids))
    assert {attributes["href"] for _tag, attributes in page.tags if "href" in attributes} <= {f"#{id}" for id in ids}
    assert sum(attributes.get("href") == "#frame" for _tag, attributes in page.tags) == 8


@pytest.mark.parametrize("command", ["score", "standings"])
def test_the_output_suffix_sets_the_format_and_a_game_is_never_overwritten(season, command):
    games = season({"red": 1, "blue": 2})
    printed = kbscore(command, games, "--format", "csv").out
    assert kbscore(command, games, "--output", "table.csv").out == ""
    assert Path("table.csv").read_bytes() == b"\xef\xbb\xbf" + printed.encode()
    assert [kbscore(command, games, "--output", "games/table.json").status for _ in range(2)] == [0, 0]
    assert [kbscore(command, games, "--output", name).status for name in ("games/0.json", "x.pdf", "no/x.csv")] == [
        2
    ] * 3


def test_output_keeps_input_files_and_an_earlier_report(season, write):
    games, kept = (
        season({"red": 1, "blue": 2}),
        {"typo.json": '{"playres": []}', "r.json": "{}", "g.txt": example("game.yaml"), "l.html": "old"},
    )
    for name, text in kept.items():
        write(text, name)
    for call in (
        f"score {games} -o typo.json",
        f"standings {games} --roster r.json -o r.json",
        "timeline g.txt -o g.txt",
        "standings none -o l.html",
    ):
        assert kbscore(*call.split()).status == 2
    assert {name: Path(name).read_text() for name in kept} == kept


def test_players_whom_the_order_cannot_separate_share_a_place(season):
    games = season({"red": 5, "blue": 5, "black": 4, "white": 1})
    assert [row["place"] for row in standings(games)["players"]] == [1, 1, 3, 4]
    assert [row["place"] for row in standings(games, "--points", "5,3")["players"]] == [1, 1, 3, 4]
    text = kbscore("standings", games).out
    assert [line.split()[:2] for line in text.splitlines() if line[:1].isdigit()][:3] == [
        ["1=", "blue"],
        ["1=", "red"],
        ["3", "black"],
    ]
    assert "then by mean gold. A place with = is shared." in text
    assert '<span class="place">1=</span>' in kbscore("standings", games, "--format", "html").out
    assert "place" not in kbscore("standings", games, "--format", "csv").out


def test_a_signed_result_that_was_miscounted_stands_with_the_difference_under_earned(write):
    table = example("league/week1.yaml").partition("result:")[0]
    signed = table + "result: {orange: 50, blue: 51, black: 33, white: 46}\n"
    assert kbscore("standings", write(signed)).status == 1
    first, *_others = standings(write(signed + "earned: {orange: {miscount: -2}}\n"))["players"]
    assert (first["name"], first["wins"]) == ("blue", 1)
