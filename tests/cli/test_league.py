"""`validate` and `standings`."""

import json
import os
import pty
import signal
import subprocess
from contextlib import suppress
from pathlib import Path

import pytest
from jsonschema import Draft202012Validator
from junitparser import Error, Failure, JUnitXml

from kbscore._cli import workers
from tests.support import (
    EXAMPLES,
    KBSCORE,
    SMALL_GAME,
    eventually,
    example,
    hear_interrupts,
    is_running,
    kbscore,
    process,
)

ILLEGAL = SMALL_GAME.replace("A5, B7", "A1, A1")


@pytest.fixture
def season(write):
    write(example("game.yaml"), "season/a/legal.yaml")
    write(ILLEGAL, "season/b.yml")
    write("{", "season/c.json")
    write(SMALL_GAME, "season/d.yaml")
    for ignored in (".hidden.yaml", ".git/x.yaml", "notes.txt"):
        write("{", f"season/{ignored}")
    return "season"


def test_a_folder_is_read_in_sorted_order(season):
    run = kbscore("validate", season, "--format", "json")
    assert [(file["path"], file["status"]) for file in run.json["files"]] == [
        ("season/a/legal.yaml", "valid"),
        ("season/b.yml", "illegal"),
        ("season/c.json", "unusable"),
        ("season/d.yaml", "valid"),
    ]
    assert (run.status, run.err) == (2, "")


def test_text_names_each_failing_file_and_ends_with_a_summary(season):
    run = kbscore("validate", season)
    assert run.out.splitlines() == [
        "season/b.yml:13: illegal (turn 1, action 2, orange, must-be-adjacent)",
        "season/c.json:1: unusable (unreadable)",
        "4 files: 2 valid, 1 illegal, 1 unusable, 1 warning.",
    ]
    assert run.err.startswith("season/b.yml:13: error: turn 1, action 2: orange must build next to")


def test_an_empty_folder_is_unusable(write):
    write("", "empty/notes.txt")
    assert kbscore("validate", "empty").status == 2


@pytest.mark.parametrize(
    ("options", "status"),
    [((), 0), (("--strict",), 1), (("--strict", "--ignore", "game-unfinished"), 0), (("--ignore", "turn-order"), 2)],
)
def test_strict_and_ignore(write, options, status):
    assert kbscore("validate", write(SMALL_GAME), *options).status == status


def test_keep_going_reports_every_broken_rule(write):
    run = kbscore("validate", write(ILLEGAL), "--keep-going", "--format", "json")
    rules = [problem["rule"] for problem in run.json["files"][0]["problems"]]
    assert rules == ["must-be-adjacent", "hex-occupied", "result-mismatch", "game-unfinished"]


@pytest.mark.parametrize("format", ["text", "json", "junit", "github"])
def test_output_is_the_same_for_any_jobs(season, format):
    runs = [process("validate", *[season] * 9, "--jobs", jobs, "--format", format, "--lang", "es") for jobs in (1, 3)]
    assert len({(run.returncode, run.stdout, run.stderr) for run in runs}) == 1
    assert b"debe construir" in runs[0].stdout + runs[0].stderr


@pytest.mark.parametrize(("files", "pools"), [(3, []), (workers.SMALL_BATCH, [5])])
def test_only_a_large_batch_starts_workers(write, monkeypatch, files, pools):
    from concurrent import futures

    started = []
    monkeypatch.setattr(workers, "available_cores", lambda: 5)
    monkeypatch.setattr(
        futures, "ProcessPoolExecutor", lambda jobs, **_: started.append(jobs) or futures.ThreadPoolExecutor(1)
    )
    assert kbscore("validate", *(write(SMALL_GAME, f"{number}.yaml") for number in range(files))).status == 0
    assert started == pools


def test_a_terminal_sees_progress_and_ctrl_c_stops_every_process(write):
    name = write(example("game.yaml"), "g")
    for number in range(20_000):
        os.link(name, f"{number}.yaml")
    screen, terminal = pty.openpty()
    command = [*KBSCORE, "validate", "--jobs", "2", "."]
    running = subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=terminal, start_new_session=True, preexec_fn=hear_interrupts
    )
    os.close(terminal)
    shown = os.read(screen, 1000)
    os.killpg(running.pid, signal.SIGINT)
    assert (running.communicate(timeout=60)[0], running.returncode) == (b"", 130)
    shown += os.read(screen, 10_000)
    assert b" of 20000" in shown and shown.endswith(b"\rInterrupted.\r\n") and b"Traceback" not in shown
    # From Python 3.14 on, the workers come from a server process, which ends a moment after its parent.
    assert eventually(lambda: not any(map(is_running, processes_of_group(running.pid))))


