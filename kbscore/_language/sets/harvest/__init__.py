"""The names and rules of Harvest."""

from kbscore._language.glossary import Entry, Glossary
from kbscore._language.translate import N_, Nn_

_LOCATION = N_("A location of Harvest. It counts for Workers and Merchants. kbscore does not referee its tile.")

GLOSSARY = Glossary(
    N_("Harvest"),
    entries={
        "farmland": Entry(N_("farmland"), N_("Farmland is buildable land. It is `H` on the grid.")),
        "silo": Entry(
            N_("silo"),
            N_(
                "A silo gives up to three builds or moves before the scoring, so enter the position after those. "
                "Nothing stands on it. It counts as a location for Workers, Merchants and Place of refuge, and pays "
                "no castle gold. It is `S` on the grid."
            ),
            with_article=N_("a silo"),
        ),
        "chainers": Entry(
            N_("Chainers"),
            N_("1 gold for each settlement that touches exactly two of your other settlements."),
            earned=Nn_(
                "{n} settlement touches exactly two of the player's others: {hexes}.",
                "{n} settlements touch exactly two of the player's others: {hexes}.",
            ),
        ),
        "homesteaders": Entry(
            N_("Homesteaders"),
            N_(
                "1 gold for each settlement in the sector where you have the most. Only one sector counts, even in "
                "a tie."
            ),
        ),
        "mayors": Entry(
            N_("Mayors"),
            N_(
                "4 gold for each row that you claim during play. The first player with four settlements in a row, "
                "touching or not, claims it with a house from their supply, if one is left. That house is one of "
                "the 40, but is not on the board. Write this gold under `earned`."
            ),
        ),
        "rangers": Entry(
            N_("Rangers"),
            N_("2 gold for each row in which you have exactly one settlement."),
            earned=Nn_(
                "{n} settlement is the player's only one in its row, and pays 2: {hexes}.",
                "{n} settlements are each the player's only one in their row, and pay 2 each: {hexes}.",
            ),
        ),
        "rovers": Entry(
            N_("Rovers"),
            N_(
                "1 gold in each turn for each sector that you build in. Moves, and builds from a silo, earn "
                "nothing. Write this gold under `earned`."
            ),
        ),
        "travellers": Entry(
            N_("Travellers"),
            N_("1 gold for each settlement on the rim of the board. A corner counts once."),
            earned=Nn_(
                "{n} settlement on the rim of the board: {hexes}.", "{n} settlements on the rim of the board: {hexes}."
            ),
        ),
        "watermill": Entry(N_("watermill"), _LOCATION),
        "bazaar": Entry(N_("bazaar"), _LOCATION),
        "station": Entry(N_("station"), _LOCATION),
        "watchtower": Entry(N_("watchtower"), _LOCATION),
        "cathedral": Entry(N_("cathedral"), _LOCATION),
        "university": Entry(N_("university"), _LOCATION),
        "palisade": Entry(N_("palisade"), _LOCATION),
        "cabin": Entry(
            N_("cabin"),
            N_(
                "A location of Harvest. Its figures leave the board after each turn and never score, so do not "
                "enter them. kbscore does not referee its tile."
            ),
        ),
    },
    topics={
        "harvest": N_(
            "kbscore scores Harvest, but does not referee turns on its sections. No rulebook was available, so "
            "the maps and most amounts come from the fan engine torgoton/kbc."
        ),
    },
)
