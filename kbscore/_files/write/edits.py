"""The smallest changes to a file's text that turn its old values into new ones, and keep its comments."""

from collections.abc import Callable, Iterator
from textwrap import indent
from typing import Any, NamedTuple

from kbscore._language.vocabulary import find_player

from .document import Document
from .formats import as_inline_yaml, as_json, as_yaml
from .spans import Layout, Span


class _Edit(NamedTuple):
    """Replaces the text from `start` to `end`."""

    start: int
    end: int
    text: str


def edited(layout: Layout, old: Document, new: Document) -> str:
    """The text, which holds the values `old`, changed to hold `new`. Keys that are in neither stay as they are."""
    if layout.root.block:
        edits = list(_edit_block_mapping(layout, layout.root, old, new))
    else:
        edits = list(_edit_braces(layout, layout.root, old, new, _JSON))
    pieces = []
    position = 0
    for edit in sorted(edits, key=lambda edit: (edit.start, edit.end)):
        pieces += [layout.text[position : edit.start], edit.text]
        position = edit.end
    return "".join(pieces) + layout.text[position:]


def _edit_block_mapping(layout: Layout, span: Span, old: Document, new: Document) -> Iterator[_Edit]:
    entries = _entries_by_name(span, list(old))
    margin = layout.margin(span.keys[0].start)
    # A new key goes after the written key that comes before it in `new`.
    insert_at = layout.line_start(span.keys[0].start) if span is layout.root else layout.line_end(span.end) + 1
    removed = [name for name in old if name not in new]
    for name in (*new, *removed):
        changed = name in new and new[name] != old.get(name)
        if name not in entries:
            if changed:
                yield _Edit(insert_at, insert_at, indent(as_yaml({name: new[name]}), margin))
            continue
        key, item = entries[name]
        end = layout.line_end(item.end)
        if name in removed:
            yield _remove_lines(layout, key.start, end, margin)
        elif changed:
            yield from _edit_entry(layout, key, item, name, old.get(name), new[name])
        insert_at = end + 1


def _entries_by_name(span: Span, names: list[str]) -> dict[str, tuple[Span, Span]]:
    """The spans of each key and its value. A player's name may be written in another case than in `names`."""
    entries = {}
    for key, item in zip(span.keys, span.items, strict=True):
        index = find_player(key.text, names)
        entries[key.text if index is None else names[index]] = key, item
    return entries


def _edit_entry(layout: Layout, key: Span, item: Span, name: str, old: Any, new: Any) -> Iterator[_Edit]:
    if item.block and item.keys and isinstance(old, dict) and isinstance(new, dict):
        yield from _edit_block_mapping(layout, item, old, new)
    elif item.block and not item.keys and isinstance(old, list) and len(old) == len(item.items) and new:
        yield from _edit_block_list(layout, item, old, new)
    else:
        yield _replace_entry(layout, key, item, {name: new})


def _replace_entry(layout: Layout, key: Span, item: Span, entry: Document) -> _Edit:
    """Write a key and its value anew. A comment on the key's line stays there, and the others follow the value."""
    end = layout.line_end(item.end)
    first_line, *other_lines = as_yaml(entry).splitlines()
    for comment in layout.comments(key.start, end):
        if comment.offset < layout.line_end(key.start):
            first_line += f"  {comment.text}"
        else:
            other_lines.append(comment.text)
    margin = layout.margin(key.start)
    return _Edit(key.start, end, "\n".join([first_line, *(margin + line for line in other_lines)]))


def _edit_block_list(layout: Layout, span: Span, old: list[Any], new: list[Any]) -> Iterator[_Edit]:
    margin = layout.margin(layout.dash_before(span.items[0]))
    for number, item in enumerate(span.items):
        if number >= len(new):
            yield _remove_lines(layout, layout.dash_before(item), layout.line_end(item.end), margin)
        elif new[number] != old[number]:
            yield from _edit_list_entry(layout, item, old[number], new[number], margin)
    end = layout.line_end(span.end) + 1
    yield _Edit(end, end, "".join(_list_entry(value, margin) for value in new[len(old) :]))


def _edit_list_entry(layout: Layout, item: Span, old: Any, new: Any, margin: str) -> Iterator[_Edit]:
    if item.block:
        yield from _edit_block_mapping(layout, item, old, new)
    elif isinstance(new, str):
        yield _Edit(item.start, item.end, _scalar(new))
    elif _has_plain_entries(item, old):
        yield from _edit_braces(layout, item, old, new, _INLINE_YAML)
    else:
        removal = _remove_lines(layout, layout.dash_before(item), layout.line_end(item.end), margin)
        yield removal._replace(text=removal.text + _list_entry(new, margin))


def _has_plain_entries(span: Span, old: Any) -> bool:
    """Whether the span is a mapping with several entries, each of which has a key of `old` and a value."""
    has_values = all(item.start < item.end for item in span.items)
    return len(span.keys) > 1 and has_values and all(key.text in old for key in span.keys)


def _list_entry(value: Any, margin: str) -> str:
    text = as_yaml(value) if isinstance(value, dict) else _scalar(value) + "\n"
    return f"{margin}- " + indent(text, margin + "  ").lstrip()


def _scalar(value: str) -> str:
    return as_yaml({"key": value}).removeprefix("key: ").rstrip("\n")


def _remove_lines(layout: Layout, start: int, end: int, margin: str) -> _Edit:
    """Take out whole lines, but keep their comments."""
    comments = "".join(f"{margin}{comment.text}\n" for comment in layout.comments(start, end))
    return _Edit(layout.line_start(start), end + 1, comments)


class _BraceStyle(NamedTuple):
    write: Callable[[Any], str]
    separator: str


_JSON = _BraceStyle(lambda value: as_json(value, margin="  ", depth=1), ",\n  ")
_INLINE_YAML = _BraceStyle(as_inline_yaml, ", ")


def _edit_braces(layout: Layout, span: Span, old: Document, new: Document, style: _BraceStyle) -> Iterator[_Edit]:
    """Edit a mapping in braces: the top level of a JSON file, or a turn."""
    for number, (key, item) in enumerate(zip(span.keys, span.items, strict=True)):
        name = key.text
        if name in new and new[name] != old.get(name):
            yield _replace_in_braces(layout, item.start, item.end, style.write(new[name]))
        elif name in old and name not in new:
            if number == 0:  # The comma after the entry goes with it. For any other entry, the one before it does.
                yield _replace_in_braces(layout, key.start, span.keys[1].start, "")
            else:
                yield _replace_in_braces(layout, span.items[number - 1].end, item.end, "")
    written = {key.text for key in span.keys}
    end = span.items[-1].end
    for name, value in new.items():
        if name not in written and value != old.get(name):
            yield _Edit(end, end, f"{style.separator}{style.write(name)}: {style.write(value)}")


def _replace_in_braces(layout: Layout, start: int, end: int, text: str) -> _Edit:
    comments = "".join(f" {comment.text}\n" for comment in layout.comments(start, end))
    return _Edit(start, end, text + comments)
