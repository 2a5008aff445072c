"""Which encoding a file is in, and whether that is only a guess."""

import codecs
import re
from contextlib import suppress

from kbscore._files.errors import InputError, input_problem, unreadable
from kbscore._language.problems import Problem
from kbscore._language.text import quoted
from kbscore._language.translate import Phrase

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
WESTERN = "windows-1252"
_WORDS = r"[A-Za-z\x80-\U0010ffff]++"
_PUNCTUATION = "‘’“”„–—…•·«»\xb4\xa0"
_SIGNS = r"(?<![A-Za-z])[¿¡](?=[¿¡]|[ÁÉÍÓÚ]?[A-Za-z])|[€°©®™×]|(?<![A-Za-z])[£¥§½¼¾²³±µ](?![A-Za-z])|[ºª](?![A-Za-z])"
"""As Western text uses them. The same bytes are letters in other encodings, and then stand inside words."""
_ALPHABETS = (
    "(?:[a-záéíóúü]|ñ(?=[aeiouáéíóú]))+",  # Spanish
    "(?:[a-zâîôéëïüÿ]|[êû](?![bdgkz])|ç(?=[aouâà])|[àù]$|^à|è(?=[b-z][hlnru]?e|s$)|œ(?=[uidl]))+",  # French
    "(?:[a-záéíóúâôà]|ê(?![bdgkz])|ç(?=[aouãõ])|ã(?=[oes]|$|zin)|õ(?=e))+",  # Portuguese
    "[a-z]*(?:[àéìòù]|(?<![aei])è)",  # Italian
    "(?:[a-zàéíóòúïüç]|è(?=ncia|ria|tic))+",  # Catalan
    "[a-zäöüßéåšž]+",  # German, Swedish and Finnish
    "(?:[a-zåé]|ø(?![iía]|e[jnz][kn]?)|(?<!i)æ)+",  # Danish and Norwegian
    "þ?(?:[a-záéíóúö]|(?<!i)æ|(?<!^)ð)+",  # Icelandic
)
_NOT_LATIN = "[^A-Za-z]{4}|^[^A-Za-z]{2,}$|[a-z][À-ÞŒŠŽŸ]|^[^A-Za-z][A-Z]$"
"""What other scripts look like in Windows-1252: runs of accents, and capitals in odd places."""
_OTHERS = {
    # Tried in this order. Each has the form that all its words beyond ASCII must take.
    "windows-1251": "[Ѐ-ЯҐ]?[\u0430-џґ]+|[Ѐ-ЯҐ]+",
    "cp932": "[A-Za-z]*[\u3000-\u30ff\u4e00-\u9fff\uff01-\uff5e]{2,}[A-Za-z]*|[\u3040-\u30ff\u4e00-\u9fff]",
    "gbk": "[A-Za-z]*[\u3000-\u303f\u4e00-\u9fff\uff01-\uff5e]{2,}[A-Za-z]*|[\u4e00-\u9fff]",
    "windows-1250": r"[^\W\d]+",
}
_RARER = ("windows-1253", "windows-1254", "windows-1255", "windows-1256")
"""Never guessed, but offered."""
_EASTERN_LETTERS = "[³¹¯£¥¾¼][A-Za-zÀ-ÿ]|[A-Za-zÀ-ÿ][³¹¯¿¾]"
"""How Windows-1252 shows the letters of Windows-1250 that it lacks."""


def is_encoding(name: str) -> bool:
    try:
        return "board: [1]".encode(name).decode(name) == "board: [1]"
    except (LookupError, ValueError):
        return False


def as_text(data: bytes, stated: str | None) -> tuple[str, str | None]:
    """The text and, if it is in doubt, the encoding that was taken. Unicode is known for what it is."""
    marked = _marked_encoding(data)
    try:
        return data.decode(marked or "utf-8"), None
    except UnicodeDecodeError as error:
        failure = error
    if stated and not marked:
        return _as_stated(data, stated), None
    if b"\0" in data and not marked:
        raise not_text()
    if not marked and (read := _guessed(data)):
        return read
    raise unreadable(
        data.count(b"\n", 0, failure.start) + 1,
        Phrase("This line is damaged, or in another encoding than the rest. Retype it and save the file as UTF-8."),
        Phrase("If the whole file is in an older encoding, name that with --encoding."),
    )


def odd_words(text: str) -> list[str]:
    """Those beyond ASCII, each once."""
    words = re.findall(_WORDS, re.sub(f"[{_PUNCTUATION}]", " ", text))
    return [word for word in dict.fromkeys(words) if not word.isascii()]


