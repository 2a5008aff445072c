"""Writing plain values as YAML or JSON, in kbscore's own layout."""

import json
import re
from io import StringIO

from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedMap, CommentedSeq, TaggedScalar
from ruamel.yaml.nodes import ScalarNode
from ruamel.yaml.scalarstring import DoubleQuotedScalarString, LiteralScalarString

from kbscore._files.text.nodes import Unquoted

_NEEDS_NO_QUOTES = re.compile(r"(?!(?:yes|no|on|off|y|n)$)[^\W\d][\w -]*", re.IGNORECASE)
"""Text that no YAML reader, old or new, takes for something else. The emitter quotes `null` and `true` itself."""
_GRID = re.compile(r"(?:[.\d]{2}\|[ \w]+\n)+")


class TurnLine(str):
    """A turn that is written on one line."""

    __slots__ = ()


def as_yaml(value: object) -> str:
    yaml = YAML()
    yaml.indent(mapping=2, sequence=4, offset=2)
    yaml.width = 1_000_000
    text = StringIO()
    yaml.dump(_styled(value), text)
    return text.getvalue()


def as_inline_yaml(value: object) -> str:
    """A scalar or a list of scalars, as it is written inside brackets or braces."""
    if isinstance(value, list):
        return as_yaml(value).strip()
    return as_yaml([value]).strip().removeprefix("[").removesuffix("]")


def _styled(value: object) -> object:
    if isinstance(value, dict):
        return CommentedMap((_styled(key), _styled(item)) for key, item in value.items())
    if isinstance(value, list):
        items = CommentedSeq(map(_styled, value))
        if not any(isinstance(item, dict | list | TurnLine) for item in value):
            items.fa.set_flow_style()
        return items
    return _styled_text(value) if isinstance(value, str) else value


def _styled_text(text: str) -> object:
    if isinstance(text, Unquoted):
        # The emitter leaves out both the quotes and the tag if the tag is the one that a reader would assume.
        return TaggedScalar(str(text), tag=YAML().resolver.resolve(ScalarNode, str(text), (True, False)))
    if _GRID.fullmatch(text):
        return LiteralScalarString(text)
    without_unknown_card = text.replace(" ?", "") if isinstance(text, TurnLine) else text
    return str(text) if _NEEDS_NO_QUOTES.fullmatch(without_unknown_card) else DoubleQuotedScalarString(text)


def as_json(value: object, margin: str = "", depth: int = 2) -> str:
    """The first `depth` levels have a line for each entry, which gives each key and each turn its own."""
    inner = margin + "  "
    if depth and isinstance(value, dict) and value:
        entries = (f"{inner}{as_json(key)}: {as_json(item, inner, depth - 1)}" for key, item in value.items())
        return "{\n" + ",\n".join(entries) + f"\n{margin}}}"
    if depth and isinstance(value, list) and any(isinstance(item, dict | TurnLine) for item in value):
        return "[\n" + ",\n".join(inner + as_json(item, inner, depth - 1) for item in value) + f"\n{margin}]"
    text = json.dumps(value, ensure_ascii=False)
    return text if text.isprintable() else json.dumps(value)
