"""A lexicon from a plain list, one word per line."""

import unicodedata
from collections import Counter
from collections.abc import Iterable

from domain.words import fold
from lexicon.build.compiler import Build, compile_words
from lexicon.build.policy import Reason, refuse_key


def build_word_list(lines: Iterable[str]) -> Build:
    """A list has no grammar, so each spelling is its own lemma, and the first is the usual one."""
    words: dict[str, dict[str, list[str]]] = {}
    left_out = Counter[Reason]()
    for line in lines:
        key, spelling = fold(line), unicodedata.normalize("NFC", line.strip().lower())
        if reason := refuse_key(key):
            left_out[reason] += 1
        elif spelling in words.setdefault(key, {}):
            left_out[Reason.REPEATED] += 1
        else:
            words[key][spelling] = [spelling]
    return Build(len(words), left_out, compile_words(words))
