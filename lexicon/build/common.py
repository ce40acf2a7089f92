"""Which words are common: nearly every French adult knows the lemma, and has met the form.

The fewer people said that they know a lemma, the more frequent it must be. An everyday form must
have been seen in Lexique or in wordfreq, and a literary tense must be frequent in both.
"""

from collections.abc import Iterable, Mapping, Set
from dataclasses import dataclass

from lexicon.build.frequency import Frequencies
from lexicon.build.hunspell import Analysis
from lexicon.build.lexique import Attestation
from lexicon.sources import read_list

WELL_KNOWN = read_list("well-known.txt")
LITTLE_KNOWN = read_list("little-known.txt")

EVERYDAY_TENSES = frozenset(
    f"po:{tense}" for tense in ("ipre", "iimp", "ifut", "cond", "spre", "impe", "ppre", "ppas")
)
UNSEEN = Attestation()
NOUNS_ADVANTAGE = 30
"""Out of a sentence, montre and joue are nouns, though the verbs are commoner. Not so donne."""
LEAST_RATE = 0.01


@dataclass(frozen=True, slots=True)
class Evidence:
    """Every rate is in uses per million words."""

    wordfreq: Frequencies
    lexique: Mapping[tuple[str, bool], Attestation]
    names: Set[str]
    """Spellings that owe their count in wordfreq to a name."""

    def common_spellings(self, readings: Iterable[Analysis]) -> set[str]:
        known: dict[tuple[str, bool], bool] = {}
        common = set(WELL_KNOWN)
        for reading in readings:
            lemma = reading.lemma, reading.is_verb
            if lemma not in known:
                known[lemma] = self._is_known(*lemma)
            if known[lemma] and self._is_met(reading):
                common.add(reading.form)
        return common - LITTLE_KNOWN

    def usualness(self, readings: Iterable[Analysis]) -> dict[tuple[str, str], float]:
        """By form and lemma, how readily one reads the first as the second."""
        best: dict[tuple[str, str], float] = {}
        for reading in readings:
            rates = self._seen(reading.form, reading.is_verb).rate_by_lemma
            rate = rates.get(reading.lemma.replace("œ", "oe"), 0) + LEAST_RATE
            weighed = rate if reading.is_verb else rate * NOUNS_ADVANTAGE
            pair = reading.form, reading.lemma
            best[pair] = max(weighed, best.get(pair, 0))
        return best

    def _is_known(self, lemma: str, is_verb: bool) -> bool:
        if lemma in WELL_KNOWN or lemma in LITTLE_KNOWN:
            return lemma in WELL_KNOWN
        seen, online = self._seen(lemma, is_verb), self._online(lemma)
        rate = (seen.lemma_in_films + seen.lemma_in_books) / 2
        if seen.known_by is not None:
            # Some twenty people were asked about each word, so their word is not enough alone.
            needed = 0.15 if seen.known_by >= 95 else 0.5 if seen.known_by >= 85 else 5
            return seen.known_by >= 70 and max(rate, online / 4) >= needed
        # Books alone are too learned, and wordfreq alone counts names, acronyms and typos.
        is_spoken = seen.lemma_in_films >= 0.5 and rate >= 1 and (is_verb or online >= 0.3)
        return is_spoken or online >= (1 if len(lemma) > 5 else 3 if rate else 10)

    def _is_met(self, reading: Analysis) -> bool:
        if reading.form == reading.lemma:
            return True
        in_lexique, online = (
            self._seen(reading.form, reading.is_verb).rate,
            self._online(reading.form),
        )
        if not reading.is_verb:
            return in_lexique > 0 or online >= (0.03 if len(reading.form) > 5 else 0.3)
        if reading.tags & EVERYDAY_TENSES:
            return in_lexique >= 0.1 or online >= 0.1
        # The passé simple and the imperfect subjunctive: fut and prit, but not rôtîmes.
        return min(in_lexique, online) >= 2

    def _seen(self, spelling: str, is_verb: bool) -> Attestation:
        return self.lexique.get((spelling.replace("œ", "oe"), is_verb), UNSEEN)

    def _online(self, spelling: str) -> float:
        return 0 if spelling in self.names else self.wordfreq.per_million_as_french(spelling)
