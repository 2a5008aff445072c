"""No default replaces what a user made."""

import pickle
from pathlib import Path

import pytest
from PIL import Image

from kbscore import load, loads
from tests.support import EXAMPLES, SMALL_GAME, example, kbscore

MISTYPED = example("finished.yaml").replace("knights", "knigts")
WRITERS = [
    ("score", EXAMPLES / "finished.yaml"),
    ("standings", EXAMPLES / "league"),
    ("timeline", EXAMPLES / "illegal.yaml", "--format", "csv"),
    ("schema",),
]


@pytest.mark.parametrize("command", WRITERS, ids=lambda words: words[0])
@pytest.mark.parametrize(
    ("name", "data"),
    [
        ("photo.jpg", (EXAMPLES / "table.jpg").read_bytes()[:2000]),
        ("thesis.docx", b"PK"),
        ("notes", b"text"),
        ("roster.txt", b"Orange: [O]"),
        ("game.json", MISTYPED.encode()),
        ("game.txt", MISTYPED.encode()),
        ("game.txt", MISTYPED.replace("\n", "\r").encode("utf-16")),
        ("game.md", b"board: [\nplayers: orange, blue"),
        ("game.csv", example("finished.json").replace("\n", "")[:-9].encode()),
        ("game.json", example("finished.json").encode()),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_output_replaces_no_game_and_no_file_of_another_kind(write, command, name, data):
    run = kbscore(*command, "--output", write(data, name))
    assert (run.status, Path(name).read_bytes()) == (2, data)


@pytest.mark.parametrize("command", [("show", EXAMPLES / "finished.yaml"), ("rules", "sections")])
def test_a_picture_replaces_no_game(write, command):
    assert kbscore(*command, "--output", write(MISTYPED, "game.svg")).status == 2
    assert [kbscore(*command, "--output", "board.svg").status for _ in range(2)] == [0, 0]


def test_a_link_does_not_hide_what_would_be_replaced(write):
    Path("report.txt").symlink_to(write(b"\xff\xd8\xff", "photo.jpg"))
    assert kbscore("score", EXAMPLES / "finished.yaml", "--output", "report.txt").status == 2


@pytest.mark.parametrize(
    "words",
    ["score --explain -o x.txt", "score -o x.md", "score -o x.csv", "score -o x.json", "score --format json -o x.txt",
     "score --format csv -o x.json", "standings -o x.html", "timeline -o x.svg", "review -o x.html", "review -o x.txt"],
)  # fmt: skip
def test_a_report_can_be_written_again_and_again(write, words):
    command, *options = words.split()
    name = write(SMALL_GAME + "stopped: true\n")
    assert [kbscore(command, name, *options).status for _ in range(3)] == [0, 0, 0]


def test_an_overlay_replaces_only_an_overlay(write):
    words = ("scan", EXAMPLES / "table.jpg", "--overlay")
    Image.new("RGB", (8, 8)).save("holiday.png")
    for name in ("holiday.png", write("text", "notes.png")):
        before = Path(name).read_bytes()
        assert (kbscore(*words, name).status, Path(name).read_bytes()) == (2, before)
    assert [kbscore(*words, "seen.png").status for _ in range(2)] == [0, 0]


@pytest.mark.parametrize("name", ["game.yaml", "copy.yaml"])
def test_save_keeps_an_edit_that_was_made_meanwhile(write, name):
    game = load(write(SMALL_GAME))
    game.save("copy.yaml")
    write(edited := SMALL_GAME + "# checked\n", name)
    for copy in (game.start_turn("grass"), pickle.loads(pickle.dumps(game))):
        with pytest.raises(FileExistsError, match="force=True"):
            copy.save(name)
    assert Path(name).read_text() == edited
    game.save(name, force=True)
    assert "checked" not in Path(name).read_text()


def test_save_replaces_a_game_of_any_name_but_no_photo_and_no_notes(write):
    for name in (write(b"\xff\xd8\xff", "photo.jpg"), write("my notes", "notes.txt")):
        with pytest.raises(FileExistsError, match="holds no game"):
            loads(SMALL_GAME).save(name)
    loads(SMALL_GAME).save(write(MISTYPED, "game.txt"))
    assert load("game.txt") == loads(SMALL_GAME)


def test_a_game_can_be_saved_again_and_again(write):
    game = load(write(SMALL_GAME))
    later = game.start_turn("grass")
    for each in (later, later, later.play("K16"), game):
        each.save("game.yaml")
        assert load("game.yaml") == each
    Path("game.yaml").unlink()
    game.save("game.yaml")
    loads(SMALL_GAME).start_turn("desert").save("game.yaml")
    assert load("game.yaml").terrain == "desert"
