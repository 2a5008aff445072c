"""The work of `kbscore reconstruct`: reading the snapshots, printing the verdict and writing the log."""

import errno
import os
from collections.abc import Iterator, Sequence

from typer import TyperException

from kbscore._core.game.causes import SkippedFile
from kbscore._core.game.findings import Finding
from kbscore._core.reconstruct.illegal_turn import IllegalTurn
from kbscore._core.validation.assessment import Assessment
from kbscore._files.errors import InputError
from kbscore._files.text.load import STANDARD_INPUT
from kbscore._files.write.edit_in_place import contents
from kbscore._language.text import clock, inert
from kbscore._language.translate import _
from kbscore._pictures import terminal
from kbscore._pictures.scene import Scene
from kbscore._reports import reconstruction as report
from kbscore._reports import table
from kbscore._snapshots.load import Entry, SetUp, Source, entries_for, load_snapshots, lone_video
from kbscore._snapshots.problems import SnapshotProblem, about_snapshot
from kbscore._snapshots.series import Request, judge_series
from kbscore._snapshots.verdict import Verdict

from . import console
from .console import Exit
from .progress import Progress, StatusLine

_EXITS = {True: Exit.FINE, False: Exit.RULE_BROKEN, None: Exit.UNUSABLE}


def carry_out(given: Sequence[str], set_up: SetUp, request: Request, output: str | None, format: str) -> Exit:
    if output == STANDARD_INPUT:
        raise TyperException(_("--output takes the name of a file to create."))
    if output is not None and os.path.lexists(output):
        raise console.cannot_write(output, FileExistsError(errno.EEXIST, ""))
    entries: list[Entry] = []
    try:
        entries = entries_for(given)
        video = lone_video(entries)
        verdict = _watch(video, set_up, request) if video else judge_series(_read(entries, set_up), request)
    except InputError as error:
        problems = [about_snapshot(problem, None) for problem in error.problems]
        paths = [entry.path for entry in entries]
        if format == "json":
            console.out_json(report.document(None, problems, paths))
        else:
            _report(problems, paths)
        return Exit.UNUSABLE
    if not verdict.sources[0].from_photo and (set_up.players or set_up.cards or set_up.tasks):
        console.err(_("--players, --cards and --tasks were ignored, because the first snapshot is a file."))
    found, scored = verdict.found, verdict.scored()
    remarks = verdict.remarks(scored)
    if format == "json":
        turns = [
            report.turn_entry(turn, found.log.players, verdict.number_of(turn.snapshot), verdict.time_of(turn))
            for turn in found.turns
        ]
        console.out_json(report.document(found.legal, verdict.problems(scored), verdict.paths, turns, scored))
    else:
        _print(verdict, scored)
        _report(remarks, verdict.paths)
    if output is not None:
        _write(output, verdict, request)
    if found.legal and any(problem.severity == "error" for problem in remarks):
        return Exit.RULE_BROKEN  # The turns are legal, but the claimed result is wrong.
    return _EXITS[found.legal]


def _read(entries: Sequence[Entry], set_up: SetUp) -> list[Source | SkippedFile]:
    loaded, progress = [], Progress(len(entries))
    try:
        for source in load_snapshots(entries, set_up):
            loaded.append(source)
            progress.advance()
    finally:
        progress.clear()
    return loaded


def _watch(video: Entry, set_up: SetUp, request: Request) -> Verdict:
    from kbscore._snapshots.video import judge_video  # This imports numpy.

    line = StatusLine()

    def show(watched: float, length: float | None) -> None:
        line.show(lambda: _("Watched {done} of {total}", done=clock(watched), total=clock(length) if length else "?"))

    try:
        return judge_video(video, set_up, request, show)
    finally:
        line.clear()


def _write(output: str, verdict: Verdict, request: Request) -> None:
    found = verdict.found
    if not (found.legal or request.keep_going):
        console.err(inert(_("{path} was not written. Add --keep-going to write the log anyway.", path=output)))
        return
    data = contents(verdict.continued_file, found.log, json_format=output.lower().endswith(".json"), brief=True)
    console.write(output, data, overwrite=False)
    said = [_("Wrote {path}.", path=output)]
    if found.after_gap is not None:
        said.append(_("The log starts from the table of {path}.", path=verdict.place_of(found.after_gap)))
    if not verdict.is_complete:
        said.append(_("The log stops before {path}.", path=verdict.place_of(found.reached)))
    console.err(inert(" ".join(said)))


def _print(verdict: Verdict, scored: Assessment | None) -> None:
    found = verdict.found
    parts = ["\n".join(_turns(verdict))]
    for illegal in found.illegal:
        parts += _ruling(verdict, illegal)
    if found.legal:
        parts.append(console.sentence(report.legal_verdict(found)))
    if scored:
        parts.append(table.score_sheet(scored, all_cards=False))
    if text := "\n\n".join(filter(None, parts)):
        console.out(text)


def _turns(verdict: Verdict) -> Iterator[str]:
    """Under the name of their snapshot, or each after its time in a video."""
    heading = None
    for turn in verdict.found.turns:
        line, time = report.turn_line(turn, verdict.found.log.players), verdict.time_of(turn)
        if time is None and turn.snapshot != heading:
            heading = turn.snapshot
            yield inert(_("Turns up to {path}:", path=verdict.place_of(heading)))
        yield inert(f"  {line}" if time is None else f"{clock(time):>7}  {line}")


def _ruling(verdict: Verdict, illegal: IllegalTurn) -> list[str]:
    """The paragraphs about one illegal turn: the verdict and the nearest turn, and the table with its key."""

    def in_words(finding: Finding) -> str:
        return f"{verdict.worded(None, finding).message} [{finding.rule}]"

    lines = [
        _("Illegal in {path}: {reason}", path=verdict.place_of(illegal.snapshot), reason=in_words(illegal.verdict))
    ]
    lines += [*map(in_words, illegal.notes), *report.what_went_wrong(illegal, in_words)]
    position = verdict.found.table_at(illegal.snapshot)
    scene = Scene(position, verdict.found.log, illegal.legal_hexes, illegal.disputed)
    key = _("> < the action in question   ( ) its legal hexes") if scene.lit else _("> < the hexes in question")
    return ["\n".join(map(console.sentence, lines)), terminal.excerpt_with_key(scene, key, colour=console.in_colour())]


def _report(problems: Sequence[SnapshotProblem], paths: Sequence[str | None]) -> None:
    for problem in problems:
        path = paths[problem.snapshot - 1] if problem.snapshot else None
        if path and problem.time is not None:
            path = _("{path} at {time}", path=path, time=clock(problem.time))
        console.report(path or "kbscore", [problem])
