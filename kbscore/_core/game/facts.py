"""The base of the small typed records that say why: the cause of a finding, or the reason for some gold."""

from dataclasses import dataclass
from typing import dataclass_transform


@dataclass_transform()
class Facts:
    """A subclass lists its fields like a dataclass. Only `__init__` is generated, so that kbscore starts quickly."""

    def __init_subclass__(cls) -> None:
        if cls.__annotations__:
            cls.__doc__ = cls.__doc__ or cls.__name__  # Otherwise `dataclass` spends time on making one.
            dataclass(eq=False, repr=False)(cls)

    def __repr__(self) -> str:
        return f"{type(self).__name__}({vars(self)})"
