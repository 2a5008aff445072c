"""The Record and Dispute screens without a browser. Each keeps the state that the page keeps, and makes its calls."""

import json

from kbscore._editor.calls import dispatch
from kbscore._editor.draft import write_draft
from kbscore._editor.storage.backends import Device
from tests.support import read


def call(name, data=b"", **body):
    status, answer = dispatch.answer(name, json.dumps(body).encode() + b"\n" + data, Device({}))
    assert status == 200, answer
    return answer


def draft_of(text):
    return json.loads(json.dumps(write_draft(read(text))))


def words_of(verdict):
    return " ".join(filter(None, [verdict["subject"], verdict["headline"], *verdict["details"]]))


def _choice(choices, label):
    return next(choice["selected"] for choice in choices if choice["label"] == label)


class DisputeScreen:
    def __init__(self, text, **log_point):
        self.request = {"draft": draft_of(text), **log_point}
        self.answer = call("dispute", **self.request)

    def change(self, kind, **change):
        self.answer = call("dispute", **self.request, question=self.answer["question"], change={"kind": kind, **change})

    def tap(self, *names):
        for name in names:
            self.change("tap", hex=name)

    def choose(self, label):
        self.change("action", selected=_choice(self.answer["choices"], label))

    @property
    def verdict(self):
        return self.answer["verdict"] and words_of(self.answer["verdict"])


class RecordScreen:
    def __init__(self, text):
        self.draft, self.log_point = draft_of(text), {}

    def edit(self, kind, **edit):
        answer = call("record", draft=self.draft, **self.log_point, edit={"kind": kind, **edit})
        if "changes" in answer:
            self.draft |= answer["changes"]
            self.log_point = {"step": answer["step"], "action": answer.get("insertBefore"), "inserting": True}
        else:
            self.log_point["selected"] = answer.get("selected")
        return answer

    def tap(self, *names):
        return [self.edit("tap", hex=name) for name in names][-1]

    def choose(self, label):
        self.edit("selected", selected=_choice(self.turn["choices"], label))

    @property
    def turn(self):
        return call("view", draft=self.draft, **self.log_point)["record"]["turn"]

    @property
    def actions(self):
        return [action["label"] for action in self.turn["actions"]]
