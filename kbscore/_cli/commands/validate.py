"""`kbscore validate`."""

import os
from collections import Counter
from collections.abc import Iterable
from contextlib import closing
from typing import Annotated, Literal

from typer import Option, TyperException

from kbscore._cli import console
from kbscore._cli.batch import Job
from kbscore._cli.console import EXITS, Exit
from kbscore._cli.parameters import FORMAT_HELP, Encoding, KeepGoing, Paths
from kbscore._cli.progress import Progress
from kbscore._cli.workers import examine_all
from kbscore._core.game.causes import SEVERITIES
from kbscore._files.discovery import discover, distinct
from kbscore._files.errors import NOTES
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
        Option("--jobs", metavar="N", min=1, help=N_("Processes to use. The default is all cores for a large batch.")),
    ] = None,
    encoding: Encoding = None,
    format: Annotated[Literal["text", "json", "junit", "github"], Option("--format", help=FORMAT_HELP)] = "text",
) -> Exit:
    job = Job(keep_going, ignored=_ignored(ignore or ()), encoding=encoding)
    files = distinct(discover(paths))
    progress, outcomes = Progress(len(files)), []
    with closing(examine_all(files, job, jobs)) as results:
        try:
            for outcome in results:
                outcomes.append(outcome)
                if outcome.problems and format in ("text", "github"):
                    progress.clear()
                    _report(outcome, annotate=format == "github")
                progress.advance()
        finally:
            progress.clear()
    failing = [outcome for outcome in outcomes if outcome.fails(strict=strict)]
    if format == "json":
        console.out_json({"files": [file_entry(outcome) for outcome in outcomes]})
    elif format == "junit":
        from kbscore._reports import junit

        console.write_utf8()
        console.out(junit.report(outcomes, strict=strict))
    if format in ("json", "junit"):
        for outcome in failing if strict else ():  # Or a job could fail with every file called valid, and no word why.
            console.err(failure_line(outcome))
    else:
        for line in map(failure_line, failing):
            console.out(github.plain(line) if format == "github" else line)
        counts: Counter[str] = Counter(outcome.status for outcome in outcomes)
        counts.update(problem.severity for outcome in outcomes for problem in outcome.problems)
        console.out(summary(counts))
    return max((EXITS[outcome.status] or Exit.RULE_BROKEN for outcome in failing), default=Exit.FINE)


def _report(outcome: Outcome, *, annotate: bool) -> None:
    if not annotate:
        console.report(outcome.path, outcome.problems)
        return
    for problem in outcome.problems:
        console.out(github.annotation(outcome.path, problem, os.environ.get("GITHUB_WORKSPACE") or os.curdir))
        console.err(github.plain(problem_line(outcome.path, problem)))


def _ignored(given: Iterable[str]) -> frozenset[str]:
    rules = frozenset(rule.strip().lower() for listed in given for rule in listed.split(","))
    mild = [rule for rule, severity in SEVERITIES.items() if severity != "error"] + list(NOTES)
    if not rules <= set(mild):
        raise TyperException(_("--ignore takes only warnings and notes: {choices}.", choices=", ".join(mild)))
    return rules
