"""Reading the settings of the rules from outside a file, such as `--rule duplicate_tiles=each`."""

from collections.abc import Iterable, Mapping

from kbscore._core.game.record import OPTIONS
from kbscore._files.errors import ErrorList, suggestion
from kbscore._language.text import quoted
from kbscore._language.translate import Phrase
from kbscore._language.vocabulary import SETTINGS, lookup_key

from .notation import read_word

Rules = Mapping[str, str]
"""The setting of some of the options, as ids."""


def read_rules(given: Iterable[str] | Mapping[str, str] | None) -> dict[str, str]:
    """Check a mapping, or words such as `duplicate_tiles=each`. Raises `InputError`."""
    errors = ErrorList()
    rules: dict[str, str] = {}
    options = {lookup_key(option): option for option in OPTIONS}
    for word in _words(given):
        name, equals, value = word.partition("=")
        option = options.get(lookup_key(name))
        if not equals:
            cause = Phrase("{word} needs an option and a setting, as in `duplicate_tiles=each`.", word=quoted(word))
            errors.add(None, cause)
        elif option is None:
            cause = Phrase("{word} is not an option of the rules.", word=quoted(name))
            errors.add(None, cause, suggestion(name, OPTIONS, OPTIONS))
        elif setting := read_word(value, SETTINGS[option], errors):
            if rules.get(option, setting) != setting:
                errors.add(None, Phrase("{option} is given two different settings. Keep one.", option=option))
            rules[option] = setting
    errors.raise_any()
    return rules


def _words(given: Iterable[str] | Mapping[str, str] | None) -> list[str]:
    if isinstance(given, Mapping):
        return [f"{option}={setting}" for option, setting in given.items()]
    texts = [given] if isinstance(given, str) else given or ()
    return [word for text in texts for word in text.split(",")]
