"""A game as the page holds it: the file's document, with each player's entries gathered under the player."""

import json
from typing import Any

from .._core import hexes
from .._core.game import Game
from .._files.reading import read_data
from .._files.writing import document_of
from .._reports.documents import Json

_OF_A_PLAYER = ("tiles", "supply", "result")
_SHARED = ("title", "date", "board", "cards", "rules")


class Malformed(Exception):
    """A request that the page would not have sent."""


def draft_of(game: Game) -> Json:
    document = document_of(game)
    players = [
        {
            "name": name,
            "settlements": hexes.names(own),
            **{key: document.get(key, {}).get(name) for key in _OF_A_PLAYER},
        }
        for name, own in zip(game.players, game.settlements, strict=True)
    ]
    turns = [turn | {"player": game.players.index(turn["player"])} for turn in document.get("turns", ())]
    return {**{key: document.get(key) for key in _SHARED}, "players": players, "turns": turns}


def game_of(draft: Any) -> Game:
    """Through the same reader as any file, so that what the page saves can be read. Raises `Unusable`."""
    try:
        players = draft["players"]
        document = {key: draft[key] for key in _SHARED}
        document["players"] = names = [player["name"] for player in players]
        for key in ("settlements", *_OF_A_PLAYER):
            document[key] = {player["name"]: player[key] for player in players if player[key] is not None}
        document["turns"] = [turn | {"player": names[turn["player"]]} for turn in draft["turns"]]
    except (LookupError, TypeError) as error:
        raise Malformed from error
    return read_data(json.dumps(document).encode()).game
