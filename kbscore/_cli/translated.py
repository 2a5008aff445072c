"""Typer's command classes, with the option `--lang` and with help in the chosen language.

Typer's types for a context and a parameter are private, so they are `Any` here.
"""

from textwrap import indent
from typing import Annotated, Any

from typer import Context, Exit, Option, Typer, TyperException
from typer.core import TyperCommand, TyperGroup
from typer.main import get_command

from kbscore._core.sets import EXPANSIONS
from kbscore._language.translate import N_, _, languages, match_language, speaking

from . import console

LANGUAGE_CHOSEN = "kbscore.language_chosen"
"""This key is in `Context.meta` if `--lang` was given."""

_TYPERS_WORDS = (N_("Usage:"), N_("Arguments:"), N_("Options:"), N_("Commands:"), N_("[required]"))


class Group(TyperGroup):
    def __init__(self, **settings: Any) -> None:
        super().__init__(**settings)
        _add_common_options(self)

    def get_help(self, ctx: Any) -> str:
        for command in self.commands.values():
            command.short_help = _(command.short_help or "")
        examples = _translate(self)
        return _finish_help(super().get_help(ctx), examples)


class Command(TyperCommand):
    def __init__(self, **settings: Any) -> None:
        super().__init__(**settings)
        _add_common_options(self)

    def get_help(self, ctx: Any) -> str:
        examples = _translate(self)
        return _finish_help(super().get_help(ctx), examples)

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        """A call that asks for help gets it, even if the rest of the call is wrong."""
        try:
            return super().parse_args(ctx, args.copy())
        except TyperException:
            _show_help(ctx, "--help" in args or "-h" in args)
            raise


def _choose_language(context: Context, tag: str | None) -> None:
    if tag is None:
        return
    language = match_language(tag)
    if language is None:
        raise TyperException(_("{option} takes one of: {choices}.", option="--lang", choices=", ".join(languages())))
    context.obj.enter_context(speaking(language))  # The `ExitStack` of `main`, which outlasts its error messages.
    context.meta[LANGUAGE_CHOSEN] = True


def _show_help(context: Context, wanted: bool) -> None:
    if wanted:
        console.out(context.get_help())
        raise Exit


def _common_options(
    lang: Annotated[
        str | None,
        Option(
            "--lang",
            metavar="|".join(languages()),
            help=N_("The language. The default is KBSCORE_LANG, or else the locale."),
            callback=_choose_language,
            is_eager=True,
            expose_value=False,
        ),
    ] = None,
    help: Annotated[
        bool, Option("--help", "-h", help=N_("Show this help."), callback=_show_help, expose_value=False)
    ] = False,
) -> None:
    """Only `--lang` is eager, so it takes effect first even if it comes after `--help`."""


def _add_common_options(command: TyperCommand | TyperGroup) -> None:
    app = Typer(add_completion=False)
    app.command()(_common_options)
    command.params += get_command(app).params
    command.add_help_option = False


def _translate(command: Any) -> str:
    """Translate the command's texts in place, and take out its examples, which Typer would wrap like prose."""
    command.help = f"{_(command.short_help or '')}\n\n{_(command.help or '')}"
    for parameter in command.params:
        parameter.help = _(parameter.help or "", expansions=", ".join(EXPANSIONS))
        parameter.show_default = False
    examples, command.epilog = command.epilog or "", None
    return examples


def _finish_help(text: str, examples: str) -> str:
    for word in _TYPERS_WORDS:
        text = text.replace(word, _(word))
    return f"{text}\n\n{_('Examples:')}\n{indent(examples, '  ')}"
