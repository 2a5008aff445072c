"""Which of a record's doubts are still open, what may stand on their hexes, and how they are settled."""

from kbscore._core.board.hexes import RIM, Hexes, around, each, union
from kbscore._core.board.pieces import HOUSE, Piece
from kbscore._core.game.record import Doubt, Reading, Record, played_on
from kbscore._core.play.replay import Replay
from kbscore._core.setup.contents import habitable, pieces_of


def doubted_table(game: Record) -> Record:
    """The game from the table that its doubts are about. That is the one after any reconstructed turns."""
    if not (game.reconstructed and game.doubts):
        return game
    position = Replay(game.until(game.reconstructed), keep_going=True).position
    table = game.with_table({(owner, piece): covered for owner, piece, covered in position.standing()})
    return table._replace(turns=game.written_turns, reconstructed=0)


def open_doubts(game: Record) -> dict[Hexes, Doubt]:
    """The doubts that no turn has answered.

    A turn that builds on a hex, or moves a piece from it, shows that the hex was as the record has it. The doubt stays
    in the record, so it is open again if that turn is undone. A reconstructed turn shows nothing, because it was worked
    out from the same photo.
    """
    answered = played_on(game.written_turns) if game.doubts else 0
    return {single: doubt for single, doubt in sorted(game.doubts.items()) if not single & answered}


def possible_readings(game: Record) -> dict[Hexes, tuple[Reading, ...]]:
    """Everything that may stand on each hex in doubt, starting with what was counted.

    A hidden hex may be empty, or hold any piece that the board brings. A piece that cannot stand on the hex is left
    out. Whether its owner has one to spare depends on the other hexes, and is not checked here.
    """
    table, readings = doubted_table(game), {}
    for single, doubt in open_doubts(game).items():
        others = list(doubt.readings)
        if doubt.hidden:
            others += _anything(game)
        fitting = (reading for reading in others if _fits(game, single, reading))
        readings[single] = tuple(dict.fromkeys((table.reading_at(single), *fitting)))
    return readings


def answers_for(game: Record, single: Hexes) -> list[Reading]:
    """What to offer someone who checks a hex: its possible readings, and then any other house or an empty hex."""
    usual: list[Reading] = [*((owner, HOUSE) for owner in _owners(game, HOUSE)), None]
    fitting = (reading for reading in usual if _fits(game, single, reading))
    return list(dict.fromkeys((*possible_readings(game)[single], *fitting)))


def on_surplus_pieces(game: Record) -> Hexes:
    """The doubts about a kind of piece of which the record has too many. One of them must be something else."""
    table = doubted_table(game)
    counted = {single: table.reading_at(single) for single in open_doubts(game)}
    return union(
        single for single, owned in counted.items() if owned and table.hexes_of(owned).bit_count() > owned[1].stock
    )


def _anything(game: Record) -> list[Reading]:
    readings: list[Reading] = [None]
    for piece in pieces_of(game.board):
        if not piece.wide:  # The rest of a wide piece would have been seen.
            readings += [(owner, piece) for owner in _owners(game, piece)]
    return readings


def _owners(game: Record, piece: Piece) -> list[int | None]:
    return list(range(len(game.players))) if piece.owned else [None]


def _fits(game: Record, single: Hexes, reading: Reading) -> bool:
    if reading is None:
        return True
    _owner, piece = reading
    if piece.wide and single & RIM:
        return False
    return not piece.covers(single) & ~habitable(game.board, piece)


def settled(game: Record, single: Hexes, reading: Reading) -> Record:
    """The game with this reading on the hex, and with no doubt about the hexes that the reading covers."""
    if reading is None:
        return settled_as_empty(game, single)
    _owner, piece = reading
    return settled_as_empty(game, piece.covers(single)).with_piece(reading, single)


def settled_as_empty(game: Record, area: Hexes) -> Record:
    """The game with no piece and no doubt in the area.

    What a photo showed as a wide piece may be seven houses. So if one is taken away, its other hexes are in doubt.
    """
    doubts = dict(game.doubts)
    for owner, piece, covered in game.covered():
        if piece.wide and covered & area:
            doubts |= dict.fromkeys(each(covered), Doubt((None, (owner, HOUSE))))
    return without_doubts(game.cleared(area)._replace(doubts=doubts), area)


def without_covered_doubts(game: Record) -> Record:
    """A wide piece answers the doubts about the hexes around its middle."""
    rings = (around(middle) for (_owner, piece), middle in doubted_table(game).pieces.items() if piece.wide)
    return without_doubts(game, union(rings))


def without_doubts(game: Record, area: Hexes) -> Record:
    return game._replace(doubts={single: doubt for single, doubt in game.doubts.items() if not single & area})
