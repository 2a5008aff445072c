"""`kbscore play`."""

from collections.abc import Iterator
from typing import Annotated

from typer import Argument, Option, TyperException

from kbscore._cli import console, parameters
from kbscore._cli.console import Exit
from kbscore._cli.ruling import Answer, Query, ask_referee
from kbscore._cli.verdict import print_answer
from kbscore._core.dispute.question import whose_turn
from kbscore._core.dispute.ruling import Ruling
from kbscore._core.game.findings import by_severity
from kbscore._core.game.record import Record, TurnRecord
from kbscore._core.game.state import card_is_dead
from kbscore._core.play.logbook import as_played, without_last_action
from kbscore._core.play.replay import Replay
from kbscore._core.validation.assessment import Assessment, assess
from kbscore._files.errors import InputError
from kbscore._files.read.game import GameFile, read_data
from kbscore._files.read.question import read_play
from kbscore._files.read.rules import read_rules
from kbscore._files.read.turns import read_stands
from kbscore._files.text.load import STANDARD_INPUT, read_bytes
from kbscore._files.write.edit_in_place import file_for, is_json
from kbscore._language.names import action_list, action_name, name_of
from kbscore._language.sentences.sheet import announcement
from kbscore._language.text import abridged, inert
from kbscore._language.translate import N_, _
from kbscore._reports import documents
from kbscore._reports.ruling import what_is_owed

SUMMARY = N_("Add a turn or an action to a game file, if it is legal.")
DETAILS = N_(
    "Type the player, the card and the actions. If you type all three builds, you can leave out the player and the "
    "card. Fewer actions continue the last turn. The file's comments are kept."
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
        Option("--stands", metavar="REASON", help=N_("Add illegal actions too, because the table let them stand.")),
    ] = None,
    undo: Annotated[bool, Option("--undo", help=N_("Remove the last action."))] = False,
    rule: parameters.Rule = None,
    encoding: parameters.Encoding = None,
    format: parameters.RulingFormat = "text",
) -> Exit:
    if file == STANDARD_INPUT:
        raise TyperException(_("`play` writes to the file, so it cannot be standard input."))
    if undo and (actions or player or terrain or stands):
        raise TyperException(
            _("--undo removes the last action. It cannot be combined with actions, --player, --terrain or --stands.")
        )
    query = Query(file, actions or [], player, terrain)
    rules = read_rules(rule)
    try:
        data = read_bytes(file)
        opened = read_data(data, encoding=encoding, rules=rules)
    except InputError as error:
        return print_answer(query, Answer(list(error.problems)), format)
    log = _Log(query, data, opened, format)
    if undo:
        return log.undo()
    return log.add(stands=False if stands is None else read_stands(stands.strip() or "true"))


class _Log:
    """A game file that is open for one change."""

    def __init__(self, query: Query, data: bytes, file: GameFile, format: str) -> None:
        self._query = query
        self._data = data
        self._file = file
        self._format = format
        # A claimed result no longer holds once the turns change.
        self._game = file.game if file.game.totals_only else file.game._replace(result={})

    def add(self, stands: str | bool) -> Exit:
        query, game = self._query, self._game
        if stands and game.turns and not (query.actions or query.player or query.terrain):
            marked = as_played(self._file.game, TurnRecord(0, "", (), stands), continues=True)
            return self._save(marked, _("The last turn is now marked with `stands`."))

        text = " ".join(query.actions)
        file = self._file._replace(game=game)
        answer = ask_referee(query, file, lambda game: read_play(game, text, query.player, query.terrain))
        ruling = answer.ruling
        if ruling is None or ruling.legal is None or not (ruling.legal or stands):
            return self._refuse(answer)
        if ruling.terrain is None:
            raise TyperException(_("Name the card before the actions, as in `grass C4 D4 E4`."))

        player, card, continues = whose_turn(game, answer.question)
        after = as_played(game, TurnRecord(player, card, answer.question.actions, stands), continues=continues)
        if Replay(after).stopped:  # The previous turn is unfinished, and `stands` on this one does not excuse that.
            return self._refuse(answer)
        summary = _(
            "Turn {turn}, {player}, {terrain}: {actions}",
            turn=len(after.turns),
            player=game.players[player],
            terrain=name_of(after.turns[-1].terrain),
            actions=action_list(after.turns[-1].actions),
        )
        return self._save(after, summary)

    def undo(self) -> Exit:
        if not self._game.turns:
            raise TyperException(_("{path} has no turns, so there is nothing to undo.", path=self._query.file))
        after, action = without_last_action(self._game)
        turn = len(self._game.turns)
        if action is None:
            return self._save(after, _("Removed turn {turn}, which had no actions.", turn=turn))
        return self._save(after, _("Removed {action} from turn {turn}.", action=action_name(action), turn=turn))

    def _refuse(self, answer: Answer) -> Exit:
        status = print_answer(self._query, answer, self._format)
        if answer.ruling and answer.ruling.legal is False and self._format == "text":
            console.err(inert(_advice(self._game, answer.ruling)))
        return status

    def _save(self, game: Record, summary: str) -> Exit:
        try:
            saved = file_for(self._file, game, json_format=is_json(self._file.text), brief=True)
            data = saved.data
        except InputError as error:
            return print_answer(self._query, Answer(list(error.problems)), self._format)
        console.write(self._query.file, data, expected=self._data)
        if self._file.game.result and not game.result:
            console.err(_("The file's `result` was removed, because the game has changed since it was counted."))
        if self._file.game.earned and game.earned is None:
            console.err(_("The file's `earned` was removed, because the turns that it counted have changed."))

        assessed = assess(saved.game)
        last_turn = len(game.turns)
        findings = [
            finding for finding in assessed.findings if finding.severity == "error" or finding.turn == last_turn
        ]
        if assessed.final:  # The winner is announced.
            findings += assessed.doubts
        problems = saved.worded(by_severity(findings))
        if self._format == "json":
            console.out_json(documents.played(assessed, problems))
        else:
            console.out("\n".join(map(inert, [summary, *_what_comes_next(assessed)])))
            console.report(self._query.file, problems)
        return Exit.FINE


def _advice(game: Record, ruling: Ruling) -> str:
    """What to do about actions that were refused."""
    before = Replay(game)
    in_the_last_turn = ruling.findings[0].turn == len(game.turns)
    if game.turns and before.final:
        return _("Nothing was added. The game is over.")
    if in_the_last_turn and before.turn and not before.shortfalls:
        return _(
            "Nothing was added. If this begins the turn of {player}, put that name or the card before it.",
            player=abridged(game.players[before.next_player or 0]),
        )
    if in_the_last_turn and not ruling.steps:
        return _("Nothing was added. Finish the last turn or, if the table let it go, give --stands with no action.")
    return _("Nothing was added. If the table let it stand, add --stands with a reason.")


def _what_comes_next(assessed: Assessment) -> Iterator[str]:
    replay, game = assessed.replay, assessed.game
    if replay.stopped:
        return
    if game.stopped_early:
        yield _("The file says `stopped`, so the game counts as over. If it goes on, remove that key.")
    if replay.final:
        yield _("No turn follows this one: it ends the game.")
        if game.cards:
            yield announcement(assessed)
    elif replay.turn and replay.shortfalls:
        redraw = card_is_dead(replay.position, replay.turn)
        yield what_is_owed(replay.turn.terrain, replay.builds_owed, redraw=redraw, unfinished=replay.unfinished)
    elif replay.next_player is not None:
        yield _("Next: {player}.", player=game.players[replay.next_player])
