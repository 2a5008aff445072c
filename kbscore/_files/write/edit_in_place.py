"""Changing an existing file's game while its comments, layout and other keys stay as they were typed."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from math import isfinite
from textwrap import indent
from typing import Any, NamedTuple

from ruamel.yaml import YAML
from ruamel.yaml.error import YAMLError

from kbscore._core.game.record import Options, Record
from kbscore._files.errors import InputError, input_error
from kbscore._files.limits import BYTES
from kbscore._files.read.game import GameFile, read_data
from kbscore._files.text.load import too_large
from kbscore._files.text.nodes import Unquoted
from kbscore._files.text.parse import parse
from kbscore._files.text.typography import straighten
from kbscore._language.translate import Phrase
from kbscore._language.vocabulary import find_player

from .document import Document, TurnLine, as_json, as_yaml, document_of, write_game
from .spans import Layout, Span

_ALWAYS_STATED = ("format", "rules")
_EXTRAS = ("$schema", "notes", "meta")
_MAYBE_TYPED = re.compile(r"(?i)(?!0[0-9])[-+.0-9][-+.\w]{0,100}|true|false|null|~|")
"""Not `007`: YAML readers disagree on what it is, and its zeros were surely meant."""


class _Edit(NamedTuple):
    start: int
    end: int
    text: str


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
            return read_data(write_game(game, json_format=json_format).encode())
        if json_format != is_json(original.text):
            return read_data(_rewrite(original, game, json_format=json_format).encode())
        file = original.with_text(revise(original, game, brief=brief))
        if file.text_format.size_of(file.text) > BYTES:
            raise too_large()
    except InputError as error:
        raise _would_not_open(error) from None
    return file


def _would_not_open(why: InputError) -> InputError:
    first = why.problems[0]
    return input_error(
        None, Phrase("Nothing was written, because it would not open again."), first.message, rule=first.rule
    )


def revise(original: GameFile, game: Record, *, brief: bool = False) -> str:
    """The original's text, saying `game` instead. With `brief`, a file's first turns are each one line."""
    layout = Layout(original.text if original.text.endswith("\n") else original.text + "\n")
    root = layout.root
    spans = {key.text: item for key, item in zip(root.keys, root.items, strict=True)}
    written = spans.get("settlements")
    drawn = written is not None and not written.keys and (len(written.text) >= 400 or bool(written.items))
    listed = not root.block or (written is not None and bool(written.keys))
    old = document_of(_as_stated(original), grid=drawn)
    new = document_of(game, grid=drawn or (any(game.settlements) and not listed))
    for document in (old, new):
        _keep_styles(document.get("turns", []), spans["turns"].items if "turns" in spans else (), brief=brief)
    for key in _ALWAYS_STATED:
        if not brief and (key not in spans or not (spans[key].text or spans[key].keys)):
            old[key] = None
    text = layout.text
    edits = _edit_mapping(layout, root, old, new) if root.block else _edit_braces(layout, root, old, new)
    for _, edit in sorted(enumerate(edits), key=lambda pair: (pair[1].start, pair[1].end, pair[0]), reverse=True):
        text = text[: edit.start] + edit.text + text[edit.end :]
    if _says(text, game, layout):
        return text
    # An alias into a changed value, say. Nothing is lost, but the layout is kbscore's own.
    comments = layout.comments(0, len(layout.text))
    return "".join(f"{comment}\n" for _, comment in comments) + _rewrite(
        original, game, json_format=is_json(text) and not comments
    )


def _as_stated(file: GameFile) -> Record:
    """The file's game without any setting that came from `--rule`, so that saving writes such a setting down."""
    stated = {
        option: setting for option, setting in file.game.options._asdict().items() if ("rules", option) in file.lines
    }
    return file.game._replace(options=Options(**stated))


def _keep_styles(turns: list[Any], written: Sequence[Span], *, brief: bool) -> None:
    """Make one line of each turn that is written so. Further turns follow the last that could have been."""
    for number, turn in enumerate(turns):
        if "stands" not in turn:
            brief = not written[number].keys if number < len(written) else brief
            turns[number] = TurnLine(" ".join((turn["player"], turn["terrain"], *turn["actions"]))) if brief else turn


def _rewrite(original: GameFile, game: Record, *, json_format: bool) -> str:
    """A fresh text for `game` that carries over the original's other keys."""
    extras = _extras(original.text)
    if json_format and "meta" in extras:
        extras["meta"] = _typed(extras["meta"])
    return write_game(game, json_format=json_format, extras=extras)


def _extras(text: str) -> Document:
    document = parse(straighten(text), typed=True).value
    return {key: document[key] for key in _EXTRAS if document.get(key) not in (None, "")}


def _typed(value: Any) -> Any:
    """What a YAML value is in JSON. One that JSON has no type for, such as a date, is its text."""
    if isinstance(value, dict):
        return {key: _typed(item) for key, item in value.items()}
    if isinstance(value, list):
        return list(map(_typed, value))
    if isinstance(value, Unquoted) and _MAYBE_TYPED.fullmatch(value):
        with suppress(ValueError, YAMLError):
            typed = YAML(typ="safe", pure=True).load(str(value))
            if typed is None or isinstance(typed, int) or (isinstance(typed, float) and isfinite(typed)):
                return typed
    return value


