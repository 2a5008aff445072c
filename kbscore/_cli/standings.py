"""`kbscore standings`."""

import os

from .._files.discovery import discover
from .._language.names import listing
from .._language.text import inert
from .._language.translate import N_, _, ngettext
from .._reports import league, markdown, spreadsheet, table
from .._reports.documents import Json, file_entry
from .._reports.outcome import Outcome
from .._reports.problems import statement, whereabouts
from . import console
from .batch import Job, examine
from .console import EXITS, Exit
from .parameters import Paths, SheetFormat

SUMMARY = N_("Add the legal, finished games up into a league table.")
DETAILS = N_("Players are ordered by wins and then by mean gold. A shared win counts for each.")
EXAMPLES = ("kbscore standings examples/league", "kbscore standings examples/league --format markdown")


def run(paths: Paths, format: SheetFormat = "table") -> Exit:
    season = league.League()
    entries: list[Json] = []
    tables: dict[object, str] = {}

    def remark(text: str) -> None:
        if format != "json":
            console.err(inert(text))

    # A file that is reached twice is still one game.
    for found in {os.path.realpath(found.path): found for found in discover(paths)}.values():
        outcome = examine(found, Job(to_score=True))
        counted = outcome.status == "valid" and outcome.review is not None and outcome.review.final
        if counted and outcome.review:
            season.add(outcome.review)
            first = tables.setdefault(tuple(outcome.review.replay.position.settlements), outcome.path)
            if first != outcome.path:
                remark(_("{path} ends on the same table as {other}. Both are counted.", path=outcome.path, other=first))
        else:
            remark(_left_out(outcome))
        entries.append(file_entry(outcome) | {"counted": counted})
    for names in season.lookalikes():
        remark(_("{names} count as different players. If they are one, use one spelling.", names=listing(names)))
    standings = season.table()
    rows = [standing.cells for standing in standings]
    games = sum(entry["counted"] for entry in entries)
    tally = ngettext(
        "{n} game counted, {left} left out.", "{n} games counted, {left} left out.", games, left=len(entries) - games
    )
    if format != "table":
        console.write_utf8()
    if format == "json":
        players = [{key: getattr(standing, key) for key in league.KEYS} for standing in standings]
        console.out_json({"players": players, "files": entries})
    elif format == "csv":
        console.out("\n".join(map(spreadsheet.line, [("player", *league.KEYS[1:]), *rows])))
    else:
        draw = markdown.table if format == "markdown" else table.standings
        console.out(f"{draw(league.headings(), rows)}\n\n{tally}" if rows else tally)
    return max(EXITS[entry["status"]] for entry in entries)


def _left_out(outcome: Outcome) -> str:
    unfinished = (finding for finding in outcome.findings if finding.rule == "game-unfinished")
    reason = next(unfinished) if outcome.status == "valid" else outcome.findings[0]
    return _("{path}: left out: {reason}", path=whereabouts(outcome.path, reason), reason=statement(reason))
