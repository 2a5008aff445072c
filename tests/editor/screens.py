"""The Record and Dispute screens without a browser. Each keeps the state that the page keeps, and makes its calls."""

from tests.editor.support import call, draft_of


def words_of(verdict):
    return " ".join(filter(None, [verdict["subject"], verdict["headline"], *verdict["details"]]))


def _choice(choices, label):
    return next(choice["selected"] for choice in choices if choice["label"] == label)


class DisputeScreen:
    def __init__(self, text):
        self.draft, self.gestures = draft_of(text), []
        self.answer = call("dispute", draft=self.draft, cursor={}, gestures=[])

    def change(self, kind, **gesture):
        self.gestures.append({"kind": kind, **gesture})
        self.answer = call("dispute", draft=self.draft, cursor={}, gestures=self.gestures)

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
        self.draft, self.cursor = draft_of(text), {}

    def edit(self, kind, **gesture):
        answer = call("record", draft=self.draft, cursor=self.cursor, gesture={"kind": kind, **gesture})
        self.draft, self.cursor = answer.get("draft", self.draft), answer["cursor"]
        return answer

    def tap(self, *names):
        return [self.edit("tap", hex=name) for name in names][-1]

    def choose(self, label):
        self.edit("action", selected=_choice(self.turn["choices"], label))

    @property
    def turn(self):
        return call("view", draft=self.draft, cursor=self.cursor)["record"]["turn"]

    @property
    def actions(self):
        return [action["label"] for action in self.turn["actions"]]
