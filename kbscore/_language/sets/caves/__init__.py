"""The names and rules of Caves."""

from kbscore._language.glossary import ConditionTexts, Entry, Glossary
from kbscore._language.translate import N_

GLOSSARY = Glossary(
    N_("Caves"),
    entries={
        "cave": Entry(
            N_("cave"),
            N_(
                "A cave lies on a mountain. Once a turn, you may move a settlement that is next to a cave to a "
                "buildable hex next to any cave. You need no tile. Ruling: you may put the settlement back where it "
                "was, and a piece on a cave is not next to it."
            ),
            with_article=N_("a cave"),
        ),
    },
    conditions={
        "cave-not-adjacent": ConditionTexts(
            N_("A move through the caves starts and ends next to a cave."),
            N_("{player} must move from beside a cave to beside a cave."),
            N_("{hex} touches no cave."),
            N_("{hex} is free and touches a cave."),
        ),
    },
)
