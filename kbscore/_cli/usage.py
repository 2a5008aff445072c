"""Help and usage errors. Typer's own are English only, and its rich help swallows square brackets."""

import os
from collections.abc import Iterable, Mapping, Sequence
from types import ModuleType

from typer._click import exceptions
from typer._click.core import Command, Parameter

from .._core.sets import EXPANSIONS
from .._language.text import paragraph, quoted, width
from .._language.translate import _, languages


def overview(commands: Mapping[str, ModuleType]) -> str:
    return "\n\n".join(
        [
            _("Usage: {usage}", usage="kbscore COMMAND ..."),
            paragraph(_("Score and referee the board game Kingdom Builder.")),
            _section(_("Commands:"), [(name, _(module.SUMMARY)) for name, module in commands.items()]),
            _section(_("Options:"), [("--version", _("Print the version.")), *_common_options()]),
            _examples(
                ["kbscore scan table.jpg", "kbscore new game.yaml", "kbscore score game.yaml", "kbscore check --help"]
            ),
            paragraph(_("Exit status: 0 all is well, 1 a rule is broken, 2 unusable input, 70 a fault in kbscore.")),
        ]
    )


def command_help(name: str, module: ModuleType, command: Command) -> str:
    arguments = [parameter for parameter in command.params if parameter.param_type_name == "argument"]
    options = [parameter for parameter in command.params if parameter not in arguments]
    line = ["kbscore", name, *(_spelling(a) if a.required else f"[{_spelling(a)}]" for a in arguments), "[OPTIONS]"]
    return "\n\n".join(
        [
            _("Usage: {usage}", usage=" ".join(line)),
            paragraph(f"{_(module.SUMMARY)} {_(module.DETAILS)}"),
            _section(_("Arguments:"), map(_entry, arguments)),
            _section(_("Options:"), [*map(_entry, options), *_common_options()]),
            _examples(module.EXAMPLES),
        ]
    )


def misuse(name: str, error: exceptions.UsageError) -> str:
    parameter = getattr(error, "param", None)
    if isinstance(error, exceptions.NoSuchOption):
        cause = _("{word} is not an option of this command.", word=quoted(error.option_name))
        if error.possibilities:
            cause += " " + _("Did you mean {word}?", word=error.possibilities[0])
    elif getattr(error, "option_name", None) == "--corners":
        cause = not_four_points()
    elif isinstance(error, exceptions.BadOptionUsage) and "requires" in error.message:
        cause = _("{option} needs a value.", option=error.option_name)
    elif isinstance(error, exceptions.BadOptionUsage):
        cause = _("{option} takes no value.", option=error.option_name)
    elif isinstance(error, exceptions.MissingParameter) and parameter:
        cause = _("{argument} is missing.", argument=_spelling(parameter).rstrip("."))
    elif parameter and _choices(parameter):
        cause = not_a_choice(_spelling(parameter).split()[0], _choices(parameter))
    elif parameter:
        cause = _not_a_number(parameter)
    else:
        cause = _("There are more arguments than this command takes.")
    return f"{cause} {_('See `kbscore {command} --help`.', command=name)}"


def not_a_choice(option: str, choices: Iterable[str]) -> str:
    return _("{option} takes one of: {choices}.", option=option, choices=", ".join(choices))


def not_four_points() -> str:
    return _("--corners takes four points, as in --corners 210,95 1710,120 1800,1350 150,1320.")


def expanded(words: list[str]) -> list[str]:
    """Windows leaves wildcards to the program."""
    if os.name != "nt":
        return words
    from typer._click.utils import _expand_args

    return _expand_args(words)


def _not_a_number(parameter: Parameter) -> str:
    option, least, most = parameter.opts[0], getattr(parameter.type, "min", None), getattr(parameter.type, "max", None)
    if most is not None:
        return _("{option} takes a whole number from {least} to {most}.", option=option, least=least, most=most)
    if least is not None:
        return _("{option} takes a whole number, {least} or more.", option=option, least=least)
    return _("{option} takes a whole number.", option=option)


def _choices(parameter: Parameter) -> Sequence[str]:
    return getattr(parameter.type, "choices", ())


def _spelling(parameter: Parameter) -> str:
    if parameter.param_type_name == "argument":
        return parameter.metavar or ""
    return " ".join(filter(None, (", ".join(parameter.opts), parameter.metavar)))


def _entry(parameter: Parameter) -> tuple[str, str]:
    text = _(getattr(parameter, "help", ""), expansions=", ".join(EXPANSIONS))
    if choices := _choices(parameter):
        text += " " + _("One of: {choices}. The default is {first}.", choices=", ".join(choices), first=choices[0])
    return _spelling(parameter), text


def _common_options() -> list[tuple[str, str]]:
    return [
        (f"--lang {'|'.join(languages())}", _("The language. The default is KBSCORE_LANG, or else the locale.")),
        ("--help, -h", _("Show this help.")),
    ]


def _section(title: str, entries: Iterable[tuple[str, str]]) -> str:
    rows = list(entries)
    room = max(width(name) for name, _text in rows)
    return "\n".join([title, *(paragraph(text, f"  {name:{room}}  ") for name, text in rows)])


def _examples(commands: Iterable[str]) -> str:
    return "\n".join([_("Examples:"), *(f"  {command}" for command in commands)])