def _says(text: str, game: Record, before: Layout) -> bool:
    """Whether the text holds the game, and all that the file held besides."""
    try:
        read = read_data(text.encode("utf-8", "surrogatepass"))
    except InputError:
        return False
    kept = {comment.rstrip() for comment in re.findall("#.*", text)}
    return (
        document_of(read.game) == document_of(game)
        and _extras(text) == _extras(before.text)
        and all(comment in kept or comment in text for _, comment in before.comments(0, len(before.text)))
    )


def _edit_mapping(layout: Layout, span: Span, old: Document, new: Document) -> Iterator[_Edit]:
    """Edit a mapping that is laid out by indentation."""
    names = list(old)
    entries = {}
    for key, item in zip(span.keys, span.items, strict=True):
        known = find_player(key.text, names)
        entries[key.text if known is None else names[known]] = key, item
    margin = " " * (span.keys[0].start - layout.line_start(span.keys[0].start))
    after = layout.line_start(span.keys[0].start) if span is layout.root else layout.line_end(span.end) + 1
    for name in (*new, *(name for name in old if name not in new)):
        if name not in entries:
            if name in new and new[name] != old.get(name):
                yield _Edit(after, after, indent(as_yaml({name: new[name]}), margin))
            continue
        key, item = entries[name]
        end = layout.line_end(max(key.end, item.end))
        if name not in new:
            yield _removal(layout, key.start, end, margin)
        elif new[name] != old.get(name):
            yield from _edit_value(layout, key, item, old.get(name), (name, new[name]), margin)
        after = end + 1


def _edit_value(layout: Layout, key: Span, item: Span, old: Any, new: tuple[str, Any], margin: str) -> Iterator[_Edit]:
    name, value = new
    if item.block and item.keys and isinstance(old, dict) and isinstance(value, dict):
        yield from _edit_mapping(layout, item, old, value)
    elif item.block and not item.keys and isinstance(old, list) and len(old) == len(item.items) and value:
        yield from _edit_list(layout, item, old, value)
    else:
        end = layout.line_end(max(key.end, item.end))
        first, *rest = as_yaml({name: value}).splitlines()
        for offset, comment in layout.comments(key.start, end):
            if offset < layout.line_end(key.start):
                first += f"  {comment}"
            else:
                rest.append(comment)
        yield _Edit(key.start, end, "\n".join([first, *(margin + line for line in rest)]))


def _edit_list(layout: Layout, span: Span, old: list[Any], new: list[Any]) -> Iterator[_Edit]:
    """Edit a list that has a dash before each entry."""
    dashes = [layout.dash_before(item) for item in span.items]
    margin = " " * (dashes[0] - layout.line_start(dashes[0]))

    def written(entry: Any) -> str:
        text = as_yaml(entry) if isinstance(entry, dict) else as_yaml({"_": entry}).removeprefix("_: ")
        return f"{margin}- " + indent(text, margin + "  ").lstrip()

    for number, (dash, item) in enumerate(zip(dashes, span.items, strict=True)):
        if number < len(new) and item.block:
            yield from _edit_mapping(layout, item, old[number], new[number])
        elif number < len(new) and isinstance(new[number], str) and new[number] != old[number]:
            yield _Edit(item.start, item.end, written(new[number]).strip().removeprefix("- "))
        elif number >= len(new) or new[number] != old[number]:
            removal = _removal(layout, dash, layout.line_end(item.end), margin)
            yield removal._replace(text=removal.text + "".join(map(written, new[number : number + 1])))
    after = layout.line_end(span.end) + 1
    yield _Edit(after, after, "".join(map(written, new[len(old) :])))


def _removal(layout: Layout, start: int, end: int, margin: str) -> _Edit:
    """Take out whole lines, and leave their comments."""
    comments = "".join(f"{margin}{comment}\n" for _, comment in layout.comments(start, end))
    return _Edit(layout.line_start(start), end + 1, comments)


def _edit_braces(layout: Layout, span: Span, old: Document, new: Document) -> Iterator[_Edit]:
    """Edit the top level of a JSON file."""
    for number, (key, item) in enumerate(zip(span.keys, span.items, strict=True)):
        if key.text in new and new[key.text] != old.get(key.text):
            start, end, text = item.start, item.end, as_json(new[key.text], "  ", 1)
        elif key.text in old and key.text not in new:
            start, end = (span.items[number - 1].end, item.end) if number else (key.start, span.keys[1].start)
            text = ""
        else:
            continue
        yield _Edit(start, end, text + "".join(f" {comment}\n" for _, comment in layout.comments(start, end)))
    present, end = {key.text for key in span.keys}, span.items[-1].end
    for name in (name for name in new if name not in present and new[name] != old.get(name)):
        yield _Edit(end, end, f",\n  {as_json(name)}: {as_json(new[name], '  ', 1)}")


def refuse_a_guess(original: GameFile | None) -> None:
    """To be removed with its last caller."""
