"""What Grammalecte's tags say: which form of which lemma a word is, or why it is left out."""

import re
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple, Self

from lexicon.container import Container, LexiconError, Records
from lexicon.dictionary import Lexicon
from lexicon.graph import number_of

GRAMMAR_FILE = Container("grammar file", b"CHASSGRA", sections=5)
"""The checksum of the lexicon it belongs to; three sections of `Records`; the words left out.

A record has a line for each form: the rank of its spelling and that of its lemma among the key's
own, both sorted, then its description. A word left out is a line `KEY reason spelling`.
"""


class Exclusion(StrEnum):
    """Why a word that exists does not count."""

    HYPHEN = "hyphen"
    APOSTROPHE = "apostrophe"
    PROPER_NOUN = "proper_noun"
    ABBREVIATION = "abbreviation"
    """Or an acronym, a symbol, a Roman numeral."""
    FRAGMENT = "fragment"
    """A piece of a word or of a foreign phrase: ipso."""


class Form(NamedTuple):
    spelling: str
    lemma: str
    description: str
    """In French: "3e personne du pluriel, passé simple". Empty if the tags say nothing."""


def grammar_path(lexicon_path: Path) -> Path:
    return Path(f"{lexicon_path}.grammar")


@dataclass(frozen=True, slots=True, eq=False, repr=False)
class Grammar:
    lexicon: Lexicon
    _records: Records | None = None
    _left_out: memoryview | bytes = b""

    @classmethod
    def open(cls, lexicon: Lexicon, lexicon_path: Path) -> Self:
        """Raises LexiconError. A lexicon from a plain list has no grammar file, and needs none."""
        if not (path := grammar_path(lexicon_path)).exists():
            return cls(lexicon)
        _, (owner, *records, left_out) = GRAMMAR_FILE.open(path)
        if owner != lexicon.checksum:
            raise LexiconError(f"{path} belongs to another lexicon than {lexicon_path}")
        return cls(lexicon, Records(*records), left_out)

    def forms(self, key: str) -> list[Form]:
        """Every way to read a key, the most usual spelling first."""
        number = number_of(self.lexicon.nodes, key)
        if number is None or self._records is None:
            return []
        entry = self.lexicon.entry_at(number, key)
        spellings, lemmas = sorted(entry.spellings), sorted(entry.lemmas)
        lines = (line.split("\t") for line in str(self._records[number], "utf-8").split("\n"))
        forms = [Form(spellings[int(s)], lemmas[int(lemma)], text) for s, lemma, text in lines]
        return sorted(forms, key=lambda form: entry.spellings.index(form.spelling))

    def exclusion(self, key: str) -> tuple[Exclusion, str] | None:
        """Why the word with these letters is left out, and how it is spelled."""
        line = re.search(rb"\n%b (\S+) (.+)" % re.escape(key.encode()), self._left_out)
        return (Exclusion(line[1].decode()), line[2].decode()) if line else None
