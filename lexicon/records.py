"""A key's record: its spellings and their lemmas, as one line of text.

A dot stands for each letter that a spelling shares with its key, or a lemma with its spelling:
CHANTAMES has `.....â... .....er`. So do PLANTAMES and hundreds more, so the line is stored only
once. A tab separates two spellings, and a leading `!` marks a slur, a `?` another crude word.
"""

from collections.abc import Mapping, Sequence
from enum import StrEnum
from itertools import zip_longest

Spellings = Mapping[str, Sequence[str]]
"""The spellings of one key, each with its lemmas."""

SAME = "."


class Offence(StrEnum):
    """How offensive a key is, as the mark that starts its record."""

    NONE = ""
    CRUDE = "?"
    SLUR = "!"


_MARKS = {ord(Offence.CRUDE): Offence.CRUDE, ord(Offence.SLUR): Offence.SLUR}


def write_record(key: str, spellings: Spellings, offence: Offence) -> str:
    fields = (
        " ".join(
            [
                _abbreviate(spelling, key.lower()),
                *(_abbreviate(lemma, spelling) for lemma in lemmas),
            ]
        )
        for spelling, lemmas in spellings.items()
    )
    return offence + "\t".join(fields)


def read_offence(record: memoryview) -> Offence:
    return _MARKS.get(record[0], Offence.NONE)


def read_spellings(key: str, record: memoryview) -> Spellings:
    spellings = {}
    for field in str(record, "utf-8").removeprefix(read_offence(record)).split("\t"):
        pattern, *lemmas = field.split(" ")
        spelling = _expand(pattern, key.lower())
        spellings[spelling] = [_expand(lemma, spelling) for lemma in lemmas]
    return spellings


def _abbreviate(word: str, base: str) -> str:
    pairs = zip_longest(word, base[: len(word)])
    return "".join([SAME if letter == other else letter for letter, other in pairs])


def _expand(pattern: str, base: str) -> str:
    # Most patterns are a run of dots, then an ending.
    ending = pattern.lstrip(SAME)
    if SAME not in ending:
        return base[: len(pattern) - len(ending)] + ending
    return "".join([base[at] if mark == SAME else mark for at, mark in enumerate(pattern)])
