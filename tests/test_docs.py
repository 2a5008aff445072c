"""The README and the docs: every command runs, and prints what they show."""

import doctest
import os
import re
import shutil
import signal
import subprocess
import sys
from importlib import import_module
from pathlib import Path
from tempfile import mkdtemp

import pytest

from kbscore._cli.main import COMMANDS
from tests.support import EXAMPLES, ROOT, copy_of_the_sources, hear_interrupts, totals

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
every_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


BREAKING_A_RULE = (
    "examples/illegal.yaml",
    "examples/after.yaml",
    "--terrain desert --placed A19",
    "kbscore validate examples ",
)
"""A command that holds one of these exits with status 1, and any other with 0."""


def expected_status(command):
    return int(any(words in command for words in BREAKING_A_RULE))


def blocks(page, language):
    return re.findall(rf"(?ms)^```{language}\n(.*?)^```$", page.read_text(encoding="utf-8"))


@pytest.fixture
def shell(tmp_path):
    """Runs a command beside a copy of the examples, and returns its status and all its output."""
    shutil.copytree(EXAMPLES, tmp_path / "examples")
    environment = os.environ | {
        "PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}",
        "BROWSER": "true",
        "PYTEST_ADDOPTS": "tests/core/test_hexes.py",  # The whole suite would run this test again.
        **{
            name: str(tmp_path / name)
            for name in ("PIPX_HOME", "PIPX_BIN_DIR", "PIPX_MAN_DIR", "UV_TOOL_DIR", "UV_TOOL_BIN_DIR")
        },
    }

    def shell(command):
        folder = ROOT if "run.py" in command else tmp_path
        if "install ." in command:
            folder = copy_of_the_sources(Path(mkdtemp(dir=tmp_path)))
        command = command.replace("run.py benchmark", "run.py benchmark --quick")
        command = command.replace("run.py site public", f"run.py site {tmp_path / 'public'}")
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "encoding": "utf-8"}
        running = subprocess.Popen(
            ["bash", "-c", f"exec {command}"], cwd=folder, env=environment, preexec_fn=hear_interrupts, **pipes
        )
        if command.startswith("kbscore edit"):
            assert running.stdout.readline().startswith("http://127.0.0.1:")
            running.send_signal(signal.SIGINT)
        output = running.communicate(timeout=900)[0]
        return running.returncode, re.sub(r"Setting up \.venv.*\n", "", output)

    return shell


@pytest.mark.parametrize("page", [page for page in PAGES if blocks(page, "console")], ids=lambda page: page.name)
def test_commands_print_what_is_shown(page, shell, tmp_path):
    for block in blocks(page, "yaml"):
        if named := re.match(r"# (\w+\.yaml)\n", block):
            (tmp_path / named[1]).write_text(block, encoding="utf-8")
    for block in blocks(page, "console"):
        for command, shown in re.findall(r"(?m)^\$ (.*)\n((?:(?!\$ ).*\n)*)", block):
            status, output = shell(command)
            assert status == expected_status(command), f"{command}\n{output}"
            assert not shown or doctest.OutputChecker().check_output(shown, output, doctest.ELLIPSIS), output


@pytest.mark.parametrize("name", COMMANDS)
def test_the_examples_in_help_work(name, shell):
    if name == "play":
        shell("kbscore new tonight.yaml")
    for command in import_module(f"kbscore._cli.commands.{name}").EXAMPLES:
        status, output = shell(command.removesuffix(" --lan"))  # Tests stay on loopback.
        assert status == expected_status(command), f"{command}\n{output}"


def test_the_python_examples(tmp_path, monkeypatch):
    shutil.copytree(EXAMPLES, tmp_path / "examples")
    monkeypatch.chdir(tmp_path)
    failed, tried = doctest.testfile(str(ROOT / "docs/python.md"), module_relative=False)
    assert (failed, tried > 5) == (0, True)


def test_the_file_in_the_manual_scores_as_it_claims():
    assert totals(blocks(ROOT / "docs/file.md", "yaml")[0]) == [9, 5]


@every_page
def test_every_link_has_a_target(page):
    for name, anchor in re.findall(r"\]\(([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8")):
        target = page.parent / name if name else page
        assert target.exists()
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", target.read_text(encoding="utf-8"))
            assert anchor in [heading.lower().replace(" ", "-") for heading in headings]
