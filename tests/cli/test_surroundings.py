"""Folders, shells, CI and processes."""

import multiprocessing
import os
import re
import signal
import subprocess
from pathlib import Path
from xml.etree import ElementTree

import pytest
from bidi import get_display
from ruamel.yaml import YAML

from kbscore._cli import workers
from kbscore._cli.batch import Job
from kbscore._files.discovery import Found
from tests.support import EXAMPLES, KBSCORE, ROOT, SMALL_GAME, eventually, example, hear_interrupts, is_running, kbscore


def paths(*words):
    return [file["path"] for file in kbscore("validate", *words, "--format", "json").json["files"]]


def test_a_linked_folder_is_followed_once(write):
    write(SMALL_GAME, "games/a.yaml")
    write(SMALL_GAME, "elsewhere/b.yaml")
    for name, target in (("linked", "../elsewhere"), ("loop", "."), ("current", "real"), ("twice", "../elsewhere")):
        Path("games", name).symlink_to(target)
    write(SMALL_GAME, "games/real/c.yaml")
    assert paths("games") == ["games/a.yaml", "games/linked/b.yaml", "games/real/c.yaml"]


def test_a_link_to_a_pipe_is_reported_and_not_waited_for(write):
    write(SMALL_GAME, "games/a.yaml")
    os.mkfifo("pipe")
    Path("games/b.yaml").symlink_to("../pipe")
    for given in ("games", "games/*.yaml"):
        run = subprocess.run([*KBSCORE, "validate", given], capture_output=True, text=True, timeout=60)
        assert (run.returncode, "b.yaml: error: This is a pipe" in run.stderr) == (2, True)


def test_folders_may_be_nested_past_the_recursion_limit(write):
    write("")
    subprocess.run(["mkdir", "-p", deep := "d/" * 1100], check=True)
    try:
        Path(deep, "a.yaml").write_text(SMALL_GAME)
        assert paths("d") == [deep + "a.yaml"]
    finally:
        subprocess.run(["rm", "-r", "d"], check=True)


def test_wildcards_that_the_shell_left_are_expanded(write):
    for name in ("games/b.yaml", "games/a.yaml", "games/c.json", "[x].yaml"):
        write(SMALL_GAME, name)
    assert paths("games/*.yaml", "[x].yaml") == ["games/a.yaml", "games/b.yaml", "[x].yaml"]
    write("", "games/README.md")
    write(SMALL_GAME, "games/old/roster.yaml")
    assert len(kbscore("score", "games/**", "--format", "json").json["files"]) == 4
    assert "No file matches" in kbscore("score", "games/*.yml").err


def test_a_schema_in_the_folder_is_skipped(write):
    write(SMALL_GAME, "games/a.yaml")
    assert kbscore("schema", "--output", "games/game.schema.json").status == 0
    assert Path("games/game.schema.json").read_bytes() == (ROOT / "schemas/game.schema.json").read_bytes()
    assert paths("games") == ["games/a.yaml"]


def test_the_hook_passes_only_games_and_a_name_may_start_with_a_dash(write):
    [hook] = YAML(typ="safe").load(ROOT / ".pre-commit-hooks.yaml")
    names = ["a.yaml", "g/b.JSON", "-c.yml", "game.schema.json", "n.ipynb", ".github/d.yml", "e.geojson"]
    assert [name for name in names if not re.search(hook["exclude"], name)] == names[:3]
    assert kbscore("validate", *hook["args"], write(SMALL_GAME, "-c.yml")).status == 0


def test_strict_junit_fails_the_case_and_says_so_once(write):
    run = kbscore("validate", "--strict", "--format", "junit", write(SMALL_GAME), "./game.yaml")
    suite = ElementTree.fromstring(run.out)
    assert (run.status, suite.get("tests"), suite.get("failures")) == (1, "1", "1")
    assert (suite.find(".//failure").get("type"), "game-unfinished" in run.err) == ("game-unfinished", True)


def test_annotation_paths_are_relative_to_the_workspace(write, tmp_path, monkeypatch):
    write(SMALL_GAME, "games/a.yaml")
    monkeypatch.delenv("GITHUB_WORKSPACE", raising=False)
    assert "file=games/a.yaml," in kbscore("validate", "./games//a.yaml", "--format", "github").out
    monkeypatch.setenv("GITHUB_WORKSPACE", str(tmp_path))
    monkeypatch.chdir("games")
    for path in ("a.yaml", tmp_path / "games/a.yaml"):
        assert "file=games/a.yaml," in kbscore("validate", path, "--format", "github").out


@pytest.mark.parametrize("words", ["score", "score --format markdown", "timeline"])
def test_right_to_left_names_stay_over_their_columns(write, words):
    text = SMALL_GAME.replace("orange", "כתום בהיר").replace("blue", "أزرق")
    heading = next(line for line in kbscore(*words.split(), write(text)).out.splitlines() if "أزرق" in line)
    shown = get_display(heading)
    assert 0 <= shown.index("כתום בהיר"[::-1]) < shown.index("أزرق"[::-1])


def test_right_to_left_names_are_left_alone_for_programs(write):
    name = write(SMALL_GAME.replace("orange", "כתום"))
    assert not any("\u2068" in kbscore("score", name, "--format", format).out for format in ("csv", "json"))


def test_a_full_standard_error_does_not_change_the_status(write):
    with Path("/dev/full").open("w") as full:
        assert (
            subprocess.run([*KBSCORE, "score", write(SMALL_GAME)], stdout=subprocess.DEVNULL, stderr=full).returncode
            == 0
        )


def test_the_batch_finishes_when_a_worker_is_killed():
    files = [Found(str(EXAMPLES / "game.yaml"))] * 200
    outcomes = workers.examine_all(files, Job(), 2)
    next(outcomes)
    multiprocessing.active_children()[0].kill()
    assert [outcome.status for outcome in outcomes] == ["valid"] * 199


@pytest.mark.parametrize("sent", [signal.SIGTERM, signal.SIGKILL])
def test_workers_end_with_their_parent(write, sent):
    os.mkfifo(write("") + ".yml")  # Whoever reads it waits, so the run cannot end by itself.
    running = subprocess.Popen([*KBSCORE, "validate", "--jobs", "2", "game.yaml.yml", write(example("game.yaml"))])
    listed = Path(f"/proc/{running.pid}/task/{running.pid}/children")
    children = eventually(lambda: len(pids := listed.read_text().split()) == 2 and pids)
    running.send_signal(sent)
    running.wait()
    assert eventually(lambda: not any(map(is_running, children)))


def test_ctrl_c_while_the_libraries_load_is_quiet(tmp_path):
    (tmp_path / "typer.py").write_text("import os, time\nos.kill(os.getpid(), 2)\ntime.sleep(30)\n")
    run = subprocess.run([*KBSCORE, "rules"], cwd=tmp_path, capture_output=True, preexec_fn=hear_interrupts)
    assert (run.returncode, run.stderr) == (130, b"")


def test_nothing_private_is_imported_from_typer():
    assert [
        path.name for path in (ROOT / "kbscore").rglob("*.py") if "typer._" in path.read_text(encoding="utf-8")
    ] == []
