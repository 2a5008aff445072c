"""`kbscore validate`."""

import os
from collections.abc import Iterable, Sequence
from contextlib import closing
from typing import Annotated, Literal

from typer import Option, TyperException

from kbscore._cli import console
from kbscore._cli.batch import Job, exit_status
from kbscore._cli.console import Exit
from kbscore._cli.parameters import FORMAT_HELP, Encoding, KeepGoing, Paths, Rule
from kbscore._cli.progress import Progress
from kbscore._cli.workers import examine_all
from kbscore._core.game.causes import SEVERITIES
from kbscore._files.discovery import Found, discover, distinct
from kbscore._files.errors import NOTES
from kbscore._files.read.rules import read_rules
from kbscore._language.translate import N_, _
from kbscore._reports import github
from kbscore._reports.documents import file_entry
from kbscore._reports.outcome import Outcome
from kbscore._reports.problems import failure_line, problem_line, summary

SUMMARY = N_("Replay recorded games and check every action.")
DETAILS = N_("Each problem is given with its line, turn, player and rule.")
EXAMPLES = ("kbscore validate examples/game.yaml", "kbscore validate examples --format github")


def run(
    paths: Paths,
    strict: Annotated[bool, Option("--strict", help=N_("Exit with status 1 on a warning too."))] = False,
    ignore: Annotated[
        list[str] | None, Option("--ignore", metavar="RULE", help=N_("Leave out a warning or note. May be repeated."))
    ] = None,
    keep_going: KeepGoing = False,
    jobs: Annotated[
        int | None,
        Option(
            "--jobs", metavar="N", min=1, help=N_("How many processes to use. A large batch uses all cores by default.")
        ),
    ] = None,
    rule: Rule = None,
    encoding: Encoding = None,
    format: Annotated[Literal["text", "json", "junit", "github"], Option("--format", help=FORMAT_HELP)] = "text",
) -> Exit:
    job = Job(keep_going, ignored=_ignored_rules(ignore or ()), encoding=encoding, rules=read_rules(rule))
    outcomes = _examine(distinct(discover(paths)), job, jobs, format)
    failing = [outcome for outcome in outcomes if outcome.fails(strict=strict)]
    if format in ("json", "junit"):
        _print_document(outcomes, format, strict=strict)
        if strict:  # The document calls a file with a warning valid, so say why the run fails.
            for outcome in failing:
                console.err(failure_line(outcome))
    else:
        for line in map(failure_line, failing):
            console.out(github.plain(line) if format == "github" else line)
        console.out(summary(outcomes))
    return max(exit_status(outcomes), Exit.RULE_BROKEN if failing else Exit.FINE)


def _examine(files: Sequence[Found], job: Job, jobs: int | None, format: str) -> list[Outcome]:
    """Examine the files. In the formats for people, each file's problems are printed as soon as they are known."""
    progress = Progress(len(files))
    outcomes = []
    with closing(examine_all(files, job, jobs)) as results:
        try:
            for outcome in results:
                outcomes.append(outcome)
                if outcome.problems and format in ("text", "github"):
                    progress.clear()
                    _print_problems(outcome, format)
                progress.advance()
        finally:
            progress.clear()
    return outcomes


def _print_problems(outcome: Outcome, format: str) -> None:
    if format == "text":
        console.report(outcome.path, outcome.problems)
        return
    workspace = os.environ.get("GITHUB_WORKSPACE") or os.curdir
    for problem in outcome.problems:
        console.out(github.annotation(outcome.path, problem, workspace))
        console.err(github.plain(problem_line(outcome.path, problem)))


def _print_document(outcomes: Sequence[Outcome], format: str, *, strict: bool) -> None:
    if format == "json":
        console.out_json({"files": [file_entry(outcome) for outcome in outcomes]})
    else:
        from kbscore._reports import junit

        console.write_utf8()
        console.out(junit.report(outcomes, strict=strict))


def _ignored_rules(given: Iterable[str]) -> frozenset[str]:
    rules = frozenset(rule.strip().lower() for listed in given for rule in listed.split(","))
    allowed = [rule for rule, severity in SEVERITIES.items() if severity != "error"] + list(NOTES)
    if not rules <= set(allowed):
        raise TyperException(_("--ignore takes only warnings and notes: {choices}.", choices=", ".join(allowed)))
    return rules
