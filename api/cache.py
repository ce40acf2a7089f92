"""Keeping in memory what is in use, and loading it once however many ask at the same moment."""

import threading
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Generic, TypeVar

K = TypeVar("K")
T = TypeVar("T")

_LINGER_SECONDS = 30


@dataclass(slots=True)
class _Slot(Generic[T]):
    value: T | None = None
    used_at: float = 0
    loading: threading.Lock = field(default_factory=threading.Lock)


class Cache(Generic[K, T]):
    def __init__(self, load: Callable[[K], T]) -> None:
        self._load = load
        self._slots: dict[K, _Slot[T]] = {}

    def get(self, key: K) -> T:
        slot = self._slots.get(key) or self._slots.setdefault(key, _Slot())
        slot.used_at = time.monotonic()
        if slot.value is None:
            with slot.loading:
                if slot.value is None:
                    slot.value = self._load(key)
        return slot.value

    def peek(self, key: K) -> T | None:
        return self._slots[key].value if key in self._slots else None

    def values(self) -> list[T]:
        return [slot.value for slot in self._slots.values() if slot.value is not None]

    def forget(self, key: K) -> None:
        self._slots.pop(key, None)

    def forget_idle(self, in_use: Callable[[T], bool] = lambda _: False) -> None:
        now = time.monotonic()
        for key, slot in list(self._slots.items()):
            if slot.value is not None and in_use(slot.value):
                slot.used_at = now
            elif now - slot.used_at > _LINGER_SECONDS:
                del self._slots[key]
