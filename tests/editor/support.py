"""Making the page's calls without a page."""

import json
from inspect import signature

from kbscore._editor.calls import dispatch
from kbscore._editor.draft import write_draft
from kbscore._editor.request import fits
from kbscore._editor.storage.backends import Device
from tests.support import POSITION, read


def draft_of(text):
    return json.loads(json.dumps(write_draft(read(text))))


def ask(name, text=POSITION, /, *, backend=None, data=b"", **body):
    """The answer to a call about this game or, if it is refused, the status and the messages."""
    message = json.dumps({"draft": draft_of(text)} | body).encode() + b"\n" + data
    status, answer = dispatch.answer(name, message, backend or Device({}))
    if status != 200:
        return status, *answer["messages"]
    answer = json.loads(json.dumps(answer))
    assert fits(answer, signature(dispatch.CALLS[name]).return_annotation), "the page expects another type"
    return answer


def call(name, /, **body):
    """The answer to a call that must not be refused."""
    answer = ask(name, **body)
    assert not isinstance(answer, tuple), answer
    return answer
