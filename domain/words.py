"""Words: how text becomes a key, and what a submission can be told."""

import unicodedata
from collections.abc import Sequence
from enum import StrEnum

MIN_LETTERS = 3
MAX_TYPED = 64


class Verdict(StrEnum):
    """A submission gets the first of these that applies."""

    LATE = "late"
    NOT_LETTERS = "not_letters"
    TOO_SHORT = "too_short"
    NOT_IN_GRID = "not_in_grid"
    NOT_A_WORD = "not_a_word"
    DUPLICATE = "duplicate"
    ACCEPTED = "accepted"


def fold(text: str) -> str:
    """The key of a text: trimmed, without accents or ligatures, in capitals."""
    if not text.isascii():
        # NFD and not NFKD, which would turn the superscript of "xvᵉ" into a letter.
        decomposed = unicodedata.normalize("NFD", text)
        text = "".join(char for char in decomposed if not unicodedata.combining(char))
    return text.strip().upper().replace("Œ", "OE").replace("Æ", "AE")


def flaw(key: str) -> Verdict | None:
    """Why a key can be no word, whatever the grid and the dictionary."""
    if key and not (key.isascii() and key.isalpha()):
        return Verdict.NOT_LETTERS
    if len(key) < MIN_LETTERS:
        return Verdict.TOO_SHORT
    return None


def given_spelling(text: str, spellings: Sequence[str]) -> str | None:
    """Which of its key's spellings a text stands for: élève, for "Élève" or "elève".

    None if nothing tells, as for "eleve", or for a bare key such as a traced word.
    """
    if text.isascii() and text.isupper():
        return None
    typed = unicodedata.normalize("NFC", text.strip().lower())
    if typed in spellings:
        return typed

    def accents_shared(spelling: str) -> int:
        return sum(a == b and not a.isascii() for a, b in zip(typed, spelling, strict=False))

    return max(filter(accents_shared, spellings), key=accents_shared, default=None)
