"""Reading what the page sends, with a check of every field."""

from collections.abc import Collection
from typing import Any, TypeVar

from kbscore._core.board import hexes
from kbscore._core.game.record import Record
from kbscore._core.setup.contents import terrain_cards

T = TypeVar("T")


class BadRequest(Exception):
    """A request that the page would not have sent."""


class Fields:
    """A JSON object. A field that is null counts as absent, and one of the wrong type raises `BadRequest`."""

    def __init__(self, values: Any) -> None:
        if not isinstance(values, dict):
            raise BadRequest
        self.values: dict[str, Any] = values

    def get(self, key: str, kind: type[T]) -> T | None:
        value = self.values.get(key)
        if value is not None and type(value) is not kind:
            raise BadRequest
        return value

    def need(self, key: str, kind: type[T]) -> T:
        value = self.get(key, kind)
        if value is None:
            raise BadRequest
        return value

    def choice(self, key: str, choices: Collection[T]) -> T | None:
        value = self.values.get(key)
        if value is not None and (type(value) not in (str, int) or value not in choices):
            raise BadRequest
        return value

    def hex(self, key: str) -> hexes.Hexes:
        return hexes.BY_NAME.get(self.choice(key, hexes.BY_NAME) or "", 0)

    def player(self, game: Record) -> int | None:
        return self.choice("player", range(len(game.players)))

    def need_player(self, game: Record) -> int:
        player = self.player(game)
        if player is None:
            raise BadRequest
        return player

    def terrain(self, game: Record) -> str | None:
        return self.choice("terrain", terrain_cards(game.board))

    def part(self, key: str) -> "Fields":
        return Fields(self.get(key, dict) or {})

    def each(self, key: str, kind: type[T]) -> list[T]:
        return [Fields({key: item}).need(key, kind) for item in self.get(key, list) or ()]
