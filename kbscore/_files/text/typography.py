"""Undoing the curly quotes and special spaces that phones and word processors put into a file."""

import re

_SPECIAL_SPACES = dict.fromkeys((0xA0, *range(0x2000, 0x200B), 0x202F, 0x205F, 0x3000), " ")
_BLANK_LINE = re.compile(r"(?m)^[ \t]++$")

# Only the last alternative is replaced. The others match text to skip, in which curly quotes are ordinary characters.
_CURLY_QUOTED = r"""(?mx)
    ^(?P<indent>[ ]*+)[^\s:]++:[ ]++[|>].*+\n(?:(?P=indent)[ ].*+\n|\n)*+    # a block of text
  | ^[ ]*+[\w$]++:[ ]++[^\s\[{&"'“”„‘’«].*+                                  # an unquoted value
  | (?<![^\s\[{,:])(?:                                                       # where a value may start:
        \#.*+                                                                #   a comment
      | "(?:[^"\\\n]|\\.)*+" | '[^'\n]*+'                                    #   a value in straight quotes
      | (?: [“”„«](?P<double>[^“”„«»"\n]*+)[”“»"]                            #   a value in curly quotes
          | [‘’](?P<single>(?:[^‘’'\n]|’(?=\w)){0,200}+)[’‘'] )
        (?=[ \t]*+(?:$|[,:\]}\#]))
    )
"""


def straighten(text: str) -> str:
    """The text with plain spaces and straight quotes. Its length is the same, so offsets apply to both texts."""
    if "\t" in text:
        text = _BLANK_LINE.sub(lambda line: " " * len(line[0]), text)
    if text.isascii():
        return text
    return re.sub(_CURLY_QUOTED, _with_straight_quotes, plain_spaces(text))


def plain_spaces(text: str) -> str:
    return text.translate(_SPECIAL_SPACES)


def _with_straight_quotes(found: re.Match[str]) -> str:
    inside = found["single"] if found["double"] is None else found["double"]
    if inside is None:
        return found[0]
    return f'"{inside}"' if "'" in inside else f"'{inside}'"
