"""Sections that the user has typed in: checking one, and keeping them for later games."""

from collections.abc import Collection
from itertools import count
from typing import TypedDict

from kbscore._core.board import hexes
from kbscore._core.board.terrain import Section
from kbscore._core.game.record import COLOURS, Record
from kbscore._core.sets import LETTERS
from kbscore._core.setup.assemble import FIRST_GAME_SECTIONS, section_letters
from kbscore._editor.draft import Draft, OwnSection, read_draft
from kbscore._files.errors import input_error
from kbscore._files.read.game import read_document
from kbscore._files.write.document import document_of
from kbscore._language import vocabulary
from kbscore._language.text import quoted
from kbscore._language.translate import Phrase, _


class NamedSection(TypedDict):
    name: str
    section: OwnSection


def typed_section(draft: Draft, typed_name: str, letters: str, replacing: str | None = None) -> NamedSection:
    """What to put in the draft, in place of the section that it is `replacing`."""
    game = read_draft(draft, allow_partial=True)
    others = [name for name in game.board.custom if name != replacing]
    name = " ".join(typed_name.split()) or _free_name(_("Own section"), others)
    hides_a_printed_one = name != replacing and vocabulary.SECTIONS.find(name) is not None
    if hides_a_printed_one or _is_taken(name, others):
        raise input_error(
            None, Phrase("There is already a section called {name}. Choose another name.", name=quoted(name))
        )

    new_game = _game_with({name: {"map": letters}})
    section = new_game.board.custom[name]
    old = game.board.custom.get(replacing or "")
    if old and old.locations:  # Only a file can name the locations. They stay wherever the map still has an L.
        kept = {
            place: tile for place, tile in old.locations.items() if _letter_at(section, place) == LETTERS["location"]
        }
        new_game = _game_with({name: {"map": letters, "locations": kept}})
    return {"name": name, "section": document_of(new_game)["board"]["custom"][name]}


def keep_sections(
    kept: dict[str, OwnSection], added: dict[str, OwnSection], removed: list[OwnSection]
) -> dict[str, OwnSection]:
    """Update the sections that new games are offered.

    Sections are told apart by their maps. One whose name is taken by another map gets a number.
    """
    gone = [section["map"] for section in removed]
    sections = {name: section for name, section in kept.items() if section["map"] not in gone}
    for name, section in added.items():
        if section["map"] not in [other["map"] for other in sections.values()]:
            sections[_free_name(name, sections)] = section
    return sections


def as_typed(section: Section) -> str:
    """The section's letters in ten lines."""
    letters = section_letters(section)
    return "\n".join(letters[start : start + hexes.HALF] for start in range(0, len(letters), hexes.HALF))


def _game_with(custom: dict[str, OwnSection]) -> Record:
    return read_document({"board": {"sections": FIRST_GAME_SECTIONS, "custom": custom}, "players": COLOURS})


def _letter_at(section: Section, place: str) -> str:
    row, column = hexes.row_and_column(hexes.BY_NAME[place])
    return section_letters(section)[row * hexes.HALF + column]


def _is_taken(name: str, names: Collection[str]) -> bool:
    return vocabulary.lookup_key(name) in map(vocabulary.lookup_key, names)


def _free_name(name: str, taken: Collection[str]) -> str:
    if not _is_taken(name, taken):
        return name
    numbered = (f"{name} {number}" for number in count(2))
    return next(candidate for candidate in numbered if not _is_taken(candidate, taken))
