"""Lexique 3.83: how often a word is used in films and books, and how many people know it."""

import lzma
from collections import defaultdict
from dataclasses import dataclass, field

from lexicon.dictionary import DATA

VERBS = ("VER", "AUX")


@dataclass(slots=True)
class Attestation:
    """One spelling, as a verb or as anything else. Rates are per million words."""

    rate: float = 0
    rate_by_lemma: dict[str, float] = field(default_factory=dict)
    lemma_in_films: float = 0
    lemma_in_books: float = 0
    known_by: float | None = None
    """The percentage of those asked who said that they know its lemma."""


def load_lexique() -> dict[tuple[str, bool], Attestation]:
    """By spelling and whether it is a verb. Lexique writes œ as oe."""
    text = lzma.decompress((DATA / "lexique" / "Lexique383.tsv.xz").read_bytes()).decode()
    _header, *rows = text.replace(",", ".").splitlines()
    lexique: dict[tuple[str, bool], Attestation] = defaultdict(Attestation)
    for row in rows:
        form, lemma, category, lemma_films, lemma_books, films, books, known_by = row.split("\t")
        seen = lexique[form, category in VERBS]
        seen.rate += (rate := (float(films) + float(books)) / 2)
        seen.rate_by_lemma[lemma] = seen.rate_by_lemma.get(lemma, 0) + rate
        seen.lemma_in_films += float(lemma_films)
        seen.lemma_in_books += float(lemma_books)
        if known_by:
            seen.known_by = max(seen.known_by or 0, float(known_by))
    return dict(lexique)
