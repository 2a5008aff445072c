"""What the user can do on both Record and Dispute."""

from typing import Literal, NotRequired, TypedDict

from .selected_action import Selection


class TapHex(TypedDict):
    kind: Literal["tap"]
    hex: str
    stands: NotRequired[bool]
    """The table let this action stand, although it is illegal."""


class ChoosePlayer(TypedDict):
    kind: Literal["player"]
    player: int


class ChooseCard(TypedDict):
    kind: Literal["card"]
    terrain: str


class ChooseAction(TypedDict):
    kind: Literal["action"]
    selected: Selection
