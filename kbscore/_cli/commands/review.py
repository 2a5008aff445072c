"""`kbscore review`."""

from typing import Annotated, Literal

from typer import Option

from kbscore._cli import console
from kbscore._cli.batch import Job, examine, exit_status
from kbscore._cli.console import Exit
from kbscore._cli.output import Report
from kbscore._cli.parameters import FORMAT_HELP, Encoding, File, Rule
from kbscore._cli.progress import Progress
from kbscore._cli.workers import available_cores, in_workers
from kbscore._core.review.review import Review
from kbscore._core.review.turns import review_last_turn, reviewable
from kbscore._core.validation.assessment import Assessment
from kbscore._files.discovery import Found
from kbscore._files.errors import input_problem
from kbscore._files.read.rules import read_rules
from kbscore._language.sentences.review import nothing_to_review
from kbscore._language.translate import N_
from kbscore._reports import review as reports

SUMMARY = N_("Set each turn beside the one that would have gained most gold.")
DETAILS = N_("That is the gold gained at once, with the same card and tiles. It does not look ahead.")
EXAMPLES = ("kbscore review examples/game.yaml", "kbscore review examples/game.yaml --output game.html")
_TURNS_FOR_A_WORKER = 6


def run(
    file: File,
    rule: Rule = None,
    encoding: Encoding = None,
    format: Annotated[Literal["text", "json", "html"] | None, Option("--format", help=FORMAT_HELP)] = None,
    output: Annotated[
        str | None,
        Option("--output", "-o", metavar="FILE", help=N_("Write to this file. An .html file gets a replay.")),
    ] = None,
) -> Exit:
    report = Report(output, format, ("text", "json", "html"), [file])
    if report.format == "html":
        console.require_the_page()
    outcome = examine(Found(file), Job(to_score=True, encoding=encoding, rules=read_rules(rule)))
    review = _review(outcome.assessment) if outcome.assessment else None
    if review is None and outcome.assessment and outcome.status == "valid":
        problem = input_problem(None, nothing_to_review(outcome.assessment.game))
        outcome = outcome._replace(status="unusable", problems=[problem, *outcome.problems])
    if report.format == "json":
        report.add(console.as_json(reports.document(review, outcome.problems)))
    else:
        if review and report.format == "html":
            from kbscore._editor.replay_file import replay_file

            report.add(replay_file(review))
        elif review:
            report.add(reports.text(review, colour=not report.path and console.in_colour()))
        console.report(file, outcome.problems)
    report.save()
    return exit_status([outcome])


def _review(assessed: Assessment) -> Review | None:
    numbers = reviewable(assessed)
    progress, turns = Progress(len(numbers)), []
    games = map(assessed.game.until, numbers)
    jobs = min(available_cores(), len(numbers) // _TURNS_FOR_A_WORKER)
    try:
        for turn in in_workers(review_last_turn, games, jobs):
            turns.append(turn)
            progress.advance()
    finally:
        progress.clear()
    return Review(assessed, turns) if turns else None
