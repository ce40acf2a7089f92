"""Reads the words for a grid as people paste them, from a message, a sheet or a notebook."""

import re
from collections.abc import Iterable, Iterator

from domain.orders import MAX_WORDS, BadWords, ListFlaw
from domain.words import MAX_TYPED, flaw, fold
from lexicon.dictionary import Lexicon
from lexicon.plaintext import INVISIBLE

_TITLE = re.compile(r"\A[^:,;\n]*:(?=[^:]*\Z)")
"""As in "Mots de la semaine : chat, chien". With several colons, nothing says which is a title."""
_BETWEEN_ITEMS = re.compile(r"[,;/|&+\t\r\n]|(?<![^\s,;])et(?![^\s,;])", re.IGNORECASE)
"""Separators, and "et" when it stands alone."""
_DECORATION = re.compile(
    r"^(?:\d+[.)°-]+|\d+$|[a-hA-H][.)]$)|^[-–—•·☐*\"'‘“«(\[]+|[*\"'’”»)\].!?…]+$"
)
"""Numbers or letters of a list, bullets, quotation marks and a full stop."""
_ARTICLES = {"LE", "LA", "LES", "UN", "UNE", "DES", "DU", "SE"}
_ELIDED_ARTICLE = re.compile(r"^[lLsS]['’](?=\w)")


def read_word_list(texts: Iterable[str], lexicon: Lexicon) -> tuple[str, ...] | BadWords:
    """The keys, each once and in order. A text may hold one word, or the whole list."""
    keys: list[str] = []
    for word in _words("\n".join(texts)):
        key = fold(word)
        if key in keys:
            continue
        if fault := _flaw(key, lexicon) or (len(keys) == MAX_WORDS and ListFlaw.TOO_MANY):
            return BadWords(fault, word[:MAX_TYPED])
        keys.append(key)
    return tuple(keys) or BadWords(ListFlaw.EMPTY)


def _words(text: str) -> Iterator[str]:
    for item in _BETWEEN_ITEMS.split(_TITLE.sub("", INVISIBLE.sub("", text).strip())):
        bare = (_ELIDED_ARTICLE.sub("", _DECORATION.sub("", piece)) for piece in item.split())
        words = [word for word in bare if word]
        has_article = len(words) == 2 and fold(words[0]) in _ARTICLES
        yield from words[has_article:]


def _flaw(key: str, lexicon: Lexicon) -> ListFlaw | None:
    if verdict := flaw(key):
        return ListFlaw(verdict)
    labels = lexicon.labels(key)
    if labels is None:
        return ListFlaw.NOT_A_WORD
    return ListFlaw.SLUR if labels.slur else None
