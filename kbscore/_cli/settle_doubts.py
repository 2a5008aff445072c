"""Asking the user at a terminal about the doubts that could change a rank."""

import sys

import typer

from kbscore._core.board import hexes
from kbscore._core.doubts.by_colour import seen_piece_of
from kbscore._core.doubts.decisive import decisive_doubts
from kbscore._core.doubts.readings import answers_for, on_surplus_pieces, settled
from kbscore._core.game.record import Reading, Record
from kbscore._core.play.replay import Replay
from kbscore._language.colours import colours_of
from kbscore._language.sentences.photos import described
from kbscore._language.text import paragraph
from kbscore._language.translate import _

from . import console

_ANSWER_KEYS = "123456789abcdefghijklmnop"
_SKIP_KEY = "s"
"""Enter does nothing, because people press it after a number."""
_STOP_KEY = "q"


def can_ask() -> bool:
    """Whether a person is there to see a question and to answer it."""
    return all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout))


def settle_doubts(game: Record) -> Record:
    """The game with the user's answers. The doubts are judged again after each, since one can make others harmless."""
    how = _("Look at the table and press one key for each hex. Press s to skip it, or q to stop.")
    console.out("\n" + paragraph(how))
    skipped = 0
    while single := hexes.first((decisive_doubts(game) or on_surplus_pieces(game)) & ~skipped):
        answers = dict(zip(_ANSWER_KEYS, answers_for(game, single), strict=False))
        console.out(_question(game, single, answers))
        key = _read_key([*answers, _SKIP_KEY, _STOP_KEY])
        if key == _STOP_KEY:
            break
        if key == _SKIP_KEY:
            console.out(_("{hex} stays in doubt.", hex=hexes.name(single)))
            skipped |= single
        else:
            game = _with_answer(game, single, answers[key])
    return game


def _with_answer(game: Record, single: hexes.Hexes, answer: Reading) -> Record:
    """An answer that makes the table impossible is refused, unless another doubt could still make up for it."""
    answered = settled(game, single, answer)
    if Replay(answered).stopped and not on_surplus_pieces(answered):
        refusal = _(
            "With {reading} on {hex}, there would be more of those pieces than the box has. If you are sure, another "
            "hex was misread: skip this one, and correct both in the game file.",
            reading=_describe(game, answer),
            hex=hexes.name(single),
        )
        console.out(paragraph(refusal))
        return game
    console.out(f"{hexes.name(single)}: {_describe(game, answer)}")
    return answered


def _question(game: Record, single: hexes.Hexes, answers: dict[str, Reading]) -> str:
    lines = ["", _("What stands on {hex}?", hex=hexes.name(single))]
    for key, reading in answers.items():
        label = _describe(game, reading)
        if reading == game.reading_at(single):
            label = _("{reading} (as counted)", reading=label)
        lines.append(f"  {key}  {label}")
    return "\n".join(lines)


def _describe(game: Record, reading: Reading) -> str:
    return described(seen_piece_of(reading, colours_of(game)))


def _read_key(accepted: list[str]) -> str:
    """Wait for one of these keys. Ctrl-C and the end of the input stop the questions, and keep the answers so far."""
    while True:
        try:
            key = typer.getchar()[:1].lower() or _STOP_KEY
        except (KeyboardInterrupt, EOFError):
            return _STOP_KEY
        if key in accepted:
            return key
