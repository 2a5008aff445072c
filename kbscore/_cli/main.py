"""The entry point: language, dispatch, and an exit status that means what the manual says."""

import sys
from collections.abc import Sequence
from importlib import import_module

import typer
from typer.core import TyperCommand

from kbscore import __version__
from kbscore._language.text import inert, quoted
from kbscore._language.translate import _, languages, match_language, preferred_language, speaking

from . import console, usage
from .arguments import bad_value, checked, misuse
from .console import Exit, UsageError

COMMANDS = (
    "scan",
    "score",
    "check",
    "moves",
    "play",
    "validate",
    "standings",
    "timeline",
    "show",
    "new",
    "edit",
    "rules",
    "schema",
)
"""Each is a module with `run`, `SUMMARY`, `DETAILS` and `EXAMPLES`, imported only when it is called."""


def main(arguments: Sequence[str] | None = None) -> int:
    """Typer's own runner is not used: it exits 1, which here means a broken rule, on a crash or a closed pipe."""
    console.prepare_streams()
    words, asked = _without_language(sys.argv[1:] if arguments is None else arguments)
    language = preferred_language() if asked is None else match_language(asked)
    with speaking(language or preferred_language()):
        try:
            try:
                if language is None:
                    raise UsageError(usage.not_a_choice("--lang", languages()))
                return int(_dispatch(words, asked))
            except UsageError as refusal:
                for reason in refusal.args:
                    console.err(inert(f"kbscore: {_('error')}: {reason}"))
                return int(Exit.UNUSABLE)
        except KeyboardInterrupt:
            console.err(_("Interrupted."))
            return int(Exit.INTERRUPTED)
        except BrokenPipeError:
            console.discard(sys.stdout)
            return int(Exit.PIPE_CLOSED)
        except Exception as error:
            if isinstance(error.__cause__, KeyboardInterrupt):  # Python 3.11 wraps one that meets a class being made.
                return int(Exit.INTERRUPTED)
            console.err(inert(_fault(error)))
            return int(Exit.FAULT)


def _without_language(arguments: Sequence[str]) -> tuple[list[str], str | None]:
    """`--lang` is taken out first, because help and usage errors need it before anything else is parsed."""
    words: list[str] = []
    language, rest = None, iter(arguments)
    for word in rest:
        if word == "--":
            words += [word, *rest]
        elif word == "--lang":
            language = next(rest, "")
        elif word.startswith("--lang="):
            language = word.removeprefix("--lang=")
        else:
            words.append(word)
    return words, language


def _dispatch(words: list[str], language: str | None) -> Exit:
    """`language` is that of --lang, which a command finds as its context's object."""
    name = words[0] if words else None
    if name == "--version":
        console.out(f"kbscore {__version__}")
        return Exit.FINE
    if name in (None, "--help", "-h"):
        overview = usage.overview({name: import_module(f"{__package__}.commands.{name}") for name in COMMANDS})
        (console.out if name else console.err)(overview)
        return Exit.FINE if name else Exit.UNUSABLE
    if name not in COMMANDS:
        from kbscore._files.errors import suggestion

        raise UsageError(f"{_('{word} is not a command.', word=quoted(name))} {suggestion(name, COMMANDS, COMMANDS)}")
    module = import_module(f"{__package__}.commands.{name}")
    app = typer.Typer(add_completion=False, rich_markup_mode=None)
    app.command(name, add_help_option=False)(module.run)
    command = typer.main.get_command(app)
    assert isinstance(command, TyperCommand)
    if {"--help", "-h"} & set(words[: words.index("--")] if "--" in words else words):
        console.out(usage.command_help(name, module, command))
        return Exit.FINE
    try:
        context = command.make_context(name, checked(name, command, words[1:]), obj=language)
    except typer.BadParameter as error:
        raise misuse(name, bad_value(error)) from None
    with context:
        return Exit(command.invoke(context))


def _fault(error: Exception) -> str:
    import traceback

    frame = traceback.extract_tb(error.__traceback__)[-1]
    return _(
        "kbscore: this is a fault in kbscore {version}, not in your file. Please report it: {details}",
        version=__version__,
        details=f"{error!r} ({frame.filename}:{frame.lineno})",
    )