def in_doubt(guess: str, text: str, names: tuple[str, ...] = ()) -> Problem:
    """The note on a guess, with the names as they were read or, if those are plain, some other words."""
    odd = [name for name in names if not name.isascii()] or odd_words(text)[:3] or re.findall("[^\0-\x7f]+", text)[:3]
    read = Phrase(
        "The file is not UTF-8, and was read as {encoding}, which is a guess. That gives {words}.",
        encoding=guess,
        words=", ".join(map(quoted, odd)),
    )
    advice = Phrase("Save it as UTF-8, or name its encoding with --encoding.")
    if others := _other_readings(odd[0][:40], guess):
        advice = Phrase("Save it as UTF-8, or name its encoding with --encoding. Others give {others}.", others=others)
    line = next((number for number, row in enumerate(text.split("\n"), 1) if not row.isascii()), None)
    return input_problem(line, read, advice, rule="encoding-guessed")


def _other_readings(word: str, guess: str) -> str:
    readings = {word: guess}
    for encoding in (*_OTHERS, WESTERN, *_RARER):
        if (other := _decoded(word.encode(guess, "ignore"), encoding)) and "".join(odd_words(other)).isalpha():
            readings.setdefault(other, encoding)
    return ", ".join(f"{quoted(other)} ({encoding})" for other, encoding in list(readings.items())[1:])


def not_text() -> InputError:
    return unreadable(None, Phrase("This is not a text file. A game file is plain text, in YAML or JSON."))


def _marked_encoding(data: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    # Without a mark, UTF-16 shows in the zero half of the ASCII characters that a game file starts with.
    if len(data) >= 4 and data[0] and data[2] and not (data[1] or data[3]):
        return "utf-16-le"
    if len(data) >= 4 and data[1] and data[3] and not (data[0] or data[2]):
        return "utf-16-be"
    return None


def _as_stated(data: bytes, encoding: str) -> str:
    if not is_encoding(encoding):
        raise unreadable(None, unknown_encoding(encoding))
    try:
        return data.decode(encoding)
    except ValueError as error:
        line = data.count(b"\n", 0, getattr(error, "start", 0)) + 1
        raise unreadable(line, Phrase("This line is not in {encoding}. Try another.", encoding=encoding)) from None


def unknown_encoding(name: str) -> Phrase:
    return Phrase("{word} is not an encoding. Name one such as windows-1251, gbk or shift-jis.", word=quoted(name))


def _guessed(data: bytes) -> tuple[str, str | None] | None:
    """Windows-1252, unless that is no Western text and another encoding gives words of its own script."""
    lossy = data.decode("utf-8", "replace")
    broken = lossy.count("\ufffd")
    mostly_unicode = len(lossy) - len(lossy.encode("ascii", "ignore")) - broken >= broken
    western = None if mostly_unicode else _decoded(data, WESTERN)
    if western is not None and _is_western(western):
        return western, None
    for encoding, form in _OTHERS.items():
        if encoding == "windows-1250":
            if mostly_unicode or (western and not re.search(_EASTERN_LETTERS, western)):
                continue
        elif western and _is_latin(western):
            continue
        words = odd_words((text := _decoded(data, encoding)) or "")
        if text and words and all(re.fullmatch(form, word[:40]) for word in words):
            return text, encoding
    return None if western is None else (western, WESTERN)


def _decoded(data: bytes, encoding: str) -> str | None:
    with suppress(UnicodeDecodeError):
        return data.decode(encoding)
    return None


def _is_latin(text: str) -> bool:
    """Its odd words could at least be of some language that is written in Latin letters."""
    words = odd_words(re.sub(_SIGNS, " ", text))
    return any(len(word) > 1 and word.isalpha() and not re.search(_NOT_LATIN, word) for word in words)


def _is_western(text: str) -> bool:
    if re.search(f"(?<![A-Za-z0-9.,!?\x80-\uffff])[{_PUNCTUATION[:5]}]{{2}}(?![A-Za-z])", text):
        return False  # Two quotation marks around nothing are one character of Shift-JIS.
    words = odd_words(re.sub(_SIGNS, " ", text))
    return all(len(word) < 40 and _is_a_western_word(word) for word in words)


def _is_a_western_word(word: str) -> bool:
    if re.search(_NOT_LATIN, word):
        return False
    if len(word) == 1:
        return word.lower() in "àèéåíáøöó"
    return any(re.fullmatch(alphabet, word.lower()) for alphabet in _ALPHABETS)
