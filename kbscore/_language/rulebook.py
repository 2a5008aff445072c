"""The rules as `kbscore rules` tells them."""

from collections.abc import Mapping
from typing import NamedTuple

from . import vocabulary
from .translate import N_


class Chapter(NamedTuple):
    title: str
    entries: Mapping[str, str]


_TOPICS = {
    "setup": N_(
        "Lay four of the eight sections in a square, each either way up, and put two tiles on every location hex, "
        "with each section's location summary beside the board. Draw three of the ten cards. Each of 2 to 4 players "
        "(5 with an expansion) takes 40 settlements, puts a marker on the black space of the gold track, which is "
        "the back of a spare section, and draws a terrain card. The oldest player starts. For a first game, use "
        "tavern and paddock above oasis and farm, with Fishermen, Knights and Merchants."
    ),
    "turn": N_(
        "Show your terrain card and build three settlements on that terrain, each next to one of your own if "
        "possible. Tiles may be used before or after the three builds. Then discard the card and draw another."
    ),
    "deck": N_(
        "There are 25 terrain cards, five of each buildable terrain. The discards are shuffled only when a card "
        "must be drawn from an empty deck. A card given up in a redraw never returns."
    ),
    "tiles": N_(
        "A settlement built or moved next to a location takes one of its two tiles, if one is left and you have "
        "never had one from that hex. The tile works from your next turn. It leaves the game as soon as none of "
        "your settlements touches its hex."
    ),
    "end": N_(
        "When someone builds their 40th settlement, the round is played out, so that everyone has had the same "
        "number of turns. Then the cards are scored in the order in which they lie, and the castles last."
    ),
    "ties": N_("Most gold wins. Players tied for most share the win: there is no tie-break."),
    "rulings": N_(
        "These are rulings, not the rulebook, which is silent or unclear on them. As on Board Game Arena: sections "
        "may be turned; a tile cannot be declined; a move can take a tile; a lost tile cannot be taken again; moving "
        "tiles work with an empty supply; barn and harbor lift the settlement first; the paddock may start from "
        "water; occupied water still counts for Fishermen. kbscore's own: a redraw does not restart the three "
        "builds, and an oracle or barn with nowhere to go causes no redraw."
    ),
}
_CARDS = {
    "fishermen": N_(
        "1 gold for each settlement next to water. A settlement standing on water earns nothing from this card. "
        "Ruling: water counts even with a settlement on it."
    ),
    "miners": N_("1 gold for each settlement next to a mountain."),
    "workers": N_("1 gold for each settlement next to a location or castle, however many it touches."),
    "merchants": N_(
        "4 gold for each location or castle linked to another by an unbroken chain of your settlements. Each pays once."
    ),
    "discoverers": N_("1 gold for each row in which you have a settlement."),
    "knights": N_("2 gold for each settlement in the row where you have most. Only one row counts, even in a tie."),
    "hermits": N_("1 gold for each area, that is, each connected group of your settlements. One alone is an area."),
    "citizens": N_("1 gold for every two settlements in your largest area, rounded down."),
    "lords": N_(
        "In each sector, 12 gold for the highest count of settlements and 6 for the next highest. Tied players all "
        "get the full amount: counts of 8, 8, 6 and 2 pay 12, 12, 6 and 0. See also lords_empty_sector."
    ),
    "farmers": N_("3 gold for each settlement in the sector where you have fewest. An empty sector makes it 0."),
    "castles": N_("In every game, 3 gold for each castle that you touch, however many settlements touch it."),
}
_TILES = {
    "barn": N_(
        "Move a settlement to the terrain of your card, next to another of yours if possible. Ruling: it is lifted "
        "first, so it is not its own neighbour and may go back to its hex if that hex qualifies."
    ),
    "farm": N_("Build a settlement on grass, next to one of yours if possible."),
    "harbor": N_(
        "Move a settlement to water, next to another of yours if possible. Ruling: it is lifted first, so it is "
        "not its own neighbour and may go back to its hex if that hex qualifies."
    ),
    "oasis": N_("Build a settlement on desert, next to one of yours if possible."),
    "oracle": N_("Build a settlement on the terrain of your card, next to one of yours if possible."),
    "paddock": N_(
        "Move a settlement exactly two hexes in a straight line, over anything, to a buildable hex. It need not "
        "land next to one of yours. Ruling: it may start from water."
    ),
    "tavern": N_(
        "Build a settlement at either end of an unbroken straight line of three or more of yours, in any of the "
        "three directions, on any buildable terrain."
    ),
    "tower": N_("Build a settlement on any buildable hex of the board's rim, next to one of yours if possible."),
}
_PLAY = {
    "game-over": N_("No turn follows the round in which someone builds their 40th settlement."),
    "turn-order": N_("Players take turns in the order of `players`."),
    "redraw-required": N_(
        "When a build is owed and the card's terrain has no free hex, the card leaves the game at once and you draw "
        "again, as often as needed. Oracle and barn follow the newest card. Ruling: builds already made still count."
    ),
    "redraw-not-allowed": N_("A card is redrawn only when a build is owed and its terrain has no free hex."),
    "tile-not-held": N_("You can use only a tile that you hold."),
    "tile-not-ready": N_("A tile works from the turn after the one in which it was taken."),
    "tile-already-used": N_("Each tile action works once a turn. For a pair of tiles, see duplicate_tiles."),
    "tile-interrupts-builds": N_("No tile may be used between the first and the last of the three builds."),
    "supply-empty": N_(
        "With all 40 settlements on the board, nothing can be built, by card or by tile. Ruling: moving tiles "
        "still work."
    ),
    "build-count": N_("A turn has exactly three builds, and fewer only when the supply runs out."),
    "not-own-settlement": N_("A move starts from one of your own settlements."),
    "hex-occupied": N_("A hex holds one settlement."),
    "hex-unbuildable": N_("No settlement goes on a mountain, castle or location, and only the harbor reaches water."),
    "wrong-terrain": N_("The hex must have the terrain that the card or tile asks for."),
    "tower-not-edge": N_("The tower builds only on the rim of the board."),
    "tavern-no-line": N_("The tavern builds only at an end of a straight line of three or more of your settlements."),
    "paddock-not-straight": N_("The paddock moves a settlement exactly two hexes in a straight line."),
    "must-be-adjacent": N_(
        "If any free hex that would do touches one of your settlements, the new one goes on such a hex. Otherwise "
        "it goes on any free hex that would do. This is judged afresh for each settlement."
    ),
}
_OPTIONS = {
    "duplicate_tiles": N_(
        "The rulebook can be read either way. `once`, the default: an action works once a turn, even with two of "
        "its tiles. `each`: every tile works once a turn, as on Board Game Arena and in the official app; when one "
        "of a pair is lost, a spent one goes first."
    ),
    "lords_empty_sector": N_(
        "`pays`, the default: for Lords, a count of zero can take a place, as on Board Game Arena, so 5 and 0 pay "
        "12 and 6. `unpaid`: a player needs a settlement in the sector."
    ),
}
_FINDINGS = {
    "too-many-settlements": N_("A player has more than 40 settlements."),
    "impossible-position": N_(
        "A settlement stands on a mountain, castle or location, on water with no harbor on the board, or on the "
        "same hex as another."
    ),
    "impossible-tile": N_(
        "A listed tile comes from a hex that is no location, that its holder does not touch, or whose two tiles "
        "others hold."
    ),
    "supply-mismatch": N_("A player's settlements and `supply` do not add up to 40. Most likely one was missed."),
    "result-mismatch": N_("A total claimed in `result` is not the one computed."),
    "deck-count": N_("Warning: a log from an empty board shows a card that cannot have been in the deck."),
    "card-count": N_("Warning: `cards` does not hold three cards. They are scored all the same."),
    "game-unfinished": N_("Warning: the game is not over, so the score is as if it ended now."),
    "option-matters": N_("Note: the other setting of an option in `rules` would change a verdict or a total."),
    "tiles-assumed": N_("Note: the result rests on tiles that the file does not list."),
    "unreadable": N_("The file is missing or empty, or is neither YAML nor JSON."),
    "schema": N_("Something in the file or the arguments is not written as kbscore expects."),
    "limit": N_("The file is over 1 MB, 500 turns, 20 levels of nesting or 20,000 values."),
}

