"""The words that files and arguments accept, whatever the language of the output.

These belong to the file format: a word may be added, but never removed.
"""

import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache

from .._core.board import BUILDABLE
from .._core.game import OPTIONS


@lru_cache(maxsize=4096)
def fold(word: str) -> str:
    """The word without case, accents, invisible marks or extra spaces."""
    if not word.isascii():
        letters = unicodedata.normalize("NFKD", word)
        word = "".join(letter for letter in letters if unicodedata.category(letter) not in ("Mn", "Cf"))
    return " ".join(word.casefold().split())


def caseless(name: str) -> str:
    """The name without case or extra spaces. Accents stay: Peña and Pena may sit at one table."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


def nearest(word: str, choices: Iterable[str]) -> str | None:
    """The choice that the word is most likely a misspelling of."""
    from difflib import get_close_matches

    by_folded = {fold(choice): choice for choice in choices}
    matches = get_close_matches(fold(word[:40]), by_folded, n=1, cutoff=0.65)
    return by_folded[matches[0]] if matches else None


class Vocabulary:
    """English ids, each with the other words that stand for it."""

    def __init__(self, aliases: Mapping[str, str]) -> None:
        self.ids = tuple(aliases)
        self._ids = {id: id for id in aliases}
        self._ids |= {word: id for id, words in aliases.items() for word in words.split(", ") if word}
        self._folded = {fold(word): id for word, id in self._ids.items()}

    @property
    def words(self) -> Sequence[str]:
        """Every accepted word, the ids first."""
        return tuple(self._ids)

    def find(self, word: str) -> str | None:
        return self._ids.get(word) or self._folded.get(fold(word))


_TERRAINS = {
    "grass": "prado, hierba, césped, prados, hierbas, céspedes",
    "canyon": "cañón, barranco, cañones, barrancos",
    "desert": "desierto, desiertos",
    "flowers": "flower, flores, campo de flores, flor",
    "forest": "bosque, bosques",
    "water": "agua",
    "mountain": "montaña",
    "castle": "castillo",
    "location": "ubicación, lugar, localización",
}
TERRAINS = Vocabulary(_TERRAINS)
TERRAIN_CARDS = Vocabulary({terrain: _TERRAINS[terrain] for terrain in BUILDABLE})
TILES = Vocabulary(
    {
        "barn": "granero",
        "farm": "granja",
        "harbor": "harbour, puerto",
        "oasis": "",
        "oracle": "oráculo",
        "paddock": "cercado, potrero, corral",
        "tavern": "taberna",
        "tower": "torre",
    }
)
CARDS = Vocabulary(
    {
        "fishermen": "fisherman, pescadores, pescador",
        "miners": "miner, mineros, minero",
        "workers": "worker, trabajadores, trabajador, obreros, obrero",
        "merchants": "merchant, comerciantes, comerciante, mercaderes, mercader",
        "discoverers": "discoverer, descubridores, descubridor, exploradores, explorador",
        "knights": "knight, caballeros, caballero",
        "hermits": "hermit, ermitaños, ermitaño",
        "citizens": "citizen, ciudadanos, ciudadano",
        "lords": "lord, señores, señor, nobles, noble",
        "farmers": "farmer, granjeros, granjero, campesinos, campesino",
    }
)
CASTLES = Vocabulary({"castles": "castle, castillos, castillo"})
_COLOURS = {"orange": "naranja", "blue": "azul", "black": "negro", "white": "blanco", "red": "rojo"}
COLOURS = Vocabulary(_COLOURS)
ALL_COLOURS = Vocabulary(
    {
        **_COLOURS,
        "green": "verde",
        "yellow": "amarillo",
        "purple": "violet, morado, violeta, púrpura",
        "pink": "rosa",
        "brown": "marrón",
        "grey": "gray, gris",
    }
)
"""With some that are in no box, for pieces borrowed from another game."""
REDRAW = Vocabulary({"redraw": "robar"})
NO_TILES = Vocabulary({"none": "ninguna, ninguno"})
SETTINGS = {option: Vocabulary(dict.fromkeys(settings, "")) for option, settings in OPTIONS.items()}

KEYS = Vocabulary(
    {
        "format": "formato, version",
        "title": "título, nombre, name",
        "date": "fecha",
        "notes": "notas, nota",
        "board": "tablero",
        "sections": "secciones, sectores, cuadrantes",
        "rotated": "girados, giradas, rotados, rotadas, turned",
        "map": "mapa",
        "locations": "ubicaciones, lugares, localizaciones",
        "cards": "cartas, objetivos",
        "players": "jugadores, jugadoras",
        "colours": "colors, colores",
        "rules": "reglas, opciones, options",
        "settlements": "asentamientos, poblados, casas, piezas, pieces",
        "tiles": "losetas, fichas",
        "supply": "reserva, suministro",
        "turns": "turnos, jugadas, moves",
        "player": "jugador, jugadora",
        "terrain": "terreno, carta, card",
        "actions": "acciones",
        "result": "resultado, resultados, puntuación",
    }
)
"""Keys are English only. These words are not accepted: they let an error name the key that was meant."""


def find_player(word: str, players: Sequence[str]) -> int | None:
    """The one player that the word names: as typed, in any case, without accents, or as a colour in Spanish."""
    if word in players:
        return players.index(word)
    for simplified in (caseless, fold, COLOURS.find):
        wanted = simplified(word)
        if matches := [number for number, name in enumerate(players) if wanted and simplified(name) == wanted]:
            return matches[0] if len(matches) == 1 else None
    return None
