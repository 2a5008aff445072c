"""Capitol and Caves in words."""

from kbscore._language.glossary import ConditionTexts, Entry, Glossary
from kbscore._language.translate import N_, Nn_

CAPITOL = Glossary(
    N_("Capitol"),
    entries={
        "capitol": Entry(
            N_("capitol"),
            N_(
                "A capitol covers a castle, and pays 1 gold for each of your settlements within two hexes. Ruling: "
                "that replaces the castle's 3, a settlement near two capitols pays once, and it is still a castle for "
                "cards and tasks."
            ),
            earned=Nn_(
                "{n} settlement within two hexes of a capitol: {hexes}.",
                "{n} settlements within two hexes of a capitol: {hexes}.",
            ),
            one=N_("a capitol"),
        ),
    },
)
CAVES = Glossary(
    N_("Caves"),
    entries={
        "cave": Entry(
            N_("cave"),
            N_(
                "A cave lies on a mountain. Once a turn, with no tile, move a settlement from beside a cave to a "
                "buildable hex beside any cave. Ruling: it is lifted first and may go back, and a piece on a cave is "
                "not beside it."
            ),
            one=N_("a cave"),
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
