"""Installed outside the checkout: from a wheel, from a git URL, and by pre-commit. These need PyPI and npm."""

import os
import shutil
import subprocess
import sys
import venv

import pytest

from tests.support import EXAMPLES, ROOT, copy_of_the_sources

GIT = ("git", "-c", "user.name=test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgsign=false")


def run(*command, cwd, check=True, **environment):
    clean = {name: value for name, value in os.environ.items() if not name.startswith("GIT_")}
    done = subprocess.run(list(map(str, command)), cwd=cwd, capture_output=True, text=True, env=clean | environment)
    assert not (check and done.returncode), done.stdout + done.stderr
    return done


@pytest.fixture
def repository(tmp_path):
    """The working tree's package, committed."""
    copy = copy_of_the_sources(tmp_path / "repository")
    for words in (("init",), ("add", "."), ("commit", "-m", "Copy")):
        run(*GIT, *words, cwd=copy)
    return copy


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_installed_copy_has_its_schemas_catalogue_weights_and_page(repository, tmp_path, source):
    requirement = f"git+{repository.as_uri()}"
    if source == "wheel":
        run(sys.executable, "-m", "pip", "wheel", "--no-deps", repository, cwd=tmp_path)
        (requirement,) = tmp_path.glob("*.whl")
    venv.create(tmp_path / "environment", symlinks=True)
    scripts = tmp_path / "environment" / "bin"
    run(
        sys.executable,
        "-m",
        "pip",
        "--python",
        scripts / "python",
        "install",
        "--no-compile",
        requirement,
        cwd=tmp_path,
    )
    shutil.rmtree(repository)
    assert (
        "Gana white" in run(scripts / "kbscore", "score", EXAMPLES / "game.yaml", "--lang", "es", cwd=tmp_path).stdout
    )
    assert "$defs" in run(scripts / "kbscore", "schema", "output", cwd=tmp_path).stdout
    assert (
        '"white"' in run(scripts / "kbscore", "scan", EXAMPLES / "table.jpg", "--format", "json", cwd=tmp_path).stdout
    )
    (page,) = (tmp_path / "environment").glob("lib/*/site-packages/kbscore/_editor/page")
    assert {path.name for path in page.rglob("*")} == {path.name for path in (ROOT / "kbscore/_editor/page").rglob("*")}


def test_a_wheel_can_be_built_without_the_page_and_edit_then_says_so(repository, tmp_path):
    run(sys.executable, "-m", "pip", "wheel", "--no-deps", repository, cwd=tmp_path, SKIP_JUPYTER_BUILDER="1")
    (wheel,) = tmp_path.glob("*.whl")
    shutil.unpack_archive(wheel, tmp_path / "unpacked", "zip")
    done = run(sys.executable, "-m", "kbscore", "edit", cwd=tmp_path / "unpacked", check=False, KBSCORE_LANG="en")
    assert done.returncode == 2 and "installed without its page" in done.stderr


def test_the_pre_commit_hook_refuses_an_illegal_log(repository, tmp_path):
    league = tmp_path / "league"
    league.mkdir()
    for name in ("game.yaml", "illegal.yaml"):
        shutil.copy(EXAMPLES / name, league)
    (league / "README.md").write_text("Our league\n")
    (league / ".gitlab-ci.yml").write_text("stages: [test]\n")
    for words in (("init",), ("add", ".")):
        run(*GIT, *words, cwd=league)
    done = run(
        sys.executable,
        "-m",
        "pre_commit",
        "try-repo",
        repository,
        cwd=league,
        check=False,
        PRE_COMMIT_HOME=str(tmp_path / "cache"),
    )
    assert done.returncode == 1
    assert "illegal.yaml:65: illegal (turn 18, action 1, blue, must-be-adjacent)" in done.stdout
    assert "2 files: 1 valid, 1 illegal, 0 unusable." in done.stdout
