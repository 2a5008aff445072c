"""Looking back at a file's game, which needs a board and, for a turn of it, a log that goes so far."""

from kbscore._files.errors import input_error
from kbscore._language.sentences.file_findings import NO_BOARD
from kbscore._language.translate import Counted, Phrase

from .game import GameFile


def after_turn(file: GameFile, turn: int | None) -> GameFile:
    if turn is None:
        return file
    if turn > (last := len(file.game.turns)):
        cause = Counted("This file has {n} turn.", "This file has {n} turns.", last)
        advice = Phrase("{option} takes a whole number from {least} to {most}.", option="--turn", least=0, most=last)
        raise input_error(file.lines.get(("turns",)), cause, advice)
    return file._replace(game=file.game.until(turn))


def with_board(file: GameFile) -> GameFile:
    """For a command that has nothing to say of totals alone."""
    if file.game.totals_only:
        raise input_error(file.lines.get(("result",)), Phrase(NO_BOARD))
    return file
