"""`kbscore play`."""

from typing import Annotated

from typer import Argument, Option, TyperException

from kbscore._cli import console, parameters
from kbscore._cli.console import Exit
from kbscore._cli.ruling import Hearing, Plea, pronounce, put
from kbscore._core.dispute.question import whose_turn
from kbscore._core.dispute.ruling import Ruling
from kbscore._core.game.record import Record, TurnRecord
from kbscore._core.game.state import card_is_dead
from kbscore._core.play.logbook import as_played, without_last_action
from kbscore._core.play.replay import Replay
from kbscore._core.score.review import Review, review
from kbscore._files.errors import InputError
from kbscore._files.read.game import GameFile, read_data
from kbscore._files.read.question import read_play
from kbscore._files.read.turns import read_stands
from kbscore._files.text.load import STANDARD_INPUT, read_bytes
from kbscore._files.write.edit_in_place import file_for, is_json
from kbscore._language.names import action_name, name_of
from kbscore._language.sentences.sheet import announcement
from kbscore._language.text import abridged, inert
from kbscore._language.translate import N_, _
from kbscore._reports import documents
from kbscore._reports.ruling import what_is_owed

SUMMARY = N_("Add a turn or an action to a log, if it is legal.")
DETAILS = N_(
    "Type a turn as on one line of a file: the player, the card and the actions. A whole turn needs neither player "
    "nor card. Fewer actions continue the last turn. Comments in the file stay."
)
EXAMPLES = (
    "kbscore play tonight.yaml orange flowers B5 A5 A6",
    "kbscore play tonight.yaml L16 L17 K17",
    "kbscore play tonight.yaml --undo",
)


def run(
    file: Annotated[str, Argument(metavar="FILE", help=N_("The game file to add to."))],
    actions: Annotated[list[str] | None, Argument(metavar="ACTION...", help=parameters.ACTIONS_HELP)] = None,
    player: parameters.Player = None,
    terrain: parameters.Terrain = None,
    stands: Annotated[
        str | None,
        Option("--stands", metavar="REASON", help=N_("Add the actions even if illegal: the table let them stand.")),
    ] = None,
    undo: Annotated[bool, Option("--undo", help=N_("Take the last action off."))] = False,
    encoding: parameters.Encoding = None,
    format: parameters.RulingFormat = "text",
) -> Exit:
    if file == STANDARD_INPUT:
        raise TyperException(_("`play` writes to the file, so it cannot be standard input."))
    if undo and (actions or player or terrain or stands):
        raise TyperException(_("--undo takes off the last action, and goes with nothing else."))
    call = Plea(file, actions or [], player, terrain)
    try:
        data = read_bytes(file)
        opened = read_data(data, encoding=encoding)
    except InputError as error:
        return pronounce(call, Hearing(list(error.problems)), format)
    log = _Log(call, data, opened, format)
    return log.undo() if undo else log.add(stands is not None and read_stands(stands.strip() or "true"))


class _Log:
    def __init__(self, call: Plea, data: bytes, file: GameFile, format: str) -> None:
        self._call, self._data, self._file, self._format = call, data, file, format
        self._game = file.game._replace(result=file.game.result if file.game.totals_only else {})

    def add(self, stands: str | bool) -> Exit:
        call, game = self._call, self._game
        if stands and game.turns and not (call.actions or call.player or call.terrain):
            return self._save(
                as_played(self._file.game, TurnRecord(0, "", (), stands), continues=True), _("Marked to stand.")
            )
        text, file = " ".join(call.actions), self._file._replace(game=game)
        hearing = put(call, file, lambda game: read_play(game, text, call.player, call.terrain))
        ruling, question = hearing.ruling, hearing.question
        if ruling is None or ruling.legal is None or not (ruling.legal or stands):
            return self._refuse(hearing)
        if ruling.terrain is None:
            raise TyperException(_("Name the card before the actions, as in `grass C4 D4 E4`."))
        player, card, continues = whose_turn(game, question)
        after = as_played(game, TurnRecord(player, card, question.actions, stands), continues=continues)
        if Replay(after).stopped:  # The turn before is short, and `stands` on this one does not excuse that.
            return self._refuse(hearing)
        said = _(
            "Turn {turn}, {player}, {terrain}: {actions}",
            turn=len(after.turns),
            player=game.players[player],
            terrain=name_of(after.turns[-1].terrain),
            actions=", ".join(map(action_name, after.turns[-1].actions)),
        )
        return self._save(after, said)

    def undo(self) -> Exit:
        if not self._game.turns:
            raise TyperException(_("{path} has no turns, so there is nothing to take off.", path=self._call.file))
        after, action = without_last_action(self._game)
        turn = len(self._game.turns)
        if action is None:
            return self._save(after, _("Took off turn {turn}, which had no actions.", turn=turn))
        return self._save(after, _("Took {action} off turn {turn}.", action=action_name(action), turn=turn))

    def _refuse(self, hearing: Hearing) -> Exit:
        status = pronounce(self._call, hearing, self._format)
        if hearing.ruling and hearing.ruling.legal is False and self._format == "text":
            console.err(inert(_advice(self._game, hearing.ruling)))
        return status

    def _save(self, game: Record, said: str) -> Exit:
        try:
            saved = file_for(self._file, game, json_format=is_json(self._file.text), brief=True)
            data = saved.data
        except InputError as error:
            return pronounce(self._call, Hearing(list(error.problems)), self._format)
        console.write(self._call.file, data, expected=self._data)
        if self._file.game.result and not game.result:
            console.err(_("The file's `result` was for the game as it stood before, and has been taken out."))
        reviewed = review(saved.game)
        news = [p for p in reviewed.findings if p.severity == "error" or p.turn == len(game.turns)]
        problems, turn = saved.worded(news), reviewed.replay.turn
        if self._format == "json":
            whose = {"player": turn and game.players[turn.player], "terrain": turn and turn.terrain}
            console.out_json(documents.verdict(None, None, problems) | whose | {"legal": not reviewed.replay.stopped})
        else:
            console.out("\n".join(map(inert, (said, *_what_next(reviewed)))))
            console.report(self._call.file, problems)
        return Exit.FINE


def _advice(game: Record, ruling: Ruling) -> str:
    before = Replay(game)
    if game.turns and before.final:
        return _("Nothing was added. The game is over.")
    if before.turn and not before.shortfalls and ruling.findings[0].turn == len(game.turns):
        said = N_("Nothing was added. If this begins the turn of {player}, put that name or the card before it.")
        return _(said, player=abridged(game.players[before.next_player or 0]))
    if ruling.findings[0].turn == len(game.turns) and not ruling.steps:
        return _("Nothing was added. Finish the last turn or, if the table let it go, give --stands with no action.")
    return _("Nothing was added. If the table let it stand, add --stands with a reason.")


def _what_next(reviewed: Review) -> list[str]:
    replay, game = reviewed.replay, reviewed.game
    if replay.stopped:
        return []
    if reviewed.final:
        return [_("No turn follows this one: it ends the game."), *([announcement(reviewed)] if game.cards else [])]
    if replay.turn and replay.shortfalls:
        dead = card_is_dead(replay.position, replay.turn)
        return [what_is_owed(replay.turn.terrain, replay.builds_owed, redraw=dead, unfinished=replay.unfinished)]
    return [] if replay.next_player is None else [_("Next: {player}.", player=game.players[replay.next_player])]
