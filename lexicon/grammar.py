"""What Grammalecte's tags say: which form of which lemma a word is, or why it is left out."""

import re
from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from pathlib import Path
from typing import NamedTuple, Self

from domain.words import fold
from lexicon.container import Container, LexiconError, Records
from lexicon.dictionary import FRENCH, Lexicon, french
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

    def natures(self, word: str) -> frozenset[str]:
        """All that a word can be: nom, féminin, adjectif, pluriel, verbe, conjugué, participe…

        A word whose accents are amiss can be whatever its key can.
        """
        forms = self.forms(fold(word))
        forms = [form for form in forms if form.spelling == word] or forms
        found: set[str] = set()
        for spelling, lemma, description in forms:
            if "personne" in description:
                found |= {"verbe", "conjugué"}
            elif "participe" in description:
                found |= {"verbe", "participe"}
            elif spelling == lemma:
                found |= {*re.findall(r"\w+", description)}
            else:
                own = (
                    each.description
                    for each in self.forms(fold(lemma))
                    if each[:2] == (lemma, lemma)
                )
                found |= {*re.findall(r"\w+", " ".join([description, *own]))} - {"verbe"}
        is_headword = any(form.spelling == form.lemma for form in forms)
        return frozenset(found - {"pluriel"} if is_headword else found)

    def exclusion(self, key: str) -> tuple[Exclusion, str] | None:
        """Why the word with these letters is left out, and how it is spelled."""
        line = re.search(rb"\n%b (\S+) (.+)" % re.escape(key.encode()), self._left_out)
        return (Exclusion(line[1].decode()), line[2].decode()) if line else None


@cache
def french_grammar() -> Grammar:
    """That of the game's dictionary, opened when a process first needs it."""
    return Grammar.open(french(), FRENCH)
