"""Saving a changed game into its file, while the comments, the layout and the other keys stay as they were typed.

The round trip of ruamel.yaml cannot do this job. It gives the whole file one indentation, joins the lines of a list
that the user wrapped, turns `blue:14` into `blue:14: null`, and writes a JSON file as YAML.
"""

from collections.abc import Sequence
from typing import Any

from kbscore._core.board import hexes
from kbscore._core.game.record import Options, Record
from kbscore._files.errors import InputError, input_error
from kbscore._files.limits import BYTES
from kbscore._files.read import older_doubts
from kbscore._files.read.game import GameFile, read_data
from kbscore._files.text.load import too_large
from kbscore._language.translate import Phrase

from .document import Document, document_of, write_game
from .doubts import written_doubts
from .edits import edited
from .extras import extras_of
from .formats import TurnLine
from .spans import Layout, Span

_ALWAYS_STATED = ("format", "rules")


def is_json(text: str) -> bool:
    return text.lstrip().startswith("{")


def contents(original: GameFile | None, game: Record, *, json_format: bool, brief: bool = False) -> bytes:
    """The bytes of `file_for`. Raises `InputError`."""
    return file_for(original, game, json_format=json_format, brief=brief).data


def file_for(original: GameFile | None, game: Record, *, json_format: bool, brief: bool = False) -> GameFile:
    """The file to save for a game. Raises `InputError` if kbscore could not open it again.

    An original in the wanted format is edited, and keeps its encoding. Any other file is new, and is in UTF-8.
    """
    added_turns = game.turns[len(original.game.turns) if original else 0 :]
    try:
        if sum(len(game.players[turn.player]) for turn in added_turns) > BYTES:
            raise too_large()  # Writing out a huge name for every turn would take long, only to be refused.
        if original is None:
            return read_data(write_game(game, json_format=json_format))
        converting = json_format != is_json(original.text)
        if converting or written_doubts(game) != written_doubts(original.game):
            original = _without_older_doubts(original)
        if converting:
            return read_data(_rewrite(original, game, json_format=json_format))
        file = original.with_text(revise(original, game, brief=brief))
        if file.text_format.size_of(file.text) > BYTES:
            raise too_large()
    except InputError as error:
        raise _would_not_open(error) from None
    return file


def _without_older_doubts(file: GameFile) -> GameFile:
    """The file without the sentences in which the first release wrote doubts. The `doubts` key takes their place."""
    text = older_doubts.COMMENT.sub("", file.text)
    notes = extras_of(text).get("notes")
    if notes and older_doubts.NOTE.search(notes):
        rest = older_doubts.NOTE.sub("", notes).strip()
        text = edited(Layout(text.removesuffix("\n") + "\n"), {"notes": notes}, {"notes": rest} if rest else {})
    return file if text == file.text else file.with_text(text)


def _would_not_open(error: InputError) -> InputError:
    reason = error.problems[0]
    cause = Phrase("Nothing was written, because it would not open again.")
    return input_error(None, cause, reason.message, rule=reason.rule)


def revise(original: GameFile, game: Record, *, brief: bool = False) -> str:
    """The original's text, changed to hold `game`.

    With `brief`, `format` and `rules` are not added, and a file that has no turns yet gets them on one line each.
    """
    layout = Layout(original.text if original.text.endswith("\n") else original.text + "\n")
    old, new = _old_and_new_values(original, game, layout.root, brief=brief)
    text = edited(layout, old, new)
    if _holds_everything(text, game, layout):
        return text
    # The edit went wrong, perhaps because an alias refers to a changed value. Write the file anew, comments first.
    comments = "".join(f"{comment.text}\n" for comment in layout.comments())
    return comments + _rewrite(original, game, json_format=is_json(text) and not comments)


def _old_and_new_values(original: GameFile, game: Record, root: Span, *, brief: bool) -> tuple[Document, Document]:
    """Both games as plain values, in the style in which the file has its settlements and its turns."""
    settlements = root.value_of("settlements")
    has_grid = settlements is not None and _is_grid(settlements)
    has_lists = not root.block or (settlements is not None and bool(settlements.keys))
    old = document_of(_as_stated(original), grid=has_grid)
    new = document_of(game, grid=has_grid or (any(game.settlements) and not has_lists))
    turns = root.value_of("turns")
    for document in (old, new):
        if "turns" in document:
            document["turns"] = _in_written_style(document["turns"], turns.items if turns else (), one_line=brief)
    for key in _ALWAYS_STATED:
        written = root.value_of(key)
        is_stated = written is not None and bool(written.text or written.keys)
        if not (is_stated or brief):
            old[key] = None
    return old, new


def _is_grid(settlements: Span) -> bool:
    return not settlements.keys and (bool(settlements.items) or len(settlements.text) >= hexes.SIZE**2)


def _as_stated(file: GameFile) -> Record:
    """The file's game without any setting that came from `--rule`, so that saving writes such a setting down."""
    settings = file.game.options._asdict()
    stated = {option: setting for option, setting in settings.items() if ("rules", option) in file.lines}
    return file.game._replace(options=Options(**stated))


def _in_written_style(turns: list[Document], written: Sequence[Span], *, one_line: bool) -> list[Any]:
    """Each turn in the style that the file has for it. A new turn follows the last one that could be on one line."""
    styled: list[Any] = []
    for number, turn in enumerate(turns):
        span = written[number] if number < len(written) else None
        if span and "stands" not in turn:
            one_line = not span.keys
        actions = span.value_of("actions") if span else None
        if one_line and "stands" not in turn:
            styled.append(TurnLine(" ".join((turn["player"], turn["terrain"], *turn["actions"]))))
        elif actions and actions.text and turn["actions"]:  # They are one string, and not a list.
            styled.append(turn | {"actions": " ".join(turn["actions"])})
        else:
            styled.append(turn)
    return styled


def _rewrite(original: GameFile, game: Record, *, json_format: bool) -> str:
    """A new text for the game, with the original's `notes` and other extra keys."""
    return write_game(game, json_format=json_format, extras=extras_of(original.text, for_json=json_format))


def _holds_everything(text: str, game: Record, before: Layout) -> bool:
    """Whether the text holds the game, and all the comments and extra keys that the file had."""
    try:
        file = read_data(text)
    except InputError:
        return False
    comments = {line[line.find("#") :].rstrip() for line in text.split("\n")}  # A set is quicker than searching.
    return (
        document_of(file.game) == document_of(game)
        and extras_of(text) == extras_of(before.text)
        and all(comment.text in comments or comment.text in text for comment in before.comments())
    )
