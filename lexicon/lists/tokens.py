"""Cuts a line into words, signs and tags, and knows what kind of word each can be."""

import re
from functools import lru_cache
from typing import NamedTuple

from domain.words import fold
from lexicon.grammar import french_grammar
from lexicon.lists.characters import SIGNS

_LETTERS = f"[^{re.escape(SIGNS)}]+"
_TOKEN = re.compile(
    # A tag numbers or labels: "n° 7", "CE1", "[ou]", "b)", "en -eil".
    r"(?P<tag>(?:[nN](?:°|o|uméro)? ?)?\d+(?:er|ère|e|ème)?\b|C(?:P|[EM][12])\b|\[[^ \]]{1,2}\]"
    r"|(?:[a-zA-Z]|[IVX]{2,4})(?=[.)])|(?:(?<=en )|(?<=, ))-\w{1,5}\b)"
    # What a dictionary adds to a word is passed over: "petit/e", "ami·e", "n. m.".
    r"|(?<=\w)(?: -|/-?|[·.])(?:es?|s|x|aux|ère|euse|ive|t?rice|i?enne|[lnstv]e)\b(?![ ']\w)"
    r"|(?:n?[mf]|n|vb?|pl|adj|adv|inv|masc|fém)(?![\w'-])"
    rf"|(?P<word>(?i:[ljs]'|(?<=\w )(?:[cdmnt]|qu)')|{_LETTERS}(?:['-]{_LETTERS})*)|(?P<sign>[^ '])"
)
# The lexicon has no short word. Here "et" passes for an article, and "qui" for a preposition.
_SMALL_WORDS = {
    "article": "le la les l' un une des du de d' au aux se s' et ou",
    "déterminant": "ma ta sa ce",
    "pronom": "je j' tu il on me m' te t' ne n' c' y",
    "préposition": "de d' du des à a au aux en où qui que qu' est",
}


class Token(NamedTuple):
    kind: str
    text: str
    key: str
    is_spaced: bool

    def can_be(self, *natures: str) -> bool:
        return self.kind == "word" and not _natures(self.text.lower()).isdisjoint(natures)


def tokenise(line: str) -> list[list[Token]]:
    """What is out of brackets, then within each pair. A line may be all in brackets."""
    tokens, asides, opened = list[Token](), list[list[Token]](), None
    for match in _TOKEN.finditer(line):
        if (text := match[0]) in ")]" and opened is not None:
            asides.append(tokens[opened + 1 :])
            tokens[opened:], opened = [], None
        elif kind := match.lastgroup:
            opened = len(tokens) if text in "([" else opened
            tokens.append(Token(kind, text, fold(text) or text, line[match.start() - 1] in " \t"))
    return [tokens, *asides] if any(token.kind == "word" for token in tokens) else asides or [[]]


@lru_cache(maxsize=4_096)
def _natures(word: str) -> frozenset[str]:
    own = (nature for nature, words in _SMALL_WORDS.items() if word in words.split())
    return french_grammar().natures(word).union(own)