def processes_of_group(group):
    for folder in Path("/proc").glob("[0-9]*"):
        with suppress(ProcessLookupError):
            if os.getpgid(int(folder.name)) == group:
                yield folder.name


def test_junit_output_can_be_parsed(season, write):
    write(ILLEGAL.replace("orange", '"<a>&\\x01]]>"'), "season/e.yaml")
    run = kbscore("validate", season, "--format", "junit")
    (suite,) = JUnitXml.fromstring(run.out.encode())
    assert (suite.tests, suite.failures, suite.errors, run.err) == (5, 2, 1, "")
    assert [[type(result) for result in case.result] for case in suite] == [[], [Failure], [Error], [], [Failure]]
    assert "<a>&\\x01]]> must build" in list(suite)[-1].result[0].message


def test_github_annotations_are_escaped_and_come_with_plain_text(write):
    run = kbscore(
        "validate", write(ILLEGAL.replace("orange", '"50%\\n::stop ##[x]"'), "::a,b.yaml"), "--format", "github"
    )
    annotation, *plain = run.out.splitlines() + run.err.splitlines()
    assert annotation.startswith(
        "::error file=%3A%3Aa%2Cb.yaml,line=13,title=must-be-adjacent::turn 1, action 2: 50%25%0A::stop"
    )
    assert len(plain) == 3 and "must build next to" in plain[-1]
    assert not any(line.lstrip().startswith("::") or "##[" in line for line in plain)


def test_standings_count_shared_wins_and_say_what_is_left_out(season, write):
    tie = json.loads(example("finished.json")) | {"cards": ["fishermen"], "players": ["WHITE", "red", "green"]}
    tie["board"] = {"map": ["G" * 20] * 20}
    tie["settlements"] = {"white": [f"{column}{row}" for column in "AB" for row in range(1, 21)]}
    write(json.dumps(tie), "season/tie.json")
    run = kbscore("standings", season, "season/a/legal.yaml", "--format", "csv")
    assert run.out.splitlines() == [
        "player,games,wins,mean_rank,total_gold,mean_gold",
        "white,2,2,1.00,64,32.00",
        "green,1,1,1.00,0,0.00",
        "red,1,1,1.00,0,0.00",
        "blue,1,0,2.00,61,61.00",
        "orange,1,0,3.00,51,51.00",
        "black,1,0,4.00,47,47.00",
    ]
    left_out = [(Path(line.split(":")[0]).name, line.rpartition(" ")[2]) for line in run.err.splitlines()]
    assert left_out[:3] == [
        ("b.yml", "[must-be-adjacent]"),
        ("c.json", "[unreadable]"),
        ("d.yaml", "[game-unfinished]"),
    ]
    assert left_out[3:] == [("tie.json", rule) for rule in ("[card-count]", "[few-settlements]", "[few-settlements]")]
    assert run.status == 2


@pytest.mark.parametrize(
    "words",
    [
        ("validate", "season", "--keep-going"),
        ("score", "season", "--explain", "--all-cards"),
        ("standings", "season"),
        ("check", "season/d.yaml", "--terrain", "grass", "K17"),
        ("check", "season/c.json", "A1"),
        ("moves", EXAMPLES / "dispute.yaml", "--player", "blue", "--terrain", "grass"),
        ("moves", "season/b.yml"),
        ("rules",),
    ],
)
def test_json_output_fits_its_schema(season, words):
    schema = kbscore("schema", "output").json
    validator = Draft202012Validator({"$defs": schema["$defs"], "$ref": f"#/$defs/{words[0]}"})
    document = kbscore(*words, "--format", "json").json
    assert [error.message for error in validator.iter_errors(document)] == []
    assert not validator.is_valid({})


def test_a_turn_out_of_order_is_reported_on_its_player_line(write):
    run = kbscore("validate", write(SMALL_GAME.replace("result", "  - terrain: grass\n    player: orange\nresult")))
    assert run.out.startswith("game.yaml:15: illegal (turn 2, orange, turn-order)")


def test_standings_point_out_names_that_look_alike(write):
    run = kbscore("standings", EXAMPLES / "finished.yaml", write(example("finished.yaml").replace("blue", "azul")))
    assert "blue and azul count as different players." in run.err and "ends on the same table" in run.err
