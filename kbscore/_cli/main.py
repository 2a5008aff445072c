"""The Typer app, and the exit status for each way in which a command can end."""

import sys
from collections.abc import Sequence
from contextlib import ExitStack
from importlib import import_module
from typing import Annotated

import typer

from kbscore import __version__
from kbscore._files.errors import InputError
from kbscore._language.text import inert
from kbscore._language.translate import N_, _, preferred_language, speaking

from . import console
from .console import Exit
from .translated import Command, Group

COMMANDS = (
    *("scan", "score", "check", "moves", "play", "reconstruct", "validate", "standings", "timeline", "review"),
    *("show", "new", "edit", "rules", "schema"),
)
"""Each is a module in `commands`, with the function `run` and the help texts `SUMMARY`, `DETAILS` and `EXAMPLES`."""

EXAMPLES = ("kbscore scan table.jpg", "kbscore new game.yaml", "kbscore score game.yaml", "kbscore check --help")


def _app(words: Sequence[str]) -> typer.Typer:
    """A call that starts with a command loads no other, so that it starts sooner."""
    app = typer.Typer(
        cls=Group,
        callback=_before_any_command,
        invoke_without_command=True,
        short_help=N_("Score and referee the board game Kingdom Builder."),
        help=N_(
            "The exit status is 0 if all is well, 1 if a rule is broken, 2 if the input cannot be used, "
            "and 70 for a bug in kbscore."
        ),
        epilog="\n".join(EXAMPLES),
        add_completion=False,
        rich_markup_mode=None,
    )
    for name in words[:1] if words and words[0] in COMMANDS else COMMANDS:
        module = import_module(f"{__package__}.commands.{name}")
        examples = "\n".join(module.EXAMPLES)
        app.command(name, cls=Command, short_help=module.SUMMARY, help=module.DETAILS, epilog=examples)(module.run)
    return app


def _before_any_command(
    context: typer.Context,
    version: Annotated[bool, typer.Option("--version", help=N_("Print the version."))] = False,
) -> None:
    if version:
        console.out(f"kbscore {__version__}")
        raise typer.Exit(Exit.FINE)
    if context.invoked_subcommand is None:
        console.err(context.get_help())
        raise typer.Exit(Exit.UNUSABLE)


def main(arguments: Sequence[str] | None = None) -> int:
    """Run a command and return its exit status.

    Left to itself, Typer would exit with 1 after a crash or a closed pipe. Here 1 always means a broken rule.
    """
    console.prepare_streams()
    words = sys.argv[1:] if arguments is None else arguments
    with speaking(preferred_language()), ExitStack() as until_exit:
        try:
            status = int(_app(words)(arguments, prog_name="kbscore", standalone_mode=False, obj=until_exit))
            if status == Exit.INTERRUPTED:
                console.err(_("Interrupted."))
            return status
        except typer.TyperException as error:
            _print_error(error.format_message())
            if context := getattr(error, "ctx", None):  # The errors of Typer's parser know their command.
                console.err(_("See `{command} --help`.", command=context.command_path))
            return Exit.UNUSABLE
        except InputError as error:
            for problem in error.problems:
                _print_error(problem.message)
            return Exit.UNUSABLE
        except SystemExit:  # With `standalone_mode` off, Typer exits only when standard output is a closed pipe.
            return Exit.PIPE_CLOSED
        except Exception as error:
            if isinstance(error.__cause__, KeyboardInterrupt):  # Python 3.11 wraps a Ctrl-C during a class definition.
                return Exit.INTERRUPTED
            _print_error(console.bug_report(error))
            return Exit.BUG


def _print_error(message: str) -> None:
    console.err(inert(f"kbscore: {_('error')}: {message}"))
