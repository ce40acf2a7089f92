"""wordfreq's counts, and the usage file: which keys are common, and which spellings usual."""

from collections.abc import Mapping, Set
from dataclasses import dataclass

from domain.words import fold
from lexicon.build.compiler import Words, offence_of
from lexicon.container import LexiconError
from lexicon.usage import USAGE_FILE, write_usage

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
            "building the French lexicon needs wordfreq: in a clone, pip install '.[lexicon]'"
        ) from error
    return Frequencies(get_frequency_dict("fr", "large"), get_frequency_dict("en", "large"))


def compile_usage(
    lexicon_checksum: bytes,
    words: Words,
    frequencies: Frequencies,
    common: Set[str],
    index: Mapping[str, int],
) -> bytes:
    """Spellings that wordfreq never saw are ordered by their lemmas, or Grammalecte's `index`."""
    rate = frequencies.per_million

    def usualness(spelling: str) -> tuple[bool, float, float, int]:
        lemmas = words[fold(spelling)][spelling]
        # A common spelling comes first, or soûl would be shown as the English soul.
        return spelling in common, rate(spelling), max(map(rate, lemmas)), index[spelling]

    usage = bytes(
        write_usage(
            spellings,
            sorted(spellings, key=usualness, reverse=True),
            common=not common.isdisjoint(spellings) and not offence_of(spellings),
        )
        for _, spellings in sorted(words.items())
    )
    return USAGE_FILE.pack(lexicon_checksum, usage)
