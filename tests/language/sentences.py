"""Every text that the source marks for translation."""

import ast
import json
import re

from tests.support import ROOT

_MARKS = {"_": 1, "N_": 1, "Phrase": 1, "ngettext": 2, "Nn_": 2, "Counted": 2}


def marked_sentences():
    """Each English text with its plural, or with an empty string."""
    found = {}
    for path in sorted((ROOT / "kbscore").rglob("*.py")):
        calls = [node for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))) if isinstance(node, ast.Call)]
        for call in sorted(calls, key=lambda call: call.lineno):
            texts = call.args[: _MARKS.get(getattr(call.func, "id", None), 0)]
            if texts and all(isinstance(text, ast.Constant) for text in texts):
                found[texts[0].value] = texts[1].value if len(texts) > 1 else ""
    for path in sorted((ROOT / "page/src").rglob("*.ts*")):
        for literal in re.findall(r'\b_\(\s*("(?:[^"\\]|\\.)*")', path.read_text(encoding="utf-8")):
            found.setdefault(json.loads(literal), "")
    return found
