"""What a run of tokens amounts to: one entry, several, or prose."""

from functools import cached_property
from itertools import groupby, pairwise
from operator import attrgetter

from domain.words import MIN_LETTERS
from lexicon.lists.tokens import Token

_NAMING, _SMALL = ("nom", "adjectif", "verbe"), ("article", "déterminant", "pronom")


class Item(tuple[Token, ...]):
    """The words between two separators."""

    def is_small(self, at: int) -> bool:
        """Whether a word only goes with the next: "son" in "son chat", and not in "le son"."""
        word, is_last = self[at], at == len(self) - 1
        if len(word.key.rstrip("'")) < MIN_LETTERS:
            return len(self) > 1 and word.can_be(*_SMALL, "préposition")
        if is_last or len(word.key) > len("cette") or not word.can_be(*_SMALL):
            return False
        if word.can_be("article"):
            return self[at + 1].can_be(*_NAMING) or not self[at + 1].can_be("déterminant")
        heads = ("nom", "adjectif") if word.can_be("déterminant") else ("conjugué", "pronom")
        return self[at + 1].can_be(*heads) and not self._is_noun(at)

    def _is_noun(self, at: int) -> bool:
        return at > 0 and self[at].can_be("nom") and self[at - 1].can_be(*_SMALL[:2], "adjectif")

    @cached_property
    def content(self) -> list[Token]:
        return [word for at, word in enumerate(self) if not self.is_small(at)]

    @property
    def is_compound(self) -> bool:
        """One name in three words, as "une pomme de terre" is."""
        is_tied = len(self) > 2 and self[-2].key in ("DE", "D'", "A", "AU", "AUX", "EN")
        return is_tied and self.content == [self[-3], self[-1]]

    @cached_property
    def is_prose(self) -> bool:
        """Whether a preposition or a verb ties its words together."""
        if len(self.content) < 2 or self.is_compound:
            return False
        ties = (
            a.can_be("préposition") and b.can_be(*_NAMING, *_SMALL) for a, b in pairwise(self[1:])
        )
        verbs = (
            word.can_be("verbe") and not (word.can_be("adjectif") or self._is_noun(at))
            for at, word in enumerate(self)
        )
        return any(ties) or (len(self.content) < len(self) and any(verbs))

    @property
    def entries(self) -> int:
        """One in "oiseau nocturne", two in "feuille vent"."""
        words = [word for word in self.content if len(word.key) >= MIN_LETTERS]
        if len(words) < 2 or self.is_compound or self.is_prose:
            return min(1, len(words))
        heads = sum(word.can_be(*_NAMING) and not word.can_be("adjectif") for word in words)
        return len(words) if len(words) > 3 else max(1, heads)


class Span(tuple[Token, ...]):
    """A line, or a part of one."""

    def __init__(self, _tokens: object = ()) -> None:
        self.words = [token for token in self if token.kind == "word"]
        self.items = [
            Item(run) for kind, run in groupby(self, attrgetter("kind")) if kind == "word"
        ]
        self.is_capitalised = bool(self.words) and self.words[0].text[0].isupper()
        self.is_prose = 3 * sum(item.is_prose for item in self.items) > len(self.items)
        self.entries = 1 if self.is_prose else sum(item.entries for item in self.items)
        self.is_phrase = self.entries == 1 and any(item.content[1:] for item in self.items)
        self.is_sentence = self.is_capitalised and (
            self.is_prose or (self.is_phrase and self[-1].key == ".")
        )

    def __str__(self) -> str:
        return "".join(" " * token.is_spaced + token.text for token in self).strip()

    def split(self, signs: str) -> list["Span"]:
        cuts = [-1, *(at for at, token in enumerate(self) if token.key in signs), len(self)]
        return [Span(self[start + 1 : end]) for start, end in pairwise(cuts)]
