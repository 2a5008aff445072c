"""On the site, this stands in for the compiled library rpds, with as much of it as jsonschema and referencing use.

The real collections share their structure. These copy it, which is no slower for a schema without references.
"""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any, Generic, TypeVar

K = TypeVar("K")
V = TypeVar("V")


class HashTrieMap(Mapping[K, V]):
    def __init__(self, entries: Any = (), **more: V) -> None:
        self._entries: dict[Any, V] = dict(entries, **more)

    @classmethod
    def convert(cls, entries: Any) -> "HashTrieMap[K, V]":
        return entries if isinstance(entries, cls) else cls(entries)

    def __getitem__(self, key: K) -> V:
        return self._entries[key]

    def __iter__(self) -> Iterator[K]:
        return iter(self._entries)

    def __len__(self) -> int:
        return len(self._entries)

    def __hash__(self) -> int:
        return hash(frozenset(self._entries))

    def update(self, *others: Any, **more: V) -> "HashTrieMap[K, V]":
        return HashTrieMap({key: value for part in (self._entries, *others, more) for key, value in dict(part).items()})

    def insert(self, key: K, value: V) -> "HashTrieMap[K, V]":
        return self.update({key: value})

    def discard(self, key: K) -> "HashTrieMap[K, V]":
        return HashTrieMap((other, value) for other, value in self._entries.items() if other != key)

    def remove(self, key: K) -> "HashTrieMap[K, V]":
        if key not in self:
            raise KeyError(key)
        return self.discard(key)


class HashTrieSet(frozenset[K]):
    def update(self, *others: Iterable[K]) -> "HashTrieSet[K]":
        return HashTrieSet(self.union(*others))

    def insert(self, item: K) -> "HashTrieSet[K]":
        return self.update([item])

    def discard(self, item: K) -> "HashTrieSet[K]":
        return HashTrieSet(self - {item})


class List(tuple[V, ...], Generic[V]):
    __slots__ = ()

    def push_front(self, item: V) -> "List[V]":
        return List((item, *self))
