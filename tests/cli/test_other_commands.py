"""`new`, `rules`, and what every command shares: usage errors, streams and exit statuses."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from kbscore import __version__
from kbscore._files.read.game import read_path
from tests.support import EXAMPLES, KBSCORE, SMALL_GAME, example, kbscore, process, read


@pytest.mark.parametrize("language", ["en", "es"])
@pytest.mark.parametrize("name", ["game.yaml", "game.json"])
def test_a_new_file_is_valid_as_it_is(write, name, language):
    assert kbscore("new", name, "--random", "--players", "5", "--lang", language).status == 0
    assert kbscore("score", name).status == 0
    assert all(key in Path(name).read_text(encoding="utf-8") for key in ("format", "duplicate_tiles"))


def test_new_takes_a_set_up_and_its_grid_can_be_filled_in():
    text = kbscore("new", "--sections", "barn,puerto,tower,oracle", "--rotated", "barn", "--players", "007,no").out
    game = read(text.replace("  01| T", "  01| 2"))
    assert (game.board.sections, game.board.rotated) == (("barn", "harbor", "tower", "oracle"), {"barn"})
    assert (game.players, game.settlements) == (("007", "no"), (0, 1))


def test_a_seed_repeats_the_draw():
    drawn = [read(kbscore("new", "--random", "--seed", seed).out) for seed in (1, 1, 2)]
    assert drawn[0] == drawn[1] != drawn[2]


def test_new_never_overwrites(write):
    run = kbscore("new", write("mine"))
    assert (run.status, [path.read_text() for path in Path().iterdir()]) == (2, ["mine"])


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("Knight", "Only one row"),
        ("ties", "share the win"),
        ("set-up", "oldest player"),
        ("end", "40th"),
        ("rulings", "silent or unclear"),
        ("potrero", "exactly two"),
        ("must-be-adjacent", "again for each settlement"),
    ],
)
def test_rules(name, words):
    assert words in " ".join(kbscore("rules", name).out.split())
    assert words in " ".join(kbscore("rules").out.split())


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["scor"], "Did you mean 'score'?"),
        (["score"], "Missing argument 'PATH...'"),
        (["score", "x", "--explian"], "Possible options: --explain"),
        (["score", "x", "--format", "xml"], "'table', 'markdown', 'csv', 'json'"),
        (["score", "x", "--format"], "'--format' requires an argument"),
        (["score", "x", "--explain=1"], "'--explain' does not take a value"),
        (["validate", "x", "--jobs", "0"], "x>=1"),
        (["show", "x", "y"], "unexpected extra argument"),
        (["show", "x", "--card", "nights"], "Did you mean knights?"),
        (["show", "x", "--output", "x.png"], "must end in .svg"),
        (["show", EXAMPLES / "game.yaml", "--turn", "99"], "from 0 to 48"),
        (["rules", "nights"], "Did you mean knights?"),
        (["new", "--sections", "barn,farm"], "needs 4"),
        (["new", "--players", "6"], "from 2 to 5"),
        (["new", "nowhere/x.yaml"], "folder does not exist"),
        (["edit", "-"], "Name a file"),
    ],
)
def test_an_unusable_call(write, words, message):
    run = kbscore(*words)
    assert (run.status, run.out) == (2, "")
    assert message in run.err


def test_version():
    assert kbscore("--version") == (0, f"kbscore {__version__}\n", "")


@pytest.mark.parametrize(
    "words", ["--lang es score --help", "score --lang es -h", "score --help --lang=es", "--help --lang es"]
)
def test_the_language_option_works_in_any_position(words):
    run = kbscore(*words.split())
    assert (run.status, "Cuenta el oro" in run.out) == (0, True)


@pytest.mark.parametrize("words", ["score --bogus --help", "score x --format xml -h", "check --player --help"])
def test_help_is_given_even_if_the_rest_of_the_call_is_wrong(words):
    run = kbscore(*words.split())
    assert (run.status, run.out.startswith("Usage:")) == (0, True)


def test_no_command_prints_the_help_as_an_error():
    run = kbscore()
    assert (run.status, run.out, "Commands:" in run.err) == (2, "", True)


def test_ctrl_c_is_status_130(monkeypatch):
    def interrupt(*_arguments, **_options):
        raise KeyboardInterrupt

    monkeypatch.setattr("kbscore._cli.batch.assess", interrupt)
    assert kbscore("score", EXAMPLES / "finished.yaml").status == 130


def test_a_bug_in_kbscore_is_status_70(monkeypatch):
    monkeypatch.setattr("kbscore._cli.commands.show.assess", lambda *_, **__: 1 / 0)
    run = kbscore("show", EXAMPLES / "finished.yaml")
    assert (run.status, "Please report it: ZeroDivisionError" in run.err) == (70, True)


@pytest.mark.parametrize("command", ["score", "validate", "standings"])
def test_a_bug_in_one_file_does_not_stop_the_batch(write, monkeypatch, command):
    def read_or_crash(path, **options):
        return 1 / 0 if path == "a.yaml" else read_path(path, **options)

    monkeypatch.setattr("kbscore._cli.batch.read_path", read_or_crash)
    run = kbscore(command, write(SMALL_GAME, "a.yaml"), write(SMALL_GAME, "b.yaml"), "--format", "json")
    crashed, other = run.json["files"]
    assert (run.status, crashed["status"], other["status"]) == (70, "unusable", "valid")
    assert "ZeroDivisionError" in crashed["problems"][0]["message"]


@pytest.mark.parametrize(
    "words", ["score", "validate", "standings", "timeline", "show", "moves", "check B1", "play --undo"]
)
def test_every_command_that_reads_games_checks_the_rule_option(write, words):
    command, *rest = words.split()
    call = (command, write(SMALL_GAME), *rest, "--rule")
    assert "Did you mean each?" in kbscore(*call, "duplicate_tiles=eacj").err
    assert kbscore(*call, "duplicate_tiles=each").status < 2


def test_the_rule_option_applies_only_where_the_file_is_silent(write):
    question = ("--player", "blue", "--terrain", "desert", "--rule", "duplicate_tiles=each", "--turn", "17")
    silent = re.sub(r"(?m)^rules:.*\n(  .*\n)*", "", example("game.yaml"))
    texts = (silent, silent + "rules: {duplicate_tiles: once}\n")
    actions = ("barn", "B18", "C19", "barn", "C18", "D19")
    assert [kbscore("check", write(text), *question, *actions).status for text in texts] == [0, 1]
    assert read(kbscore("new", "--rule", "duplicate_tiles=each").out).options.duplicate_tiles == "each"


@pytest.mark.parametrize("word", ["rules", "--help"])
def test_a_closed_pipe_is_status_141_with_no_message(word):
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run([*KBSCORE, word], stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (done.returncode, done.stderr) == (141, b"")


@pytest.mark.parametrize(("format", "name"), [("table", rb"\u674e"), ("json", rb"\u674e"), ("csv", "李".encode())])
def test_a_windows_code_page_on_standard_output(format, name):
    text = SMALL_GAME.replace("orange", "李").encode("utf-16")
    done = process("score", "-", "--format", format, stdin=text, PYTHONIOENCODING="cp1252")
    assert done.returncode == 0
    assert name in done.stdout


def test_score_imports_nothing_that_only_others_need():
    script = "import sys; from kbscore._cli.main import main; main(sys.argv[1:]); print(*sys.modules, file=sys.stderr)"
    done = subprocess.run(
        [sys.executable, "-c", script, "score", EXAMPLES / "finished.yaml"], capture_output=True, text=True
    )
    loaded = set(done.stderr.split())
    assert "tabulate" in loaded
    assert not loaded & {
        "flask",
        "waitress",
        "segno",
        "polib",
        "rich",
        "pydantic",
        "multiprocessing",
        "numpy",
        "jinja2",
        "openskill",
    }
