"""Files that are not UTF-8: reading them, and saving them as they were stored."""

import pickle
from pathlib import Path

import pytest

from kbscore import load
from kbscore._editor.storage.backends import Folder
from kbscore._editor.storage.store import GameStore
from kbscore._files.errors import InputError
from kbscore._files.read.game import read_data
from tests.support import SET_UP, example, kbscore


def position(names, encoding):
    one, other = names.split(", ")
    return (SET_UP.replace("orange, blue", names) + f"settlements:\n  {one}: B6\n  {other}: L15\n").encode(encoding)


@pytest.mark.parametrize(
    ("names", "encoding"),
    [
        ("Núñez, Blue", "cp1252"),
        ("Sæþór, Ýr", "cp1252"),
        ("Синий, Белый", "cp1251"),
        ("синий, Я", "cp1251"),
        ("青, 白", "shift_jis"),
        ("כחול, לבן", "cp1255"),
        ("محمد, علي", "cp1256"),
    ],
)
def test_these_encodings_are_guessed_and_the_note_shows_the_names(names, encoding):
    file = read_data(position(names, encoding))
    [note] = file.notes
    assert ", ".join(file.game.players) == names
    assert (note.rule, note.line, names.split(", ")[0] in note.message) == ("encoding-guessed", 4, True)


@pytest.mark.parametrize(
    ("names", "encoding"),
    [
        ("Żółty, Błękitny", "cp1250"),
        ("Biały, Czarny", "cp1250"),
        ("Červený, Bílý", "cp1250"),
        ("Stříbrný, Hnědý", "cp1250"),
        ("Ondřej, Blue", "cp1250"),
        ("Anička, Blue", "cp1250"),
        ("Kovač, Blue", "cp1250"),
        ("Jędrek, Tűz", "cp1250"),
        ("Zöld, Első", "cp1250"),
        ("Roşu, Alb", "cp1250"),
        ("Žltý, Šťastný", "cp1250"),
        ("Gümüş, Yeşil", "cp1254"),
        ("Μπλε, Λευκό", "cp1253"),
        ("蓝色, 白色", "gbk"),
        ("红, 黑色", "gbk"),
        ("白, red", "shift_jis"),
        ("オレンジ, ホワイト", "shift_jis"),
        ("파랑, 하양", "cp949"),
        ("藍色, 白色", "big5"),
    ],
)
def test_other_files_open_with_a_note_and_are_right_once_the_encoding_is_stated(names, encoding):
    data = position(names, encoding)
    guessed, stated = read_data(data), read_data(data, encoding=encoding)
    assert (guessed.game.settlements, len(guessed.notes), guessed.data) == (stated.game.settlements, 1, data)
    assert (", ".join(stated.game.players), stated.notes) == (names, [])


@pytest.mark.parametrize(
    "text",
    [
        "¿Quién ganó? ¡Cañón! El 2º, Marrón",
        "Équipe bleue à Noël – « très » créée, ça, cœur, où, l’été",
        "Grün, Weiß, Äpfel… “Größe” 5 € 20°",
        "Blå, Rød, Grøn, Æble, Hääyö, på",
        "Limão, ações, Você é, città, più, è £5",
        "¿Otra partida, Begoña",
        "GRÜN, MARRÓN, ÉTÉ",
    ],
)
def test_western_text_is_read_correctly(text):
    file = read_data((SET_UP + f"title: {text}\n").encode("cp1252"))
    assert (file.game.title, [note.rule for note in file.notes]) == (text, ["encoding-guessed"])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
def test_a_stated_encoding_is_ignored_for_unicode(encoding):
    file = read_data(position("Синий, Белый", encoding), encoding="gbk")
    assert (file.game.players[0], file.notes) == ("Синий", [])


@pytest.mark.parametrize("words", ["score", "validate", "show", "moves --player Синий --terrain grass"])
def test_each_command_notes_a_guess(write, words):
    command, *rest = words.split()
    call = (command, write(position("Синий, Белый", "cp1251")), *rest)
    assert (kbscore(*call).status, "[encoding-guessed]" in kbscore(*call).err) == (0, True)
    assert "encoding-guessed" not in kbscore(*call, "--encoding", "cp1251").err
    assert [kbscore(*call, "--encoding", wrong).status for wrong in ("klingon", "hex", "ascii")] == [2, 2, 2]


def test_a_roster_with_a_guessed_encoding_is_used(write):
    roster = write("Núñez: [orange]\nBlue: []\n".encode("cp1252"), "roster.yaml")
    run = kbscore("standings", write("players: orange blue\nresult: {orange: 5, blue: 4}\n"), "--roster", roster)
    assert (run.status, "Núñez" in run.out, "[encoding-guessed]" in run.err) == (0, True, True)


def save_with_play(name):
    assert kbscore("play", name, "B5").status == 0


def save_with_the_api(name):
    game = pickle.loads(pickle.dumps(load(name).play("B5")))
    assert "\r" not in game.dumps() and "\ufeff" not in game.dumps()
    game.save(name)


def save_with_the_page(name):
    store = GameStore(Folder(Path()))
    played = read_data(load(name).play("B5").dumps().encode()).game
    store.save(name, played, store.revision(name))


@pytest.mark.parametrize("save", [save_with_play, save_with_the_api, save_with_the_page])
@pytest.mark.parametrize(
    ("encoding", "bom", "newline"),
    [
        ("cp1254", "", "\r\n"),
        ("utf-8", "\ufeff", "\r"),
        ("utf-16-be", "\ufeff", "\n"),
        ("utf-16-le", "", "\r\n"),
        ("utf-32-le", "\ufeff", "\n"),
    ],
)
def test_a_file_is_saved_with_its_encoding_bom_and_line_endings(write, save, encoding, bom, newline):
    start = "format: 1\nrules: {duplicate_tiles: once}\n" + SET_UP.replace("orange", "Yağmur") + "turns:\n"
    name = write((bom + start + "  - flowers A5\n").replace("\n", newline).encode(encoding))
    save(name)
    saved = Path(name).read_bytes().decode(encoding)
    assert saved.startswith((bom + start).replace("\n", newline))
    assert saved.count("Yağmur") == 2 and saved.rstrip('"\r\n').endswith("A5 B5")


def test_text_that_does_not_fit_the_encoding_is_refused(write):
    name = write(data := SET_UP.replace("orange", "Núñez").encode("cp1252"))
    run = kbscore("play", name, "flowers", "A1", "--stands", "никто")
    assert (run.status, 'encoding (cp1252) has no "н"' in run.err) == (2, True)
    store = GameStore(Folder(Path()))
    renamed = read_data(data).game._replace(title="Синий")
    with pytest.raises(InputError, match="Save the file as UTF-8"):
        store.save(name, renamed, store.revision(name))
    assert Path(name).read_bytes() == data


def test_the_note_does_not_fail_a_strict_run(write):
    name = write(example("finished.yaml").replace("orange", "Núñez").encode("cp1252"))
    assert kbscore("validate", "--strict", name).status == 0
