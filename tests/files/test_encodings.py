"""Files that are not Unicode."""

from pathlib import Path

import pytest

from kbscore import InputError, load
from kbscore._files.read.game import read_data
from tests.support import SET_UP, kbscore


def saved(names, encoding):
    one, other = names.split(", ")
    return (SET_UP.replace("orange, blue", names) + f"settlements:\n  {one}: B6\n  {other}: L15\n").encode(encoding)


@pytest.mark.parametrize(
    ("names", "encoding"),
    [
        ("Синий, Белый", "cp1251"),
        ("синий, Я", "cp1251"),
        ("Żółty, Błękitny", "cp1250"),
        ("Biały, Czarny", "cp1250"),
        ("蓝色, 白色", "gbk"),
        ("红, 黑色", "gbk"),
        ("青, 白", "shift_jis"),
        ("白, red", "shift_jis"),
        ("オレンジ, ホワイト", "shift_jis"),
    ],
)
def test_a_likely_encoding_is_taken_and_called_a_guess(names, encoding):
    file = read_data(saved(names, encoding))
    assert ", ".join(file.game.players) == names
    assert names.split(", ")[0] in file.guess.message


@pytest.mark.parametrize(
    ("names", "encoding"),
    [
        ("Červený, Bílý", "cp1250"),
        ("Stříbrný, Hnědý", "cp1250"),
        ("Ondřej, Blue", "cp1250"),
        ("Anička, Blue", "cp1250"),
        ("Kovač, Blue", "cp1250"),
        ("Jędrek, Tűz", "cp1250"),
        ("Sæþór, Ýr", "cp1252"),
        ("Zöld, Első", "cp1250"),
        ("Roşu, Alb", "cp1250"),
        ("Gümüş, Yeşil", "cp1254"),
        ("Μπλε, Λευκό", "cp1253"),
        ("כחול, לבן", "cp1255"),
        ("محمد, علي", "cp1256"),
        ("파랑, 하양", "cp949"),
        ("藍色, 白色", "big5"),
    ],
)
def test_any_other_is_in_doubt_until_it_is_named(names, encoding):
    guessed = read_data(saved(names, encoding))
    assert guessed.guess and (encoding != "cp1252" or ", ".join(guessed.game.players) == names)
    assert names.split(", ")[0] in guessed.guess.message or encoding in ("cp949", "big5")
    file = read_data(saved(names, encoding), encoding=encoding)
    assert (", ".join(file.game.players), file.guess) == (names, None)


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
def test_western_text_stays_quiet(text):
    file = read_data((SET_UP + f"title: {text}\n").encode("cp1252"))
    assert (file.game.title, file.guess) == (text, None)


def test_a_stated_encoding_leaves_unicode_alone():
    assert read_data(saved("Синий, Белый", "utf-8"), encoding="gbk").game.players[0] == "Синий"


@pytest.mark.parametrize("words", ["score", "validate", "show", "moves --player Синий --terrain grass"])
def test_each_command_notes_a_guess(write, words):
    command, *rest = words.split()
    call = (command, write(saved("Синий, Белый", "cp1251")), *rest)
    assert (kbscore(*call).status, "[encoding-guessed]" in kbscore(*call).err) == (0, True)
    assert "encoding-guessed" not in kbscore(*call, "--encoding", "cp1251").err
    assert [kbscore(*call, "--encoding", wrong).status for wrong in ("klingon", "hex", "ascii")] == [2, 2, 2]


def test_a_guess_is_never_written_back(write):
    name = write(data := saved("Синий, Белый", "cp1251"))
    assert [kbscore("play", name, "Синий", "grass").status, kbscore("edit", name, "--no-browser").status] == [2, 2]
    with pytest.raises(InputError, match="left alone"):
        load(name).save(name)
    assert Path(name).read_bytes() == data
    assert 'now in UTF-8, with "Синий"' in kbscore("play", name, "Синий", "grass", "--encoding", "cp1251").err
    assert "  - Синий grass\n" in Path(name).read_text(encoding="utf-8")
