"""What is stored beside a key, as one line of text.

A spelling is written against its key and a lemma against its spelling, with a dot for each letter
that is the same: CHANTAMES has `.....â... .....er`. So do PLANTAMES and hundreds more, and they all
share one line. A tab parts two spellings, and a leading `!` marks a slur.
"""

from collections.abc import Mapping, Sequence
from itertools import zip_longest

Spellings = Mapping[str, Sequence[str]]
"""The spellings of one key, each with its lemmas."""

SAME, SLUR = ".", "!"


def write_record(key: str, spellings: Spellings, *, slur: bool) -> str:
    fields = (
        " ".join([_hide(spelling, key.lower()), *(_hide(lemma, spelling) for lemma in lemmas)])
        for spelling, lemmas in spellings.items()
    )
    return SLUR * slur + "\t".join(fields)


def read_record(key: str, record: str) -> tuple[Spellings, bool]:
    """A key's spellings, and whether it is a slur."""
    spellings = {}
    for field in record.removeprefix(SLUR).split("\t"):
        pattern, *lemmas = field.split(" ")
        spelling = _reveal(pattern, key.lower())
        spellings[spelling] = [_reveal(lemma, spelling) for lemma in lemmas]
    return spellings, record.startswith(SLUR)


def _hide(word: str, model: str) -> str:
    pairs = zip_longest(word, model[: len(word)])
    return "".join([SAME if letter == other else letter for letter, other in pairs])


def _reveal(pattern: str, model: str) -> str:
    # Most patterns are a run of dots, then an ending.
    ending = pattern.lstrip(SAME)
    if SAME not in ending:
        return model[: len(pattern) - len(ending)] + ending
    return "".join([model[at] if mark == SAME else mark for at, mark in enumerate(pattern)])
