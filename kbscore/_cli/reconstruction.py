"""The work of `kbscore reconstruct`: reading the snapshots, printing the verdict and writing the log."""

import errno
import os
from collections.abc import Iterator, Sequence
from itertools import groupby

from typer import TyperException

from kbscore._core.review.review import review
from kbscore._files.errors import InputError
from kbscore._files.text.load import STANDARD_INPUT
from kbscore._files.write.edit_in_place import contents
from kbscore._language.problems import describe
from kbscore._language.text import inert
from kbscore._language.translate import _
from kbscore._pictures import terminal
from kbscore._pictures.scene import Scene
from kbscore._reports import reconstruction as report
from kbscore._reports import table
from kbscore._snapshots.load import SetUp, Source, load_snapshots, snapshot_paths
from kbscore._snapshots.problems import SnapshotProblem, about_snapshot
from kbscore._snapshots.series import Accusation, Request, Verdict, judge_series

from . import console
from .console import Exit
from .progress import Progress

_EXITS = {True: Exit.FINE, False: Exit.RULE_BROKEN, None: Exit.UNUSABLE}


def carry_out(given: Sequence[str], set_up: SetUp, request: Request, output: str | None, format: str) -> Exit:
    if output == STANDARD_INPUT:
        raise TyperException(_("--output takes the name of a file to create."))
    if output is not None and os.path.lexists(output):
        raise console.cannot_write(output, FileExistsError(errno.EEXIST, ""))
    paths: list[str] = []
    try:
        paths = snapshot_paths(given)
        sources = _read(paths, set_up)
        verdict = judge_series(sources, request)
    except InputError as error:
        problems = [about_snapshot(problem, None) for problem in error.problems]
        if format == "json":
            console.out_json(report.document(None, problems))
        else:
            _report(problems, paths)
        return Exit.UNUSABLE
    if not sources[0].from_photo and (set_up.players or set_up.cards or set_up.tasks):
        console.err(_("--players, --cards and --tasks were ignored, because the first snapshot is a file."))
    if format == "json":
        console.out_json(report.document(verdict.found, verdict.problems, verdict.first_number))
    else:
        _print(verdict, paths, with_score=request.from_start or output is not None)
    if output is not None:
        _write(output, verdict, sources, request)
    return _EXITS[verdict.found.legal]


def _read(paths: Sequence[str], set_up: SetUp) -> list[Source]:
    sources, progress = [], Progress(len(paths))
    try:
        for source in load_snapshots(paths, set_up):
            sources.append(source)
            progress.advance()
    finally:
        progress.clear()
    return sources


def _write(output: str, verdict: Verdict, sources: Sequence[Source], request: Request) -> None:
    found = verdict.found
    if not (found.legal or request.keep_going):
        console.err(inert(_("{path} was not written. Add --keep-going to write the log anyway.", path=output)))
        return
    original = None if request.from_start else sources[0].file
    console.write(
        output, contents(original, found.log, json_format=output.lower().endswith(".json"), brief=True), overwrite=False
    )
    stops_at = verdict.number_of(found.reached)
    if stops_at > len(sources):
        console.err(inert(_("Wrote {path}.", path=output)))
    else:
        console.err(inert(_("Wrote {path}. The log stops before snapshot {number}.", path=output, number=stops_at)))


def _print(verdict: Verdict, paths: Sequence[str], *, with_score: bool) -> None:
    found = verdict.found
    parts = ["\n".join(_turns(verdict, paths))]
    for accusation in verdict.accusations:
        parts += _ruling(verdict, accusation, paths)
    if found.legal:
        parts.append(console.sentence(report.legal_verdict(found)))
    complete = verdict.number_of(found.reached) > len(paths)
    doubts = []
    if with_score and complete and found.start.cards:
        reviewed = review(found.log)
        parts.append(table.score_sheet(reviewed, all_cards=False))
        doubts = [describe(finding, found.log.players, {}) for finding in reviewed.doubts]
    if text := "\n\n".join(filter(None, parts)):
        console.out(text)
    _report(verdict.remarks, paths)
    console.report(paths[-1], doubts)


def _turns(verdict: Verdict, paths: Sequence[str]) -> Iterator[str]:
    for index, turns in groupby(verdict.found.turns, key=lambda turn: turn.snapshot):
        yield inert(_("Turns up to {path}:", path=paths[verdict.number_of(index) - 1]))
        for turn in turns:
            yield inert(f"  {report.turn_line(turn, verdict.found.start.players)}")


def _ruling(verdict: Verdict, accusation: Accusation, paths: Sequence[str]) -> list[str]:
    """The paragraphs about one illegal turn: the verdict and the nearest turn, the diagram, and its key."""
    illegal, problem, fault = accusation
    path = paths[verdict.number_of(illegal.snapshot) - 1]
    lines = [_("Illegal in {path}: {reason} [{rule}]", path=path, reason=problem.message, rule=problem.rule)]
    if illegal.nearest and fault:
        lines += report.nearest_turn(illegal.nearest, fault)
    elif fault:
        lines.append(f"{fault.message} [{fault.rule}]")
    legal_hexes = illegal.fault.legal if illegal.fault else None
    scene = Scene(illegal.position, verdict.found.start, legal_hexes or 0, illegal.disputed)
    key = _("> < the action in question   ( ) its legal hexes") if legal_hexes else _("> < the hexes in question")
    return ["\n".join(map(console.sentence, lines)), terminal.excerpt_with_key(scene, key, colour=console.in_colour())]


def _report(problems: Sequence[SnapshotProblem], paths: Sequence[str]) -> None:
    for problem in problems:
        console.report(paths[problem.snapshot - 1] if problem.snapshot else "kbscore", [problem])
