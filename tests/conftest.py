import shutil
import subprocess

import pytest
from hypothesis import settings

from tests.support import KBSCORE, ROOT

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=300)
settings.register_profile("thorough", database=None, deadline=None, max_examples=20_000)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def plain_english(monkeypatch):
    monkeypatch.setenv("KBSCORE_LANG", "en")
    for name in ("FORCE_COLOR", "NO_COLOR", "TERM"):
        monkeypatch.delenv(name, raising=False)


@pytest.fixture
def write(tmp_path, monkeypatch):
    """Writes a file in an empty working directory, and returns its name."""
    monkeypatch.chdir(tmp_path)

    def write(text, name="game.yaml"):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text.encode() if isinstance(text, str) else text)
        return name

    return write


@pytest.fixture
def package_copy(tmp_path):
    """A copy of the package to change, and a way to run it that returns all that it prints."""
    shutil.copytree(ROOT / "kbscore", tmp_path / "kbscore", ignore=shutil.ignore_patterns("__pycache__", "*.npz"))

    def run(*words, stdin=""):
        done = subprocess.run([*KBSCORE, *words], cwd=tmp_path, input=stdin, capture_output=True, encoding="utf-8")
        return done.stdout + done.stderr

    return tmp_path / "kbscore", run
