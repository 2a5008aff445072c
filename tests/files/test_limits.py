"""Oversized input is refused. Each case runs in a process with bounded memory and time, in case it is not."""

import json
import resource
import subprocess

import pytest

from tests.support import KBSCORE, SET_UP


def nested_aliases(line):
    return "meta:\n  a0: &a0 {x: y}\n" + "".join(
        f"  a{n + 1}: &a{n + 1} {line.replace('@', f'*a{n}')}\n" for n in range(12)
    )


def nested(depth):
    """The whole file is `depth` deep."""
    return "meta: " + "{a: " * (depth - 1) + "b" + "}" * (depth - 1)


def limit_memory():
    resource.setrlimit(resource.RLIMIT_AS, (2**30, 2**30))


def validate(**streams):
    command = [*KBSCORE, "validate", "-", "--format", "json"]
    done = subprocess.run(command, capture_output=True, timeout=60, preexec_fn=limit_memory, **streams)
    return done.returncode, [problem["rule"] for problem in json.loads(done.stdout)["files"][0]["problems"]]


OVER = {
    "bytes": "#" * 1_000_000,
    "turns": "turns:\n" + "- {terrain: grass}\n" * 501,
    "depth": nested(21),
    "brackets": "meta: " + "[" * 50_000,
    "brackets for the pure parser": "notes: [who?]\nmeta: " + "[" * 5_000,
    "values": "meta: {a: [" + "0," * 20_000 + "]}",
    "aliases": nested_aliases("[@, @, @, @, @, @, @, @, @]"),
    "merge keys": nested_aliases("{<<: [@, @, @, @, @, @, @, @, @]}"),
    "depth through aliases": nested_aliases("[[@]]"),
    "an alias inside itself": "meta: &a {a: *a}",
    "a long text many times": "notes: &a " + "x" * 500_000 + "\nmeta: {a: [*a, *a, *a]}",
    "actions in one string": "turns: [{terrain: grass, actions: " + "A1 " * 100_000 + "}]",
}


@pytest.mark.parametrize("case", OVER)
def test_over_a_limit(case):
    assert validate(input=(SET_UP + OVER[case]).encode()) == (2, ["limit"])


@pytest.mark.parametrize(
    "text", ["#" * 999_000, nested(20), "meta: {a: [" + "0," * 19_900 + "]}"], ids=["bytes", "depth", "values"]
)
def test_just_under_a_limit(text):
    assert validate(input=(SET_UP + text).encode()) == (0, ["game-unfinished"])


def test_endless_standard_input():
    with open("/dev/zero", "rb") as endless:  # noqa: PTH123
        assert validate(stdin=endless) == (2, ["limit"])


def test_a_flood_of_errors_is_cut_short():
    status, rules = validate(input=(SET_UP + "".join(f"key{n}: 1\n" for n in range(15_000))).encode())
    assert (status, len(rules)) == (2, 201)


@pytest.mark.parametrize(
    ("text", "status"),
    [
        ("notes: |\n  x\nmeta: {a: [" + " ’a" * 180_000 + "]}", 0),
        ('turns:\n- terrain: grass\n  actions:\n    "' + "\\x411 " * 19_000 + " " * 800_000 + '"', 1),
    ],
    ids=["apostrophes", "escapes"],
)
def test_long_lines_are_read_in_one_pass(text, status):
    assert validate(input=(SET_UP + text).encode())[0] == status
