"""A key's record: its spellings and their lemmas, as one line of text.

A dot stands for each letter that a spelling shares with its key, or a lemma with its spelling:
CHANTAMES has `.....â... .....er`. So do PLANTAMES and hundreds more, so the line is stored only
once. A tab separates two spellings, and a leading `!` marks a slur.
"""

from collections.abc import Mapping, Sequence
from itertools import zip_longest

Spellings = Mapping[str, Sequence[str]]
"""The spellings of one key, each with its lemmas."""

SAME, SLUR = ".", "!"


def write_record(key: str, spellings: Spellings, *, slur: bool) -> str:
    fields = (
        " ".join(
            [
                _abbreviate(spelling, key.lower()),
                *(_abbreviate(lemma, spelling) for lemma in lemmas),
            ]
        )
        for spelling, lemmas in spellings.items()
    )
    return SLUR * slur + "\t".join(fields)


def read_record(key: str, record: str) -> tuple[Spellings, bool]:
    """A key's spellings, and whether it is a slur."""
    spellings = {}
    for field in record.removeprefix(SLUR).split("\t"):
        pattern, *lemmas = field.split(" ")
        spelling = _expand(pattern, key.lower())
        spellings[spelling] = [_expand(lemma, spelling) for lemma in lemmas]
    return spellings, record.startswith(SLUR)


def _abbreviate(word: str, base: str) -> str:
    pairs = zip_longest(word, base[: len(word)])
    return "".join([SAME if letter == other else letter for letter, other in pairs])


def _expand(pattern: str, base: str) -> str:
    # Most patterns are a run of dots, then an ending.
    ending = pattern.lstrip(SAME)
    if SAME not in ending:
        return base[: len(pattern) - len(ending)] + ending
    return "".join([base[at] if mark == SAME else mark for at, mark in enumerate(pattern)])
