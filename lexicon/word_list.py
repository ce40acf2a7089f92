"""Reads the words for a grid as people paste them, from a message, a sheet or a notebook."""

from collections.abc import Iterable
from functools import partial
from itertools import islice

from domain.refusals import Refusal
from domain.word_list import MAX_LIST_LENGTH, MAX_WORDS, LeftOut, Reason, WordList
from domain.words import MAX_TYPED, flaw, fold, given_spelling
from lexicon.dictionary import Lexicon
from lexicon.list_layout import pieces


def read_word_list(texts: Iterable[str], lexicon: Lexicon) -> WordList | Refusal:
    """Each word once, and all that is set aside. A text may hold one word, or the whole list."""
    text = "\n".join(islice(texts, MAX_LIST_LENGTH + 2))
    if len(text) > MAX_LIST_LENGTH:
        return Refusal.LIST_TOO_LONG
    taken: dict[str, str] = {}

    def take(word: str) -> Reason | None:
        key = fold(word)
        if verdict := flaw(key):
            return Reason(verdict)
        if (entry := lexicon.entry(key)) is None:
            return Reason.NOT_A_WORD
        if entry.crude:
            return Reason.CRUDE
        spelling = given_spelling(word, entry.spellings)
        if key in taken:
            return None if spelling in (None, taken[key]) else Reason.SAME_LETTERS
        if len(taken) == MAX_WORDS:
            return Reason.TOO_MANY
        taken[key] = spelling or entry.spellings[0]
        return None

    left_out = []
    for piece, set_aside in pieces(text, partial(_is_plural, lexicon)):
        shown = " ".join(piece.split()).strip(" ,;:.|#-")[:MAX_TYPED]
        if shown and (reason := set_aside or take(shown)):
            left_out.append(LeftOut(shown, reason))
    return WordList(taken.values(), dict.fromkeys(left_out))


def _is_plural(lexicon: Lexicon, key: str) -> bool:
    entry = lexicon.entry(key)
    return entry is not None and key[-1] in "SX" and key not in map(fold, entry.lemmas)
