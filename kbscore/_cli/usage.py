"""Help. Typer's own is English only, and its rich form swallows square brackets."""

from collections.abc import Iterable, Mapping, Sequence
from types import ModuleType

from typer.core import TyperArgument, TyperCommand, TyperOption

from kbscore._core.sets import EXPANSIONS
from kbscore._language.text import paragraph, width
from kbscore._language.translate import _, languages

Parameter = TyperArgument | TyperOption


def parameters_of(command: TyperCommand) -> tuple[list[TyperArgument], list[TyperOption]]:
    return (
        [parameter for parameter in command.params if isinstance(parameter, TyperArgument)],
        [parameter for parameter in command.params if isinstance(parameter, TyperOption)],
    )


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


def command_help(name: str, module: ModuleType, command: TyperCommand) -> str:
    arguments, options = parameters_of(command)
    line = ["kbscore", name, *(spelling(a) if a.required else f"[{spelling(a)}]" for a in arguments), "[OPTIONS]"]
    return "\n\n".join(
        [
            _("Usage: {usage}", usage=" ".join(line)),
            paragraph(f"{_(module.SUMMARY)} {_(module.DETAILS)}"),
            _section(_("Arguments:"), map(_entry, arguments)),
            _section(_("Options:"), [*map(_entry, options), *_common_options()]),
            _examples(module.EXAMPLES),
        ]
    )


def not_a_choice(option: str, choices: Iterable[str]) -> str:
    return _("{option} takes one of: {choices}.", option=option, choices=", ".join(choices))


def not_four_points() -> str:
    return _("--corners takes four points, as in --corners 210,95 1710,120 1800,1350 150,1320.")


def choices_of(parameter: Parameter) -> Sequence[str]:
    return getattr(parameter.type, "choices", ())


def spelling(parameter: Parameter) -> str:
    if isinstance(parameter, TyperArgument):
        return parameter.metavar or ""
    return " ".join(filter(None, (", ".join(parameter.opts), parameter.metavar)))


def _entry(parameter: Parameter) -> tuple[str, str]:
    text = _(getattr(parameter, "help", ""), expansions=", ".join(EXPANSIONS))
    if choices := choices_of(parameter):
        text += " " + _("One of: {choices}. The default is {first}.", choices=", ".join(choices), first=choices[0])
    return spelling(parameter), text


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
