"""A list of words to hide in grids, as it was read."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from enum import StrEnum

from domain.words import fold

MAX_WORDS = 40
MAX_LIST_LENGTH = 5_000
"""In characters: enough for each word to come with its meaning."""


class Reason(StrEnum):
    """Why a part of a list is in no grid."""

    HEADING = "heading"
    NOTE = "note"
    """A meaning, a remark, or whatever is in brackets."""
    SMALL_WORD = "small_word"
    """A pronoun or a determiner that goes with the next word."""
    NOT_LETTERS = "not_letters"
    TOO_SHORT = "too_short"
    NOT_A_WORD = "not_a_word"
    CRUDE = "crude"
    SAME_LETTERS = "same_letters"
    """An earlier word has its key, and another spelling."""
    TOO_MANY = "too_many"
    NO_ROOM = "no_room"


@dataclass(frozen=True, slots=True)
class LeftOut:
    text: str
    reason: Reason


class WordList(dict[str, str]):
    """The spelling of each word that was taken, by its key and in the list's order."""

    def __init__(self, spellings: Iterable[str] = (), left_out: Iterable[LeftOut] = ()) -> None:
        super().__init__((fold(spelling), spelling) for spelling in spellings)
        self.left_out = tuple(left_out)

    @property
    def spellings(self) -> tuple[str, ...]:
        return tuple(self.values())

    def left_over(self, hidden: Collection[str]) -> tuple[str, ...]:
        """The spellings of the words whose keys are not among these."""
        return tuple(spelling for key, spelling in self.items() if key not in hidden)
