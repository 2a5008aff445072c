"""`open-doubts` in every command that gives gold, and the questions that `scan` asks on a terminal."""

import os
import select
import subprocess
import sys
from pathlib import Path

import pytest

import kbscore as api
from kbscore._core.board import hexes
from tests.support import ROOT, hex_set, kbscore, read

SET_UP = """\
board: {sections: [tavern, paddock, oasis, farm]}
cards: [discoverers, hermits, farmers]
players: [orange, blue]
settlements: {orange: A1 B1 C1, blue: A9 B9 C9}
"""
MATTERS = SET_UP + "doubts: {A5: [empty, blue], F9: [empty, red]}\n"
HARMLESS = SET_UP + "doubts: {C1: [orange, empty]}\n"
OLDER = "# ? A5: Counted as an empty hex, but it may be a blue house.\n" + SET_UP
TURN = "turns: [orange flowers A2 B2 A3]\n"


def open_doubts(text, write):
    (file,) = kbscore("validate", write(text), "--format", "json").json["files"]
    return [problem for problem in file["problems"] if problem["rule"] == "open-doubts"]


@pytest.mark.parametrize(
    ("text", "severity", "line", "words"),
    [
        (MATTERS, "warning", 5, "Of these, A5 could change a player's rank. No player has red."),
        (HARMLESS, "note", 5, "It cannot change any player's rank."),
        (OLDER, "warning", 1, "It could change a player's rank."),
        (MATTERS.replace("cards", "# cards"), "note", 5, "2 hexes in doubt: A5 and F9."),
        (HARMLESS.replace(" C1,", ","), "note", 5, "For C1, `doubts` starts with something other than"),
    ],
)
def test_only_a_doubt_that_could_change_a_rank_is_a_warning(write, text, severity, line, words):
    (problem,) = open_doubts(text, write)
    assert (problem["severity"], problem["line"]) == (severity, line) and words in problem["message"]
    assert kbscore("validate", write(text), "--strict", "--ignore", "game-unfinished").status == (severity == "warning")
    assert kbscore("validate", write(text), "--strict", "--ignore", "game-unfinished,open-doubts").status == 0
    assert [one.severity for one in api.loads(text).problems if one.rule == "open-doubts"] == [severity]


@pytest.mark.parametrize(
    "command",
    [
        "score",
        "score --format csv",
        "standings",
        "timeline",
        "show",
        "show --output board.svg",
        "moves --gold --player blue --terrain grass",
        "check --player blue --terrain grass A1",
    ],
)
def test_every_command_that_gives_gold_reports_the_doubts(write, command):
    name, *options = command.split()
    ending = "stopped: true\n" if name == "standings" else ""
    run = kbscore(name, write(HARMLESS + TURN + ending), *options)
    assert run.err.count("[open-doubts]") == 1


def test_reconstruct_reports_the_doubts_that_remain_beside_its_score(write):
    before = write(HARMLESS, "1.yaml")
    after = write(HARMLESS.replace("A1 B1", "A1 B1 A2 B2 A3"), "2.yaml")
    run = kbscore("reconstruct", before, after, "--output", "log.yaml")
    assert "Total" in run.out and run.err.count("[open-doubts]") == 1


def test_the_league_page_and_the_picture_show_the_doubts(write):
    path = write(MATTERS + "stopped: true\n")
    kbscore("standings", path, "--output", "league.html")
    kbscore("show", path, "--output", "board.svg")
    for name in ("league.html", "board.svg"):
        assert "The photo left 2 hexes in doubt" in Path(name).read_text(encoding="utf-8")


def test_a_turn_on_the_hex_settles_a_doubt_and_undo_opens_it_again(write):
    path = Path(write(SET_UP + "doubts: {A2: [empty, blue]}\n"))
    assert kbscore("play", path, "orange", "flowers", "A2").status == 0
    assert "[open-doubts]" not in kbscore("score", path).err
    kbscore("play", path, "--undo")
    assert "[open-doubts]" in kbscore("score", path).err


