"""Which words are common and which spellings are usual, from wordfreq's counts."""

from collections import defaultdict
from collections.abc import Mapping, Set
from dataclasses import dataclass

from domain.words import fold
from lexicon.build.compiler import Words, offence_of
from lexicon.container import LexiconError
from lexicon.usage import USAGE_FILE, write_usage

COMMON_RATE = {3: 3.0, 4: 1.0, 5: 0.5}
"""Uses per million words, by length. Short words need more: acronyms and typos inflate them."""
ENGLISH_SHARE = 0.03
"""A generous guess at how much of wordfreq's French text is really English."""


@dataclass(frozen=True, slots=True)
class Frequencies:
    french: Mapping[str, float]
    english: Mapping[str, float]

    def per_million(self, spelling: str) -> float:
        # Most keyboards have no œ, so the counts have "coeur" beside "cœur".
        typed = {spelling, spelling.replace("œ", "oe")}
        return 1e6 * sum(self.french.get(text, 0) for text in typed)

    def per_million_as_french(self, spelling: str) -> float:
        return self.per_million(spelling) - 1e6 * ENGLISH_SHARE * self.english.get(spelling, 0)


def load_frequencies() -> Frequencies:
    try:
        from wordfreq import get_frequency_dict
    except ImportError as error:
        raise LexiconError(
            "building the French lexicon needs wordfreq: pip install 'chasse-aux-mots[lexicon]'"
        ) from error
    return Frequencies(get_frequency_dict("fr", "large"), get_frequency_dict("en", "large"))


def compile_usage(
    lexicon_checksum: bytes,
    words: Words,
    frequencies: Frequencies,
    name_homographs: Set[str],
    index: Mapping[str, int],
) -> bytes:
    """Spellings that wordfreq never saw are ordered by their lemmas, or Grammalecte's `index`."""
    rate = frequencies.per_million

    def usualness(spelling: str) -> tuple[float, float, int]:
        lemmas = words[fold(spelling)][spelling]
        return rate(spelling), max(map(rate, lemmas)), index[spelling]

    common = common_spellings(words, frequencies, name_homographs)
    usage = bytes(
        write_usage(
            spellings,
            sorted(spellings, key=usualness, reverse=True),
            common=not common.isdisjoint(spellings) and not offence_of(spellings),
        )
        for _, spellings in sorted(words.items())
    )
    return USAGE_FILE.pack(lexicon_checksum, usage)


def common_spellings(words: Words, frequencies: Frequencies, name_homographs: Set[str]) -> set[str]:
    """A word that is spelled like a name is common only if another form of its lemma is too."""
    rate = frequencies.per_million_as_french
    common = set()
    for lemma, forms in _forms_by_lemma(words).items():
        ceiling = max(
            (rate(form) for form in [lemma, *forms] if form not in name_homographs), default=0
        )
        for form in forms:
            if min(rate(form), ceiling) >= COMMON_RATE[min(len(fold(form)), max(COMMON_RATE))]:
                common.add(form)
    return common


def _forms_by_lemma(words: Words) -> dict[str, list[str]]:
    forms = defaultdict(list)
    for spellings in words.values():
        for spelling, lemmas in spellings.items():
            for lemma in lemmas:
                forms[lemma].append(spelling)
    return forms
