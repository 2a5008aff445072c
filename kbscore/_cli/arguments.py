"""Checking the shape of a call before typer reads it, so that each slip is told in the user's language."""

import os
from collections.abc import Iterator, Sequence
from glob import glob
from itertools import islice

from typer import BadParameter
from typer.core import TyperArgument, TyperCommand, TyperOption

from kbscore._language.text import quoted
from kbscore._language.translate import _
from kbscore._language.vocabulary import nearest

from .console import UsageError
from .usage import choices_of, not_a_choice, not_four_points, parameters_of, spelling


def checked(name: str, command: TyperCommand, words: Sequence[str]) -> list[str]:
    """The options with their values, then `--`, then the arguments. Raises `UsageError`."""
    arguments, options = parameters_of(command)
    known = {flag: option for option in options for flag in option.opts}
    given, positional, rest = list[str](), list[str](), iter(words)
    for word in rest:
        if word == "--":
            positional += rest
        elif not word.startswith("-") or word == "-" or _is_a_file(word, known):
            positional += _expanded(word)
        else:
            given += _option(name, word, rest, known)
    if missing := [argument for argument in arguments[len(positional) :] if argument.required]:
        raise misuse(name, _("{argument} is missing.", argument=spelling(missing[0]).rstrip(".")))
    if len(positional) > len(arguments) and all(argument.nargs == 1 for argument in arguments):
        raise misuse(name, _("There are more arguments than this command takes."))
    return [*given, "--", *positional]


def bad_value(error: BadParameter) -> str:
    parameter = error.param
    assert isinstance(parameter, TyperArgument | TyperOption)
    option, least, most = parameter.opts[0], getattr(parameter.type, "min", None), getattr(parameter.type, "max", None)
    if choices := choices_of(parameter):
        return not_a_choice(spelling(parameter).split()[0], choices)
    if most is not None:
        return _("{option} takes a whole number from {least} to {most}.", option=option, least=least, most=most)
    if least is not None:
        return _("{option} takes a whole number, {least} or more.", option=option, least=least)
    return _("{option} takes a whole number.", option=option)


def misuse(name: str, cause: str) -> UsageError:
    return UsageError(f"{cause} {_('See `kbscore {command} --help`.', command=name)}")


def _option(name: str, word: str, rest: Iterator[str], known: dict[str, TyperOption]) -> list[str]:
    flag, joined, value = word.partition("=") if word.startswith("--") else (word[:2], word[2:], word[2:])
    if flag not in known:
        cause = _("{word} is not an option of this command.", word=quoted(flag))
        meant = nearest(flag, known)
        raise misuse(name, f"{cause} {_('Did you mean {word}?', word=meant)}" if meant else cause)
    option = known[flag]
    if option.is_flag:
        if joined:
            raise misuse(name, _("{option} takes no value.", option=flag))
        return [flag]
    values = [value] * bool(joined) + list(islice(rest, option.nargs - bool(joined)))
    if len(values) < option.nargs:
        raise misuse(name, not_four_points() if option.nargs > 1 else _("{option} needs a value.", option=flag))
    return [flag, *values]


def _is_a_file(word: str, known: dict[str, TyperOption]) -> bool:
    """pre-commit passes a name such as `-1.yaml` as it is."""
    return "." in word and word.partition("=")[0] not in known and os.path.lexists(word)


def _expanded(word: str) -> list[str]:
    """Windows leaves `~` and wildcards to the program."""
    if os.name != "nt":
        return [word]
    path = os.path.expanduser(word)  # noqa: PTH111
    return matches if len(matches := glob(path)) == 1 else [path]  # noqa: PTH207 (several are for `discover`)
