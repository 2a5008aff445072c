"""The names and rules of Capitol."""

from kbscore._language.glossary import Entry, Glossary
from kbscore._language.translate import N_, Nn_

GLOSSARY = Glossary(
    N_("Capitol"),
    entries={
        "capitol": Entry(
            N_("capitol"),
            N_(
                "A capitol covers a castle, and pays 1 gold for each of your settlements within two hexes. Ruling: "
                "this replaces the castle's 3 gold, a settlement near two capitols pays once, and the hex is still "
                "a castle for cards and tasks."
            ),
            earned=Nn_(
                "{n} settlement within two hexes of a capitol: {hexes}.",
                "{n} settlements within two hexes of a capitol: {hexes}.",
            ),
            with_article=N_("a capitol"),
        ),
    },
)
