"""All that can be told about a word that someone typed: whether it counts, and what it means."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Self
from urllib.parse import quote

from domain.scoring import points
from domain.words import Verdict, flaw, fold
from lexicon.definitions import Definitions, written_senses
from lexicon.dictionary import FRENCH, Entry, Lexicon
from lexicon.grammar import Exclusion, Form, Grammar, french_grammar

WIKTIONNAIRE = "https://fr.wiktionary.org/wiki/"
_DEFINES_A_VERB = re.compile(r"\(|Ne |Se (?!dit)|S’|\w+(?:er|ir|re)\b")
_OVERRATED = (
    "abat agace allonge aura bouge cogne coule donne effraie embrasse encaisse erre fascine "
    "gouverne gratte grelotte grimpe gronde guette invite mouille oublie perce procure ranche "
    "redoute remonte repousse resserre revient rie ris roule saute sente survif tire tremble "
    "trotte verse vole"
)
"""Rare lemmas that the frequencies put before an everyday one, mostly a verb. Model-labelled."""
_MARKS = {Exclusion.HYPHEN: "-‐‑–", Exclusion.APOSTROPHE: "'’ʼ"}


@dataclass(frozen=True, slots=True)
class Definition:
    lemma: str
    senses: tuple[str, ...]
    model_written: bool = False
    """If so, these senses are not the Wiktionnaire's, and must not be credited to it."""


@dataclass(frozen=True, slots=True)
class Reading:
    spelling: str
    lemma: str
    form: str
    """In French: "3e personne du pluriel, passé simple". Empty if the tags say nothing."""
    url: str
    """The lemma's page in the Wiktionnaire, which names its authors."""


@dataclass(frozen=True, slots=True)
class WordReport:
    typed: str
    key: str
    verdict: Verdict
    points: int = 0
    spellings: tuple[str, ...] = ()
    """The one that was typed first, and then the most usual. The readings follow that order."""
    common: bool = False
    crude: bool = False
    definitions: tuple[Definition, ...] = ()
    """For each lemma of the readings that has any sense."""
    readings: tuple[Reading, ...] = ()
    reason: Exclusion | None = None
    """Why it is refused, if we can tell."""
    refused_spelling: str | None = None
    """The word to which that reason applies: Lyon, arc-en-ciel."""


@dataclass(frozen=True, slots=True, eq=False)
class Meanings:
    grammar: Grammar
    definitions: Definitions

    @classmethod
    def open(cls, lexicon: Lexicon, path: Path = FRENCH) -> Self:
        """`path` is where the lexicon was opened. Raises LexiconError."""
        return cls(Grammar.open(lexicon, path), Definitions.open())

    @property
    def lexicon(self) -> Lexicon:
        return self.grammar.lexicon

    def report(self, typed: str) -> WordReport:
        key = fold(typed)
        entry = self.lexicon.entry(key)
        if entry is None:
            reason, spelling = self.exclusion(typed) or (None, None)
            verdict = flaw(key) or Verdict.NOT_A_WORD
            return WordReport(typed, key, verdict, reason=reason, refused_spelling=spelling)
        # A key, as pages and programs send it, asks for no spelling in particular.
        asked = None if typed == key else unicodedata.normalize("NFC", typed).strip().lower()
        spellings = tuple(sorted(entry.spellings, key=lambda spelling: spelling != asked))
        forms = self._everyday_first(self._forms(key, entry), spellings)
        readings = tuple(Reading(*form, url=WIKTIONNAIRE + quote(form.lemma)) for form in forms)
        definitions = tuple(
            Definition(lemma, _fitting_first(senses, lemma, readings), lemma in written_senses())
            for lemma in dict.fromkeys(reading.lemma for reading in readings)
            if (senses := self._senses(lemma))
        )
        labels = spellings, entry.common, entry.crude
        return WordReport(typed, key, Verdict.ACCEPTED, points(key), *labels, definitions, readings)

    def exclusion(self, typed: str) -> tuple[Exclusion, str] | None:
        """Why a word that is not in the dictionary is not, and how it is spelled."""
        for reason, marks in _MARKS.items():
            if any(mark in typed for mark in marks):
                return reason, typed.strip()
        return None if flaw(key := fold(typed)) else self.grammar.exclusion(key)

    def _senses(self, lemma: str) -> list[str]:
        return written_senses().get(lemma) or self.definitions.senses(lemma)

    def _everyday_first(self, forms: list[Form], spellings: tuple[str, ...]) -> list[Form]:
        """A participle that has no sense of its own as an adjective is explained by its verb."""
        participles = {form.spelling for form in forms if "participe" in form.description}

        def rank(form: Form) -> tuple[int, bool]:
            is_bare = form.spelling in participles and not self._senses(form.lemma)
            return spellings.index(form.spelling), is_bare or form.lemma in _OVERRATED.split()

        return sorted(forms, key=rank)

    def _forms(self, key: str, entry: Entry) -> list[Form]:
        """A harmless word is not explained by a crude one: violons is not of violer."""
        forms = self.grammar.forms(key) or [Form(each, each, "") for each in entry.spellings]
        return [
            form
            for form in forms
            if (entry.crude or not self.lexicon.is_crude(form.lemma))
            and not _repeats_a_verb(form, forms)
        ]


def _repeats_a_verb(form: Form, forms: Iterable[Form]) -> bool:
    """Since 1990 coûter may be written couter, which Grammalecte lists as another verb."""
    return _is_conjugated(form.description) and any(
        other.lemma != form.lemma == other.lemma.replace("î", "i").replace("û", "u")
        and other.description == form.description
        for other in forms
    )


def _is_conjugated(description: str) -> bool:
    return "personne" in description or "participe" in description


def _fitting_first(senses: list[str], lemma: str, readings: Iterable[Reading]) -> tuple[str, ...]:
    """The extract mixes a noun's senses with a verb's, and noyons is not about the tree."""
    forms = (reading.form for reading in readings if reading.lemma == lemma)
    if all(map(_is_conjugated, forms)):
        return tuple(sorted(senses, key=lambda sense: not _DEFINES_A_VERB.match(sense)))
    return tuple(senses)


@cache
def french_meanings() -> Meanings:
    """Those of the game's dictionary, opened when a process first needs one."""
    return Meanings(french_grammar(), Definitions.open())