SCAN = """
import sys
from kbscore._cli.commands import scan
from kbscore._cli.main import main
from kbscore._core.doubts.by_colour import doubts_by_colour
from kbscore._core.photo.result import ScanResult, SeenTable, house
from kbscore._core.board import hexes
from tests.support import read

game, colours = read(sys.argv[1]), ("orange", "blue")
houses = dict(zip(map(house, colours), game.settlements))
seen = SeenTable(game.board, houses, tuple(doubts_by_colour(game, colours)), colours, ())
scan._scan = lambda *arguments: ScanResult(game, seen)
sys.exit(main(["scan", "photo.jpg", *sys.argv[2:]]))
"""
"""`kbscore scan`, with a given game in the place of the photo reader."""
THREE = SET_UP + "doubts: {C1: [orange, empty], A5: [empty, blue], A7: [empty, orange]}\n"


def scan_on_a_terminal(keys, *options, pipe=None, game=THREE):
    """Press one of these keys at each question, and return the output. The stream named by `pipe` is no terminal."""
    pty = pytest.importorskip("pty")
    termios = pytest.importorskip("termios")
    screen, terminal = pty.openpty()
    streams = {"stdin": terminal, "stdout": terminal, "stderr": terminal} | ({pipe: subprocess.PIPE} if pipe else {})
    command = [sys.executable, "-c", SCAN, game, *map(str, options)]
    output, pressed = "", 0
    with subprocess.Popen(command, cwd=ROOT, **streams) as process:
        try:
            for _wait in range(1200):
                if select.select([screen], [], [], 0.05)[0]:
                    output += os.read(screen, 65536).decode(errors="replace")
                elif process.poll() is not None:
                    break
                waits_for_a_key = not termios.tcgetattr(terminal)[3] & termios.ICANON
                if waits_for_a_key and output.count("What stands on") > pressed:
                    os.write(screen, keys[pressed].encode())
                    pressed += 1
        finally:
            process.kill()
            os.close(screen)
            os.close(terminal)
    assert (process.returncode, pressed) == (0, len(keys)), output
    return output


def test_scan_asks_about_the_doubts_that_matter_and_saves_the_answers(tmp_path):
    output = scan_on_a_terminal("21", tmp_path / "game.yaml")
    game = read((tmp_path / "game.yaml").read_text())
    assert (game.settlements[1], list(game.doubts)) == (hex_set("A5 A9 B9 C9"), [hex_set("C1")])
    assert "What stands on C1?" not in output and "blue" in output.rpartition("Leading")[2]


@pytest.mark.parametrize(("keys", "left"), [("ss", 3), (["2\r", "s"], 2), ("q", 3), ("2\x03", 2)])
def test_skipping_or_stopping_keeps_the_doubts_and_the_answers_so_far(tmp_path, keys, left):
    assert "[open-doubts]" in scan_on_a_terminal(keys, tmp_path / "game.json")
    assert len(read((tmp_path / "game.json").read_text()).doubts) == left


def test_an_answer_that_makes_a_41st_house_is_refused_and_the_hex_is_asked_again(tmp_path):
    forty = hexes.names(read(THREE).board.buildable & hexes.union(hexes.ROWS[12:]))[:40]
    game = SET_UP.replace("A9 B9 C9", " ".join(forty)).replace("B1 C1", "A3 A5 A7")  # Both have 8 gold.
    game += "doubts: {A9: [empty, orange]}"
    output = scan_on_a_terminal("3q", tmp_path / "game.yaml", game=game)
    assert "more of those pieces than the box has" in " ".join(output.split())
    assert read((tmp_path / "game.yaml").read_text()) == read(game)


@pytest.mark.parametrize(("pipe", "options"), [("stdin", ()), ("stdout", ()), (None, ("--format", "json"))])
def test_scan_never_asks_in_a_pipe_or_with_json(pipe, options):
    assert "open-doubts" in scan_on_a_terminal("", *options, pipe=pipe)
