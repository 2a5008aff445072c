"""Making the page's calls without a page."""

import json

from kbscore._editor.calls import dispatch
from kbscore._editor.draft import write_draft
from kbscore._editor.storage.backends import Device
from tests.support import POSITION, read


def ask(call, text=POSITION, *, backend=None, **body):
    """The answer to a call about this game or, if it is refused, the status and the messages."""
    message = json.dumps({"draft": write_draft(read(text))} | body).encode()
    status, answer = dispatch.answer(call, message, backend or Device({}))
    return answer if status == 200 else (status, *answer["messages"])
