"""A line in which those who have just been served a lot stand behind those who have not."""

from heapq import heappop, heappush
from itertools import count
from typing import Generic, TypeVar

T = TypeVar("T")

Visitor = tuple[str, str]
"""An address, and what tells one visitor from another there."""

_ADDRESS_WEIGHT, _VISITOR_WEIGHT = 2, 20
"""Seconds of setback for a second of service. An address may be a whole class, so it counts for
less. It counts all the same, since credentials can be made up."""
_LONGEST_SETBACK = 2
"""For each of the two. Whoever has waited out both is ahead of every newcomer."""
_JOINING_SECONDS = 0.001
"""Charged in advance, so that a thousand requests at once don't all stand at the front."""


class FairLine(Generic[T]):
    """Each stands as if they had come later by their setback, which wears off as time passes."""

    def __init__(self) -> None:
        self._waiting: list[tuple[float, int, T]] = []
        self._arrivals = count()
        self._clear_at: dict[int, float] = {}

    def __len__(self) -> int:
        return len(self._waiting)

    def join(self, item: T, visitor: Visitor, now: float) -> None:
        setback = sum(self._setback(account, now) for account, _ in _accounts(visitor))
        heappush(self._waiting, (now + setback, next(self._arrivals), item))
        self.charge(visitor, _JOINING_SECONDS, now)

    def pop(self) -> T:
        return heappop(self._waiting)[-1]

    def charge(self, visitor: Visitor, seconds: float, now: float) -> None:
        for account, weight in _accounts(visitor):
            setback = self._setback(account, now) + weight * seconds
            self._clear_at[account] = now + min(setback, _LONGEST_SETBACK)

    def forget_idle(self, now: float) -> None:
        self._clear_at = {account: at for account, at in self._clear_at.items() if at > now}

    def _setback(self, account: int, now: float) -> float:
        return max(0, self._clear_at.get(account, now) - now)


def _accounts(visitor: Visitor) -> tuple[tuple[int, int], ...]:
    """Hashed, since credentials may be as long as a header."""
    return (hash(visitor[0]), _ADDRESS_WEIGHT), (hash(visitor), _VISITOR_WEIGHT)
