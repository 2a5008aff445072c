"""The names and rules of Crossroads."""

from kbscore._language.glossary import ConditionTexts, Entry, Glossary
from kbscore._language.translate import N_

GLOSSARY = Glossary(
    N_("Crossroads"),
    entries={
        "crossroads": Entry(
            N_("crossroads"),
            N_("This tile has no action. Its holder draws two cards and plays one, which the turn names."),
        ),
        "barracks": Entry(
            N_("barracks"),
            N_(
                "Put a warrior on a buildable hex, next to one of your settlements if possible, or take one back: "
                "`barracks off C4`."
            ),
        ),
        "city-hall": Entry(
            N_("city hall"),
            N_(
                "Put your city hall on seven free buildable hexes, so that it touches one of your settlements. It is "
                "named by its middle, counts as seven settlements, and never moves."
            ),
            with_article=N_("a city hall"),
        ),
        "foresters-lodge": Entry(
            N_("forester's lodge"), N_("Build a settlement on forest, next to one of yours if possible.")
        ),
        "fort": Entry(
            N_("fort"),
            N_(
                "Draw a card and build a settlement on its terrain, next to one of yours if possible: `fort desert "
                "C4`. The turn's card stays."
            ),
        ),
        "lighthouse": Entry(
            N_("lighthouse"),
            N_(
                "Put your ship on water, next to one of your settlements if possible; or take up to three steps with "
                "it over water, as in `lighthouse C4-D4`; or take it back."
            ),
        ),
        "monastery": Entry(N_("monastery"), N_("Build a settlement on canyon, next to one of yours if possible.")),
        "wagon": Entry(
            N_("wagon"),
            N_(
                "Put your wagon on a buildable hex or a mountain, next to one of your settlements if possible; or "
                "take up to three steps with it over those, as in `wagon C4-D4`; or take it back."
            ),
            with_article=N_("a wagon"),
        ),
        "warrior": Entry(
            N_("warrior"),
            N_(
                "Nothing may be built, placed or moved next to any warrior, even your own. Ruling: a piece that is "
                "already there may stay or leave, and a warrior does not block its own move."
            ),
            with_article=N_("a warrior"),
        ),
        "ship": Entry(
            N_("ship"), N_("The lighthouse's piece. It is a settlement on water."), with_article=N_("a ship")
        ),
        "home-country": Entry(
            N_("Home country"),
            N_(
                "Task: 5 gold for your settlements on every hex of a connected patch of one terrain. Ruling: the "
                "patch may be water, mountain or a single hex, and it must not contain a wall."
            ),
            earned=N_("A whole patch of one terrain is settled: {hexes}."),
        ),
        "fortress": Entry(
            N_("Fortress"),
            N_("Task: 6 gold for a settlement of yours with your settlements on all six sides."),
            earned=N_("The player's settlements surround {hexes} on all six sides."),
        ),
        "road": Entry(
            N_("Road"),
            N_("Task: 7 gold for seven settlements side by side in a diagonal line. A row does not count."),
            earned=N_("Seven settlements lie in a diagonal line: {hexes}."),
        ),
        "place-of-refuge": Entry(
            N_("Place of refuge"),
            N_("Task: 8 gold for a location, castle or nomad space with your settlements on all six sides."),
            earned=N_("The player's settlements surround {hexes} on all six sides."),
        ),
        "advance": Entry(
            N_("Advance"),
            N_("Task: 9 gold for seven settlements on one edge of the board, touching or not."),
            earned=N_("Seven or more settlements lie on one edge: {hexes}."),
        ),
        "compass-points": Entry(
            N_("Compass points"),
            N_("Task: 10 gold for a settlement on each of the four edges. A corner lies on two."),
            earned=N_("Each of the four edges is reached: {hexes}."),
        ),
    },
    conditions={
        "city-hall-no-room": ConditionTexts(
            N_("A city hall needs its middle and the six hexes around it free and buildable."),
            N_("{player} needs seven free buildable hexes for the city hall."),
            N_("The six hexes around {hex} are not all free and buildable."),
            N_("{hex} and the six hexes around it are free."),
        ),
    },
    topics={
        "tasks": N_(
            "One task is drawn for each Crossroads section on the board. Each pays once, at the end, to everyone "
            "who meets it."
        ),
        "pieces": N_(
            "On the board, the warriors, wagon, ship and city hall count as settlements for every purpose. They "
            "are not part of the supply of 40. Ruling: they do not end the game, they stay when their tile is "
            "lost, and any tile that moves a house may also move a warrior, wagon or ship."
        ),
    },
    rules={
        "wrong-piece": N_(
            "A city hall never moves. The wagon, lighthouse and barracks tiles move or take back only their own piece."
        ),
        "hex-blocked": N_(
            "Nothing goes on a hex next to a warrior. Ruling: such a hex does not count as free, either for "
            "adjacency or for drawing a new card."
        ),
    },
    findings={
        "task-count": N_(
            "Warning: `tasks` does not hold one task for each Crossroads section. They are scored all the same."
        ),
    },
)
