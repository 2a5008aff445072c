"""Checks for the commands that show a file's board, or its game after an earlier turn."""

from kbscore._files.errors import input_error
from kbscore._language.sentences.file_findings import NO_BOARD
from kbscore._language.translate import Phrase

from .game import GameFile, turn_count


def after_turn(file: GameFile, turn: int | None) -> GameFile:
    """The file with its log cut off after that turn. Raises `InputError` if the log is shorter."""
    if turn is None:
        return file
    last = len(file.game.turns)
    if turn > last:
        advice = Phrase("{option} takes a whole number from {least} to {most}.", option="--turn", least=0, most=last)
        raise input_error(file.lines.get(("turns",)), turn_count(last), advice)
    return file._replace(game=file.game.until(turn))


def with_board(file: GameFile) -> GameFile:
    """The same file. Raises `InputError` if it has only the totals."""
    if file.game.totals_only:
        raise input_error(file.lines.get(("result",)), Phrase(NO_BOARD))
    return file
