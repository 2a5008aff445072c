"""The names and rules of Nomads."""

from kbscore._language.glossary import ConditionTexts, Entry, Glossary
from kbscore._language.translate import N_, Nn_

_DONATION = N_(
    "Nomad tile: build three settlements on the tile's terrain, each next to one of yours if possible. "
    "You must go on while a house and a free hex are left."
)

GLOSSARY = Glossary(
    N_("Nomads"),
    entries={
        "nomad-space": Entry(N_("nomad space"), with_article=N_("a nomad space")),
        "wall": Entry(
            N_("wall"),
            N_("A wall belongs to nobody and fills its hex for the rest of the game. There are 25."),
            with_article=N_("a wall"),
        ),
        "families": Entry(
            N_("Families"),
            N_(
                "Red card, paid during play: 2 gold when a turn's three builds lie side by side in a straight line, "
                "in whatever order they were built."
            ),
            earned=N_("The three builds lie in a straight line: {hexes}."),
        ),
        "shepherds": Entry(
            N_("Shepherds"),
            N_(
                "Red card, paid during play: 2 gold for each new settlement that touches no empty hex of the terrain "
                "that it stands on. Ruling: a move is no new settlement, and a city hall is put down whole before its "
                "seven hexes are checked."
            ),
            earned=Nn_(
                "{hexes} touches no empty hex of its own terrain.", "{hexes} touch no empty hex of their own terrain."
            ),
        ),
        "ambassadors": Entry(
            N_("Ambassadors"),
            N_(
                "Red card, paid during play: 1 gold for each new settlement that touches another player's. Ruling: a "
                "move is no new settlement, and each hex of a city hall is checked."
            ),
            earned=Nn_("{hexes} touches another player's settlement.", "{hexes} touch other players' settlements."),
        ),
        "caravan": Entry(
            N_("caravan"),
            N_(
                "Move a settlement in a straight line over free buildable hexes, as far as it can go. Ruling: it "
                "takes no tile on its way."
            ),
        ),
        "garden": Entry(N_("garden"), N_("Build a settlement on flowers, next to one of yours if possible.")),
        "quarry": Entry(
            N_("quarry"), N_("Put one or two walls on the terrain of your card, each next to one of your settlements.")
        ),
        "village": Entry(
            N_("village"), N_("Build a settlement on a buildable hex that touches three or more of yours.")
        ),
        "donation": Entry(
            N_("donation"),
            N_(
                "Nomad tile: build three settlements on the tile's terrain, each next to one of yours if possible. "
                "You must go on while a house and a free hex are left. `donation C4` is short for the donation that "
                "fits."
            ),
        ),
        "donation-canyon": Entry(N_("donation (canyon)"), _DONATION),
        "donation-desert": Entry(N_("donation (desert)"), _DONATION),
        "donation-flowers": Entry(N_("donation (flowers)"), _DONATION),
        "donation-forest": Entry(N_("donation (forest)"), _DONATION),
        "donation-grass": Entry(N_("donation (grass)"), _DONATION),
        "donation-mountain": Entry(N_("donation (mountain)"), _DONATION),
        "donation-water": Entry(N_("donation (water)"), _DONATION),
        "outpost": Entry(
            N_("outpost"),
            N_(
                "Nomad tile: one new settlement of this turn need not be next to your others. You may use the tile "
                "between the three builds, and it applies to the next settlement that would have to be adjacent. "
                "Ruling: it does not apply to a move."
            ),
            effect=N_("The next settlement that would have to be adjacent need not be."),
        ),
        "resettlement": Entry(
            N_("resettlement"),
            N_(
                "Nomad tile: take up to four steps with your settlements, each to a neighbouring buildable hex, as in "
                "`resettlement C4-D4-E4`."
            ),
        ),
        "sword": Entry(
            N_("sword"),
            N_(
                "Nomad tile: return one settlement of each rival to its owner. Ruling: you may remove a warrior, "
                "wagon or ship instead, and if the last round has begun, it goes on."
            ),
        ),
        "treasure": Entry(
            N_("treasure"),
            N_("Nomad tile: 3 gold at once, for whoever takes it."),
            earned=N_("The treasure at {hexes} was taken."),
        ),
    },
    conditions={
        "caravan-wrong-stop": ConditionTexts(
            N_("The caravan goes in a straight line, and stops only before a hex that is not free and buildable."),
            N_("{player} must move the caravan in a straight line, as far as it can go."),
            N_("From {source}, it does not stop on {hex}."),
            N_("{hex} is the last free hex in that direction."),
        ),
        "village-needs-three": ConditionTexts(
            N_("The village builds only on a hex that touches three or more of your settlements."),
            N_("{player} must use the village next to three or more of their own settlements."),
            N_("{hex} touches fewer."),
            N_("{hex} is free and touches three or more of the player's settlements."),
        ),
        "must-touch": ConditionTexts(
            N_("A wall or a city hall must touch one of your settlements. If none can, the tile cannot be used."),
            N_("{player} must use the {tile} tile next to one of their own settlements."),
            N_("At {hex} it touches none."),
            N_("At {hex} it touches one of the player's settlements."),
        ),
        "step-not-adjacent": ConditionTexts(
            N_("A step goes to a neighbouring hex."),
            N_("{player} must take each step to a neighbouring hex."),
            N_("{source} does not touch {hex}."),
            N_("{hex} is free and next to {source}."),
        ),
    },
    topics={
        "nomads": N_(
            "One tile lies on each nomad space, and the first settlement to arrive beside it takes it. It works "
            "once, and only in its holder's next turn. Nothing stands on a nomad space; it counts as a location "
            "for Workers and Merchants. Ruling: the tile is not lost by moving away, two copies both work, and a "
            "piece takes tiles after each single step."
        ),
        "parts": N_(
            "The quarry, donation, resettlement and sword, and the steps of a wagon or ship, have several "
            "parts. Write each part as an action. The use of the tile ends with its last part, with the turn, "
            "or with any other action except a redraw or the outpost. Ruling: you may finish using a tile that "
            "you lose on the way."
        ),
    },
    rules={
        "tile-unfinished": N_(
            "You must go on with a donation while you have a house and a free hex, and with a sword until every "
            "rival has lost a piece."
        ),
        "no-piece-left": N_("There are 25 walls, and each player has two warriors, a wagon, a ship and a city hall."),
        "sword-no-target": N_("A sword removes one piece of each rival, and never a city hall."),
    },
    findings={
        "nomads-unlisted": N_("Warning: a log from an empty board does not say which tile lies on a nomad space."),
        "earned-missing": N_(
            "Warning: a red card is in play, but a position with settlements does not say what it has paid."
        ),
        "gold-unknown": N_(
            "Warning: a game that was worked out from snapshots does not say what the red cards or treasure have paid. "
            "It has no totals and no winner until `earned` gives that gold."
        ),
    },
)
