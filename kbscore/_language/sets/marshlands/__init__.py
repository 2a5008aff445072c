"""The names and rules of Marshlands."""

from kbscore._language.glossary import Entry, Glossary
from kbscore._language.translate import N_, Nn_

_LOCATION = N_("A location of Marshlands. It counts for Workers and Merchants. kbscore does not referee its tile.")

GLOSSARY = Glossary(
    N_("Marshlands"),
    entries={
        "swamp": Entry(
            N_("swamp"),
            N_("Swamp is buildable land, and does not count as water for Fishermen. It is `B` on the grid."),
        ),
        "palace": Entry(N_("palace"), with_article=N_("a palace")),
        "palaces": Entry(
            N_("Palaces"),
            N_(
                "A palace pays 5 gold to the player with the most settlements next to it, who must have at least "
                "one. Nothing stands on it. It counts as a location for Workers, Merchants and Place of refuge, and "
                "pays no castle gold. It is `P` on the grid. Ruling: tied players get 5 each."
            ),
        ),
        "captains": Entry(
            N_("Captains"),
            N_("1 gold for each settlement that touches three or more of your other settlements."),
            earned=Nn_(
                "{n} settlement touches three or more of the player's others: {hexes}.",
                "{n} settlements touch three or more of the player's others: {hexes}.",
            ),
        ),
        "geologists": Entry(
            N_("Geologists"),
            N_(
                "2 gold for each mountain range that one of your areas links to another range. A range is a "
                "connected group of mountains, or a single mountain, and may cross sections. Each range pays once."
            ),
        ),
        "messengers": Entry(
            N_("Messengers"),
            N_(
                "2 gold for each settlement on your longest route. Ruling: a route is the shortest way between two "
                "settlements of one area, through that area, and both ends count. Only one route pays, and a lone "
                "settlement is a route of one."
            ),
        ),
        "noblewomen": Entry(
            N_("Noblewomen"),
            N_(
                "Each location, castle, capitol, nomad space and silo pays like a palace: 5 gold to the player with "
                "the most settlements next to it. Ruling: tied players get 5 each, and a palace still pays only "
                "once, under Palaces."
            ),
        ),
        "scouts": Entry(
            N_("Scouts"),
            N_(
                "1 gold for each settlement next to the terrain whose cards were removed at set-up. A settlement "
                "standing on that terrain earns nothing. Name the terrain in the file, as in `scouts: forest`."
            ),
        ),
        "vassals": Entry(
            N_("Vassals"),
            N_("1 gold for each settlement in row 10 or 11, or in column J or K. Each settlement counts once."),
            earned=Nn_(
                "{n} settlement in row 10 or 11, or column J or K: {hexes}.",
                "{n} settlements in row 10 or 11, or column J or K: {hexes}.",
            ),
        ),
        "temple": Entry(N_("temple"), _LOCATION),
        "refuge": Entry(N_("refuge"), _LOCATION),
        "canoe": Entry(
            N_("canoe"),
            N_(
                "A location of Marshlands. With it on the board, a house may stand on water. kbscore does not "
                "referee its tile."
            ),
        ),
        "fountain": Entry(
            N_("fountain"),
            N_(
                "A location of Marshlands. With it on the board, a house may stand on a mountain. kbscore does not "
                "referee its tile."
            ),
        ),
    },
    topics={
        "marshlands": N_(
            "kbscore scores Marshlands, but does not referee turns on its sections. No rulebook was available, "
            "so the maps and most amounts come from the fan engine torgoton/kbc."
        ),
    },
    findings={
        "scouts-missing": N_("Warning: Scouts is in play, but the file does not name its terrain, so it pays nothing."),
    },
)
