"""The names and rules of the base game."""

from kbscore._language.glossary import ConditionTexts, Entry, Glossary
from kbscore._language.translate import N_, Nn_

GLOSSARY = Glossary(
    N_("The base game"),
    entries={
        "grass": Entry(N_("grass")),
        "canyon": Entry(N_("canyon")),
        "desert": Entry(N_("desert")),
        "flowers": Entry(N_("flowers")),
        "forest": Entry(N_("forest")),
        "water": Entry(N_("water")),
        "mountain": Entry(N_("mountain"), with_article=N_("a mountain")),
        "castle": Entry(N_("castle"), with_article=N_("a castle")),
        "location": Entry(N_("location"), with_article=N_("a location")),
        "other-land": Entry(N_("other land")),
        "house": Entry(N_("house"), with_article=N_("a settlement")),
        "fishermen": Entry(
            N_("Fishermen"),
            N_(
                "1 gold for each settlement next to water. A settlement standing on water earns nothing from this "
                "card. Ruling: water counts even with a settlement on it."
            ),
            earned=Nn_("{n} settlement next to water: {hexes}.", "{n} settlements next to water: {hexes}."),
        ),
        "miners": Entry(
            N_("Miners"),
            N_("1 gold for each settlement next to a mountain."),
            earned=Nn_("{n} settlement next to a mountain: {hexes}.", "{n} settlements next to a mountain: {hexes}."),
        ),
        "workers": Entry(
            N_("Workers"),
            N_("1 gold for each settlement next to a location or castle, however many it touches."),
            earned=Nn_(
                "{n} settlement next to a location or castle: {hexes}.",
                "{n} settlements next to a location or castle: {hexes}.",
            ),
        ),
        "merchants": Entry(
            N_("Merchants"),
            N_(
                "4 gold for each location or castle linked to another by an unbroken chain of your settlements. Each "
                "pays once."
            ),
        ),
        "discoverers": Entry(N_("Discoverers"), N_("1 gold for each row in which you have a settlement.")),
        "knights": Entry(
            N_("Knights"),
            N_("2 gold for each settlement in the row where you have the most. Only one row counts, even in a tie."),
            earned=Nn_(
                "The best row is {row}, with {n} settlement worth 2: {hexes}.",
                "The best row is {row}, with {n} settlements worth 2 each: {hexes}.",
            ),
        ),
        "hermits": Entry(
            N_("Hermits"),
            N_(
                "1 gold for each of your areas. An area is a group of your settlements that touch each other, or a "
                "single settlement."
            ),
            earned=Nn_("An area of {n} settlement: {hexes}.", "An area of {n} settlements: {hexes}."),
        ),
        "citizens": Entry(
            N_("Citizens"),
            N_("1 gold for every two settlements in your largest area, rounded down."),
            earned=Nn_(
                "The largest area has {n} settlement, and every two pay 1: {hexes}.",
                "The largest area has {n} settlements, and every two pay 1: {hexes}.",
            ),
        ),
        "lords": Entry(
            N_("Lords"),
            N_(
                "In each sector, 12 gold for the highest count of settlements and 6 for the next highest. Tied "
                "players all get the full amount: counts of 8, 8, 6 and 2 pay 12, 12, 6 and 0. See also "
                "lords_empty_sector."
            ),
        ),
        "farmers": Entry(
            N_("Farmers"),
            N_(
                "3 gold for each settlement in the sector where you have the fewest. If you have none in some "
                "sector, the card pays nothing."
            ),
        ),
        "castles": Entry(
            N_("Castles"),
            N_("In every game, 3 gold for each castle that you touch, however many settlements touch it."),
            earned=N_("The castle at {hexes} is touched by {through}."),
        ),
        "barn": Entry(
            N_("barn"),
            N_(
                "Move a settlement to the terrain of your card, next to another of yours if possible. Ruling: you "
                "lift it first, so it does not count as its own neighbour, and you may put it back if its old hex "
                "is legal."
            ),
        ),
        "farm": Entry(N_("farm"), N_("Build a settlement on grass, next to one of yours if possible.")),
        "harbor": Entry(
            N_("harbor"),
            N_(
                "Move a settlement to water, next to another of yours if possible. Ruling: you lift it first, so it "
                "does not count as its own neighbour, and you may put it back if its old hex is legal."
            ),
        ),
        "oasis": Entry(N_("oasis"), N_("Build a settlement on desert, next to one of yours if possible.")),
        "oracle": Entry(
            N_("oracle"), N_("Build a settlement on the terrain of your card, next to one of yours if possible.")
        ),
        "paddock": Entry(
            N_("paddock"),
            N_(
                "Move a settlement exactly two hexes in a straight line, over anything, to a buildable hex. It need "
                "not land next to one of yours. Ruling: it may start from water."
            ),
        ),
        "tavern": Entry(
            N_("tavern"),
            N_(
                "Build a settlement at either end of an unbroken straight line of three or more of yours, in any of "
                "the three directions, on any buildable terrain."
            ),
        ),
        "tower": Entry(
            N_("tower"),
            N_("Build a settlement on any buildable hex of the board's rim, next to one of yours if possible."),
        ),
    },
    conditions={
        "tower-not-edge": ConditionTexts(
            N_("The tower builds only on the rim of the board."),
            N_("{player} must use the tower on the rim of the board."),
            N_("{hex} is not on the rim."),
            N_("{hex} is free and on the rim."),
        ),
        "tavern-no-line": ConditionTexts(
            N_("The tavern builds only at an end of a straight line of three or more of your settlements."),
            N_("{player} must use the tavern at the end of a straight line of three or more."),
            N_("{hex} continues no such line."),
            N_("{hex} is free and continues a straight line of three."),
        ),
        "paddock-not-straight": ConditionTexts(
            N_("The paddock moves a settlement exactly two hexes in a straight line."),
            N_("{player} must use the paddock to jump exactly two hexes in a straight line."),
            N_("{source} to {hex} is no such jump."),
            N_("{hex} is free and two hexes away in a straight line."),
        ),
    },
    topics={
        "overview": N_(
            "Players build settlements to earn gold, and the one with the most gold at the end wins. Three "
            "objective cards, drawn for each game, say what earns gold."
        ),
        "publisher": N_(
            "Kingdom Builder was designed by Donald X. Vaccarino, and came out in 2011. Queen Games publishes it, "
            "and Devir does in Spanish. The Big Box holds the game and several of its expansions."
        ),
        "box-contents": N_(
            "The base game has 8 board sections, 28 location tiles, 8 location summaries, 25 terrain cards, 10 "
            "objective cards and a start-player tile. Each of the four colours has 40 settlements and a gold "
            "marker."
        ),
        "setup": N_(
            "Lay four of the eight sections in a square, each either way up. Put two tiles on every location "
            "hex, and each section's location summary beside the board. Draw three of the ten objective cards. "
            "The game is for 2 to 4 players, or 5 with an expansion. Each takes 40 settlements, draws a terrain "
            "card, and puts a marker on the black space of the gold track, which is on the back of a spare "
            "section. The oldest player starts. For a first game, use tavern and paddock above oasis and farm, "
            "with Fishermen, Knights and Merchants."
        ),
        "who-starts": N_("The oldest player takes the start-player tile and plays first. The others follow in order."),
        "sections": N_(
            "Four sections make the board, and each quarter of it is called a sector. A section is named after "
            "its location. It is upright if it lies as kbscore draws it, and rotated if it is upside down."
        ),
        "terrain-types": N_(
            "You can build on grass, canyon, desert, flowers and forest. You cannot build on water, mountains, "
            "castles or locations. Only the harbor can move a settlement onto water."
        ),
        "neighbours": N_(
            "Two hexes touch, or are adjacent, if they share a side, even across sections. An area is a group "
            "of your settlements that touch each other. A row is a horizontal line across the whole board. You "
            "may build next to other players, but their settlements do not count as yours."
        ),
        "turn": N_(
            "Show your terrain card and build three settlements on that terrain, each next to one of your own if "
            "possible. Tiles may be used before or after the three builds. Then discard the card and draw "
            "another."
        ),
        "deck": N_(
            "There are 25 terrain cards, five for each buildable terrain. When you must draw from an empty "
            "deck, shuffle the discards into a new one. A card that is replaced because its terrain is full "
            "leaves the game."
        ),
        "tiles": N_(
            "When you build or move a settlement next to a location, take one of its two tiles, if one is left "
            "and you have never had one from that hex. You can use the tile from your next turn, once a turn. "
            "It leaves the game as soon as none of your settlements touches that hex. "
            "You never have to use a tile."
        ),
        "moving-settlements": N_(
            "A settlement stays where it was built, unless you move it with the barn, the harbor or the "
            "paddock. You can never move or remove another player's settlement."
        ),
        "end": N_(
            "When someone builds their 40th settlement, the round is played out, so that everyone has had the "
            "same number of turns. Then the cards are scored in the order in which they lie, and the castles "
            "last."
        ),
        "final-scoring": N_(
            "Gold is counted at the end of the game. Each of the three objective cards pays every player, and "
            "then each castle pays 3 gold to everyone who touches it. Tiles and unbuilt settlements are worth "
            "nothing."
        ),
        "ties": N_("The player with the most gold wins. Players who tie share the win: there is no tie-break."),
        "rulings": N_(
            "The rulebook is silent or unclear on some points, and kbscore's answers to them are called "
            "rulings. These follow Board Game Arena: sections may be turned; you cannot decline a tile; a move "
            "can earn a tile; you cannot take a lost tile again; tiles that move a settlement still work when "
            "your supply is empty; the barn and the harbor lift the settlement before its new hex is chosen; "
            "the paddock may start from water; water with a settlement on it still counts for Fishermen. Two "
            "are kbscore's own: drawing a new card does not restart the three builds, and you do not draw a new "
            "card because the oracle or the barn has no legal hex."
        ),
    },
    rules={
        "game-over": N_(
            "The game ends with the round in which someone builds their 40th settlement. Nobody plays after it."
        ),
        "turn-order": N_("Players take turns in the order of `players`."),
        "redraw-required": N_(
            "If you must still build and your card's terrain has no free hex, remove the card from the game and "
            "draw another, as often as needed. The oracle and the barn use the new card. Ruling: the builds "
            "that you have already made still count."
        ),
        "redraw-not-allowed": N_(
            "You may replace your card only if you must still build and its terrain has no free hex."
        ),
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
        "hex-unbuildable": N_(
            "No settlement goes on a castle or location. None goes on a mountain or on water, unless its tile "
            "says so, as the harbor does."
        ),
        "wrong-terrain": N_("The hex must have the terrain that the card or tile asks for."),
        "must-be-adjacent": N_(
            "A new settlement must touch one of yours if any free hex of the right terrain allows that. "
            "Otherwise it may go on any free hex of that terrain. Check this again for each settlement."
        ),
    },
    findings={
        "too-many-settlements": N_("A player has more than 40 settlements."),
        "impossible-position": N_(
            "Two things are on one hex, or something is where no legal action could have put it, such as a "
            "settlement on a castle, or on water when the board has no harbor."
        ),
        "impossible-tile": N_(
            "The file lists a tile that the player cannot hold: its hex is not a location, the player does not "
            "touch that hex, or other players hold both of its tiles."
        ),
        "supply-mismatch": N_("A player's settlements and `supply` do not add up to 40. Most likely one was missed."),
        "result-mismatch": N_("A total claimed in `result` is not the one computed."),
        "deck-count": N_("Warning: a log from an empty board shows a card that cannot have been in the deck."),
        "card-count": N_("Warning: `cards` does not hold three cards. They are scored all the same."),
        "game-unfinished": N_("Warning: the game is not over, so the score is as if it ended now."),
        "let-stand": N_(
            "Warning: a turn broke a rule, and its `stands` says that the table played on. The game counts."
        ),
        "from-photo": N_(
            "Note: the table was read from a photo. The note says which way up the hex names are, and what the photo "
            "cannot show."
        ),
        "open-doubts": N_(
            "A photo left some hexes in doubt, and nobody has checked them yet. This is a warning if they could change "
            "a player's rank, and otherwise a note."
        ),
        "not-in-roster": N_("Warning: the roster of `standings` lacks a player's name."),
        "date-unclear": N_("Warning: `standings` needs a game's date, but it is missing, unreadable or ambiguous."),
        "nothing-to-let-stand": N_("Note: a turn has `stands`, but it breaks no rule."),
        "totals-only": N_("Note: the file has a `result` and no `board`, so its totals cannot be checked."),
        "cards-missing": N_("Note: a finished game has no `cards`, and so cannot be counted."),
        "few-settlements": N_(
            "Note: one player has all 40 settlements on the board, but another has fewer than 20 and no `supply` entry."
        ),
        "unequal-turns": N_("Note: the game was stopped before every player had had the same number of turns."),
        "order-matters": N_(
            "Note: actions that stand on the board are illegal in the order given, but not in another."
        ),
        "encoding-guessed": N_(
            "Note: the file is not Unicode, so kbscore guessed its encoding. You can state it with `--encoding`."
        ),
        "option-matters": N_("Note: the other setting of an option in `rules` would change a verdict or a total."),
        "tiles-assumed": N_("Note: the result depends on tiles that the file does not list."),
        "rules-unverified": N_(
            "Note: the game uses Marshlands or Harvest, whose maps and amounts come from a fan's engine and have not "
            "been checked against a rulebook."
        ),
        "no-legal-turn": N_("No card, order or tile explains the change from one snapshot to the next."),
        "undecided": N_("kbscore could not show that a change between two snapshots is legal, or that it is illegal."),
        "verdict-in-doubt": N_("Warning: the turns found between photos depend on a hex that a photo leaves in doubt."),
        "misread": N_("Warning: a photo was taken to be wrong on a hex where the snapshots before and after it agree."),
        "colours-assumed": N_("Warning: a player of a game in photos was named without a colour, so one was assumed."),
        "cut-off": N_("Warning: a video's file is damaged or incomplete, so only its first turns were seen."),
        "partly-filmed": N_("Note: a video begins or ends during a game, so something about it is not known."),
        "taken-mid-turn": N_("Note: a snapshot fits the game only if it was taken in the middle of a turn."),
        "order-of-play": N_("Note: an illegal game would be legal if its players were listed otherwise."),
        "reordered": N_("Note: the snapshots in a folder were put in the order that their tables show."),
        "skipped-file": N_("Note: a file in a folder of snapshots is no game, or is a picture that cannot be read."),
        "repeated-snapshot": N_("Note: a snapshot shows the same table as the one before it, and was skipped."),
        "mid-turn": N_("Note: a change between two snapshots would be legal if the turn were not finished yet."),
        "unreadable": N_("The file is missing or empty, or is neither YAML nor JSON."),
        "schema": N_("Something in the file or the arguments is not written as kbscore expects."),
        "limit": N_("The file is over 1 MB, 500 turns, 20 levels of nesting or 20,000 values."),
    },
)
