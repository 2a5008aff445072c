"""The table as it is now, and how it differs from the game's last position."""

from typing import TypedDict

from kbscore._core.board import hexes
from kbscore._core.game.record import Record
from kbscore._core.play.replay import Replay
from kbscore._core.reconstruct.snapshot import Pieces, last_table
from kbscore._editor.calls.scene import Scene, piece_groups
from kbscore._editor.draft import Draft, Edit, read_draft, write_draft
from kbscore._files.errors import input_error
from kbscore._language.colours import colours_of
from kbscore._language.translate import N_, Phrase, _

TURNS_ARE_REMOVED = N_(
    "The game can go on from the table as it stands, but its recorded turns are then removed. Undo brings them back."
)


class ShownTable(TypedDict):
    table: Draft
    scene: Scene


def show_table(draft: Draft, table: Draft | None = None) -> ShownTable:
    """The table with the game's players. Without a table, it is the game's last position."""
    game = read_draft(draft)
    now = read_table(game, table) if table else bare_table(game, last_table(game))
    return {"table": write_draft(now), "scene": table_scene(game, now)}


def before_the_first_round(table: Draft) -> Draft:
    """The set-up of a game whose first photo shows this table."""
    return write_draft(read_draft(table).with_table({})._replace(doubts={}))


def go_on_from_table(draft: Draft, table: Draft) -> Edit:
    game = read_draft(draft)
    remark = _("The game goes on from this table. Take the next photo after the next round.")
    return {**from_table(game, read_table(game, table)), "remark": remark}


def from_table(game: Record, table: Record) -> Edit:
    """The game without its turns, and with this table as its position. The warning says what that removes."""
    standing = last_table(table)
    touched = hexes.around(hexes.union(covered for (owner, _piece), covered in standing.items() if owner is not None))
    nomads = {space: tile for space, tile in game.nomads.items() if not space & touched}
    position = game.as_position(standing)._replace(doubts=table.doubts, nomads=nomads)

    warnings = []
    if game.turns:
        warnings.append(_(TURNS_ARE_REMOVED))
    end = Replay(game, keep_going=True).position
    is_paid_in_play = end.red_cards or game.board.terrain["nomad-space"]
    if not is_paid_in_play:
        position = position._replace(earned=game.earned)
    elif end.ledger:
        warnings.append(_("The gold that was earned during play is removed. Enter it again under Score."))
    return {"draft": write_draft(position), "warning": " ".join(warnings) or None}


def bare_table(game: Record, standing: Pieces) -> Record:
    """The game's board and players with these pieces, and nothing else."""
    empty = Record(game.board, game.players, game.settlements, colours=dict(enumerate(colours_of(game))))
    return empty.with_table(standing)


def read_table(game: Record, table: Draft) -> Record:
    """The table with the game's players, who are matched by colour. Raises `InputError` if they cannot be."""
    colours = colours_of(game)
    names = {colour: name for name, colour in table["colours"].items()}
    has_a_stranger = any(table["settlements"][name] for colour, name in names.items() if colour not in colours)
    with_players = table.copy()
    with_players["players"] = [names.get(colour, colour) for colour in colours]
    with_players["colours"] = dict(zip(with_players["players"], colours, strict=True))
    with_players["settlements"] = {name: table["settlements"].get(name, []) for name in with_players["players"]}
    now = None if has_a_stranger else read_draft(with_players)
    if now is None or now.board.letters != game.board.letters:
        raise input_error(None, Phrase("The board or the colours have changed since this table. Take another photo."))
    return now._replace(players=game.players)


def changed_hexes(game: Record, table: Record) -> hexes.Hexes:
    before, now = last_table(game), last_table(table)
    return hexes.union(now.get(kind, 0) ^ before.get(kind, 0) for kind in {*now, *before})


def table_scene(game: Record, table: Record) -> Scene:
    """The table's pieces, with those hexes marked that differ from the game's last position."""
    return {
        "pieces": piece_groups(game, Replay(table).position),
        "marked": hexes.names(changed_hexes(game, table)),
        "doubted": hexes.names(hexes.union(table.doubts)),
    }
