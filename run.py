#!/usr/bin/env python3
"""Run kbscore from a fresh clone, with nothing installed but Python 3.11 or later.

    python3 run.py score examples/finished.yaml    any kbscore command
    python3 run.py test                            the tests; further words go to pytest
    python3 run.py lint                            ruff and mypy
    python3 run.py benchmark                       the speed ratios

The first call makes an environment in .venv, and later ones reuse it until pyproject.toml changes.
"""

import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
TASKS = {
    "test": [["pytest", "--numprocesses", "auto", "--maxprocesses", "4"]],
    "lint": [["ruff", "check"], ["ruff", "format", "--check"], ["mypy"]],
    "benchmark": [["benchmarks"]],
}


def prepare(extras: str) -> None:
    stamp = ENVIRONMENT / f"installed{extras}"
    wanted = os.fsencode(ROOT) + (ROOT / "pyproject.toml").read_bytes()
    if PYTHON.exists() and stamp.exists() and stamp.read_bytes() == wanted:
        return
    print(f"Setting up {ENVIRONMENT.name}; this happens once.", file=sys.stderr)
    if not PYTHON.exists() or not any(ENVIRONMENT.glob("installed*")):
        venv.create(ENVIRONMENT, with_pip=True, symlinks=os.name != "nt")
    install = ["pip", "install", "--quiet", "--disable-pip-version-check", "--editable", f".{extras}"]
    if subprocess.call([PYTHON, "-m", *install], cwd=ROOT, stdout=sys.stderr):
        sys.exit("The set-up failed: see pip's message above.")
    for done in (stamp, ENVIRONMENT / "installed"):  # With extras, the plain install is there too.
        done.write_bytes(wanted)


def main(words: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036 (this script is what an older Python meets first)
        sys.exit("kbscore needs Python 3.11 or later.")
    if not words or words[0] not in TASKS:
        prepare("")
        return subprocess.call([PYTHON, "-m", "kbscore", *words])
    prepare("[dev]")
    return max(subprocess.call([PYTHON, "-m", *command, *words[1:]], cwd=ROOT) for command in TASKS[words[0]])


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
