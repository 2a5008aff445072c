"""Unusual but valid files, and saving them without loss."""

import json
from pathlib import Path
from random import Random

import pytest
from ruamel.yaml import YAML

import kbscore
from kbscore._files.errors import InputError
from kbscore._files.read.game import read_data
from kbscore._files.text import events
from kbscore._files.write.edit_in_place import revise
from tests.support import POSITION, SET_UP, SMALL_GAME, example, faults, read, totals
from tests.support import kbscore as command

pytestmark = pytest.mark.usefixtures("each_yaml_parser")

VALUES = YAML(typ="safe").load(SMALL_GAME)


@pytest.mark.parametrize(
    "text",
    [
        "\t" + json.dumps(VALUES),
        json.dumps(VALUES, indent="\t") + "\n\t\n",
        json.dumps(VALUES, indent=1, separators=("\n,", "\n:\n")),
        json.dumps(VALUES | {"meta": {"k" * 2000: "a\u2028b/"}}, ensure_ascii=False).replace("/", "\\/"),
        SMALL_GAME.replace("{orange: [C7], blue: [farm]}", "{orange:, blue: [farm]}"),
        SMALL_GAME.replace("{orange: [C7], blue: [farm]}", "{blue: [farm], orange:}"),
        SMALL_GAME.replace(": ", ":\t").replace(", ", ",\t").replace("B6 C6", "B6\tC6").replace("\n", "\t# a\n", 2),
        SMALL_GAME.replace("B6 C6", "B6\n    \tC6"),
        SMALL_GAME.replace("\n", "\u2028"),
        SMALL_GAME + 'title: "\\ud83e\\udd8a"\n',
        SMALL_GAME.replace("B6 C6", "B6 \u2028 C6"),
        "# added later\n\ufeff" + SMALL_GAME,
        SMALL_GAME + "meta: {a: !!str 1, b: !!int 2, c: !!string x}\n",
        "".join(f"%TAG !t{number}! x{number}\n" for number in range(200)) + "---\n" + SMALL_GAME,
        SMALL_GAME + "meta: {who: [me?]}\nnotes: " + "long " * 5000,
        SMALL_GAME + "notes: one\u2028two\ntitle: a\x85b\nmeta: {a:, a: 1}\n",
    ],
    ids=range(16),
)
def test_unusual_syntax_reads_and_saves_like_a_clean_file(text):
    assert totals(text) == [9, 5]
    longer = kbscore.loads(text).start_turn("desert")
    assert kbscore.loads(longer.dumps()) == longer


def outcome(text):
    try:
        return read(text)
    except InputError:
        return "refused"


def test_both_yaml_parsers_read_the_same_game_or_both_refuse(monkeypatch):
    chance, texts = Random(1), []
    for _ in range(150):
        at = chance.randrange(len(SMALL_GAME))
        texts.append(
            SMALL_GAME[:at] + chance.choice("\t\t\t :,#'\"[]{}-?&\n\u2028\x85") + SMALL_GAME[at + chance.randrange(2) :]
        )
    either = list(map(outcome, texts))
    monkeypatch.setattr(events, "CParser", None)
    assert [text for text, first in zip(texts, either, strict=True) if outcome(text) != first] == []


@pytest.mark.parametrize("text", [SMALL_GAME, json.dumps(VALUES, indent=1)])
def test_a_merge_conflict_is_reported_as_such(text):
    lines = text.split("\n")
    lines[4:5] = ["<<<<<<< HEAD", lines[4], "=======", lines[4], ">>>>>>> theirs"]
    [(line, _rule, message)] = faults("\n".join(lines))
    assert (line, "unresolved merge conflict" in message) == (5, True)


@pytest.mark.parametrize("tag", ["!!float", "!!python/object:os.system", "!mine", "!!binary"])
def test_other_tags_are_refused(tag):
    assert "no YAML tags" in faults(f"{SET_UP}title: {tag} 1\n")[0][2]


def test_text_within_a_list_counts_towards_the_limit():
    for key in ("tiles: {orange: [%s]}", "settlements: {orange: [%s]}", "turns: [{terrain: grass, actions: [%s]}]"):
        word = "farm " if "tiles" in key else "A1 "
        assert faults(SET_UP + key % ", ".join([word * 9000] * 3))[0][1] == "limit"


def test_the_error_for_a_log_without_rotated_suggests_it(write):
    run = command("validate", write(example("game.yaml").replace("rotated: [farm, barn]", "")))
    assert "with farm and barn turned: `rotated: [farm, barn]`" in run.err
    assert "rotated" not in command("validate", write(example("illegal.yaml"))).err


def test_the_error_for_a_position_suggests_both_rotated_sections(write):
    table = json.loads(example("finished.json"))
    table["board"]["rotated"] = []
    assert "`rotated: [farm, barn]`" in command("validate", write(json.dumps(table))).err


def test_a_long_name_is_not_repeated_in_every_problem(write):
    def size(letters):
        text = SET_UP.replace("orange", "o" * letters) + "turns:\n" + "  - grass A1\n" * 50
        return len(command("validate", "--keep-going", "--format", "json", write(text)).out)

    assert size(20_000) == size(2_000)


def test_meta_keeps_its_types():
    meta = "meta: {text: !!str 12, 1: first, '2': second, hex: 0x1F, yes: true, none: ~, n: !!int '7', f: 1.5}\n"
    game = kbscore.loads(SET_UP + meta)
    typed = YAML(typ="safe").load(meta)["meta"]
    assert json.loads(game.dumps("json"))["meta"] == {str(key): value for key, value in typed.items()}
    aliased = read_data((POSITION.replace("B6 C6 D7", "&own B6") + meta.replace("1.5", "1.5, own: *own")).encode())
    rewritten = revise(aliased, aliased.game._replace(settlements=(1, 2)))
    assert YAML(typ="safe").load(rewritten)["meta"] == typed | {"own": "B6"}


@pytest.mark.parametrize(
    "text",
    [
        SET_UP + "settlements: {orange: &own B6,  # one\n  blue: L15}\nmeta: {a: [*own,  # two\n  x]}\n",
        "{board: {sections: [tavern, paddock, oasis, farm]}, players: [orange, blue],  # one\n"
        " settlements: {orange: &own B6},  # two\n notes: *own}\n",
        SET_UP + "settlements:\n  orange: &own  # one\n    B6\nnotes: *own  # two\n",
    ],
    ids=range(3),
)
def test_comments_among_aliases_are_kept(text):
    file = read_data(text.encode())
    saved = revise(file, file.game._replace(settlements=(1, 2)))
    assert ("# one" in saved, "# two" in saved, read(saved).settlements) == (True, True, (1, 2))


def test_a_file_that_would_not_open_is_not_written(write):
    name = write(text := SET_UP + "notes: " + "x" * (1_000_000 - len(SET_UP) - 10) + "\n")
    with pytest.raises(kbscore.InputError, match="would not open"):
        kbscore.load(name).start_turn("grass").save(name)
    assert (command("play", name, "grass").status, Path(name).read_text()) == (2, text)
