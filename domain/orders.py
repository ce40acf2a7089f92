"""Grids made to order: what may be asked for, and why an order can fail."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from enum import StrEnum

from domain.grid import Grid

MAX_WORDS = 8


@dataclass(frozen=True, slots=True)
class Order:
    """Either the letters of a grid to solve, or the keys around which to build one."""

    size: int
    words: tuple[str, ...] = ()
    grid: Grid | None = None
    may_leave_out: bool = False
    """Whether it is enough to hold some of the words, the first ones above all."""


class ListFlaw(StrEnum):
    EMPTY = "empty"
    TOO_MANY = "too_many"
    NOT_LETTERS = "not_letters"
    TOO_SHORT = "too_short"
    NOT_A_WORD = "not_a_word"
    SLUR = "slur"
    NO_ROOM = "no_room"
    NEEDS_5X5 = "needs_5x5"
    """There is no room either, but a 5×5 would hold them all."""


@dataclass(frozen=True, slots=True)
class BadWords:
    """The refusal of a list, with the word to mend or to drop."""

    flaw: ListFlaw
    word: str = ""


def gives_away(keys: Collection[str], secret_solutions: Iterable[Collection[str]]) -> bool:
    """Whether a grid holds half the words of one on which people are competing.

    Words and not letters are compared, so turning or mirroring a grid changes nothing.
    """
    return any(2 * sum(key in keys for key in secret) >= len(secret) for secret in secret_solutions)
