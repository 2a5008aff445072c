"""What `check`, `moves` and `play` share: putting a question to the referee."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from kbscore._core.dispute.question import Question
from kbscore._core.dispute.ruling import Ruling, rule_on
from kbscore._core.doubts.findings import doubt_findings
from kbscore._core.doubts.other_readings import dependence_on_doubts
from kbscore._core.game.findings import by_severity
from kbscore._core.game.record import Record
from kbscore._core.game.unanswerable import Unanswerable
from kbscore._files.errors import ErrorList, InputError, input_error, input_problem
from kbscore._files.read.actions import how_to_write_actions, read_actions
from kbscore._files.read.earlier_turn import after_turn
from kbscore._files.read.game import GameFile
from kbscore._files.read.one_line_turn import opening_words
from kbscore._files.read.question import read_question
from kbscore._files.read.rules import Rules
from kbscore._language.colours import colour_in
from kbscore._language.problems import Problem
from kbscore._language.sentences.file_findings import describe_unanswerable
from kbscore._language.translate import Phrase
from kbscore._reports.photo_ruling import doubts_problem

from .console import Exit
from .game_or_photo import Opened, open_game_or_photo


class Query(NamedTuple):
    """The command's arguments and options, as they were typed."""

    file: str
    actions: list[str]
    player: str | None
    terrain: str | None
    tiles: list[str] | None = None
    placed: bool = False
    turn: int | None = None
    any_order: bool = False
    list_moves: bool = False
    gold: bool = False
    best: bool = False
    encoding: str | None = None
    rules: Rules | None = None

    @property
    def counts_gold(self) -> bool:
        return self.gold or self.best


class Answer(NamedTuple):
    problems: list[Problem]
    game: Record | None = None
    """None if the file cannot be used."""
    ruling: Ruling | None = None
    """None if the question cannot be answered."""
    question: Question = Question()

    @property
    def exit_status(self) -> Exit:
        if self.ruling is None:
            return Exit.UNUSABLE
        return Exit.FINE if self.ruling.legal else Exit.RULE_BROKEN


def answer_query(query: Query) -> Answer:
    """Read the query's file or photo, and rule on its actions."""
    # A photo does not show the order of play. With the player in question first, their turn is never out of order.
    colour = colour_in(query.player or next(iter(" ".join(query.actions).split()), ""))
    try:
        opened = open_game_or_photo(
            query.file, encoding=query.encoding, rules=query.rules, to_score=query.counts_gold, first_colour=colour
        )
        file = after_turn(opened.file, query.turn)
    except InputError as error:
        return Answer(list(error.problems))
    if opened.is_photo:
        return _answer_from_photo(query, opened)
    file = file._replace(game=file.game.detached())  # The actions in question take the place of any later turns.
    return ask_referee(query, file, lambda game: _question(query, game))


def _answer_from_photo(query: Query, opened: Opened) -> Answer:
    """The game is taken to be still going on. The doubts are always reported, with their effect on the answer."""
    game = opened.file.game
    as_counted = opened.file._replace(game=game._replace(doubts={}))
    answer = ask_referee(query, as_counted, lambda game: _question(query, game)._replace(in_time=True))
    doubts = [_doubts_of_photo(query, game, answer)] if game.doubts else []
    problems = [*answer.problems, *doubts, *opened.notes]
    if answer.ruling and answer.ruling.legal is False and any(doubt.severity == "warning" for doubt in doubts):
        fault, *others = problems
        cause = Phrase("There is no ruling, because a hex is in doubt. As the photo was read: {why}", why=fault.message)
        answer, problems = answer._replace(ruling=None), [replace(fault, rule="undecided", message=str(cause)), *others]
    return answer._replace(problems=by_severity(problems))


def _doubts_of_photo(query: Query, game: Record, answer: Answer) -> Problem:
    ruling = answer.ruling
    if ruling is None or ruling.legal is None:
        return doubts_problem(game)

    def answer_differs(table: Record) -> bool:
        try:
            other = rule_on(table, answer.question, list_moves=query.list_moves)
        except Unanswerable:
            return False
        return other.legal is not None and (other.legal, other.moves) != (ruling.legal, ruling.moves)

    return doubts_problem(game, dependence_on_doubts(game, answer_differs), is_illegal=not ruling.legal)


def ask_referee(query: Query, file: GameFile, read: Callable[[Record], Question]) -> Answer:
    """Rule on the question that `read` makes for the file's game. `read` may raise `InputError`."""
    game = file.game
    try:
        question = read(game)
        ruling = rule_on(game, question, list_moves=query.list_moves)
    except InputError as error:
        return Answer([*error.problems, *file.worded([])], game)  # A wrongly guessed encoding may be the cause.
    except Unanswerable as error:
        return Answer([input_problem(None, describe_unanswerable(error, game.players))], game)
    if query.tiles:  # The option replaced the player's `tiles`, so a problem with them has no line in the file.
        lines = {place: line for place, line in file.lines.items() if place[:2] != ("tiles", ruling.player)}
        file = file._replace(lines=lines)
    findings = ruling.findings
    if query.counts_gold or not ruling.legal:  # A misread hex may be why an action is refused.
        findings = by_severity([*findings, *doubt_findings(game)])
    return Answer(file.worded(findings), game, ruling, question)


def _question(query: Query, game: Record) -> Question:
    query = _with_leading_words_as_options(query, game)
    text = " ".join(query.actions)
    question = read_question(
        game,
        placed=text if query.placed else "",
        actions="" if query.placed else text,
        player=query.player,
        terrain=query.terrain,
        tiles=",".join(query.tiles) if query.tiles else None,
    )
    if not (question.actions or query.list_moves):
        raise input_error(None, how_to_write_actions())
    return question._replace(any_order=query.any_order)


def _with_leading_words_as_options(query: Query, game: Record) -> Query:
    """Read `blue grass K16` as `--player blue --terrain grass K16`, unless all the words can be read as actions."""
    text = " ".join(query.actions)
    errors_as_actions = ErrorList()
    read_actions(text, None, errors_as_actions)
    if query.player or query.terrain or not errors_as_actions:
        return query
    errors = ErrorList()
    player, card, rest = opening_words(text, None, game.players, errors)
    if errors or (player is None and not card):
        return query
    name = None if player is None else game.players[player]
    return query._replace(actions=[word for word, _line in rest], player=name, terrain=card)