CHAPTERS = (
    Chapter(N_("The game"), _TOPICS),
    Chapter(N_("Gold"), _CARDS),
    Chapter(N_("Tiles"), _TILES),
    Chapter(N_("Rules of a turn, in the order in which they are cited"), _PLAY),
    Chapter(N_("Where tables disagree"), _OPTIONS),
    Chapter(N_("Findings about a file"), _FINDINGS),
)
ENTRIES = {id: text for chapter in CHAPTERS for id, text in chapter.entries.items()}

_OTHER_WORDS = vocabulary.Vocabulary(
    {
        "setup": "set-up, set up, start, preparación, inicio",
        "turn": "turns, turno",
        "deck": "mazo, baraja",
        "tiles": "tile, locations, losetas, loseta, ubicaciones",
        "end": "ending, end of game, game end, fin, final",
        "ties": "tie, winner, empates, empate",
        "rulings": "ruling, criterios",
        "redraw-required": "redraw, robar",
        "must-be-adjacent": "adjacency, adyacencia",
        "duplicate_tiles": "duplicate-tiles",
        "lords_empty_sector": "lords-empty-sector",
    }
)
_VOCABULARIES = (_OTHER_WORDS, vocabulary.CARDS, vocabulary.CASTLES, vocabulary.TILES)
WORDS = (*ENTRIES, *(word for words in _VOCABULARIES for word in words.words))


def find_entry(word: str) -> str | None:
    if vocabulary.fold(word) in ENTRIES:
        return vocabulary.fold(word)
    return next(filter(None, (words.find(word) for words in _VOCABULARIES)), None)
