"""The French lexicon, from the Grammalecte sources in the package."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from domain.words import fold
from lexicon.build.common import Evidence
from lexicon.build.compiler import Build, Words, compile_words
from lexicon.build.forms import compile_grammar
from lexicon.build.frequency import compile_usage, load_frequencies
from lexicon.build.hunspell import Analysis, analyses, lemmas_of, read_affixes
from lexicon.build.lexique import load_lexique
from lexicon.build.policy import Reason, refuse
from lexicon.container import checksum_of
from lexicon.sources import read_grammalecte

MIN_OWN_FREQUENCY = 6
"""From this index up, a word owes its frequency to itself and not to a name: aube, not marcel."""


def build_french() -> Build:
    frequencies = load_frequencies()
    kept: dict[str, dict[str, int]] = defaultdict(dict)
    refused: dict[str, Reason] = {}
    readings = []
    for analysis in _read_analyses():
        if reason := refuse(analysis):
            refused.setdefault(analysis.form, reason)
        else:
            readings.append(analysis)
            lemmas = kept[analysis.form]
            lemmas[analysis.lemma] = max(analysis.frequency, lemmas.get(analysis.lemma, 0))

    left_out = Counter(reason for form, reason in refused.items() if form not in kept)
    names = {form.lower() for form in refused if form.istitle()}
    name_homographs = {
        form for form in names & kept.keys() if kept[form].get(form, 0) < MIN_OWN_FREQUENCY
    }
    evidence = Evidence(frequencies, load_lexique(), name_homographs)
    words = _by_key(kept, evidence.usualness(readings))
    lexicon = compile_words(words)
    index = {form: max(lemmas.values()) for form, lemmas in kept.items()}
    common = evidence.common_spellings(readings)
    usage = compile_usage(checksum_of(lexicon), words, frequencies, common, index)
    grammar = compile_grammar(checksum_of(lexicon), words, readings, refused)
    return Build(len(words), left_out, lexicon, usage, grammar)


def read_lemmas() -> set[str]:
    """Every lemma, those of refused words too, without the cost of inflecting them."""
    affixes = read_affixes(
        line for line in read_grammalecte("FRANCAIS_7.aff.gz") if line[:3] == "PFX"
    )
    _count, *entries = read_grammalecte("FRANCAIS.dic.gz")
    return {lemma for entry in entries for lemma in lemmas_of(entry, affixes)}


def _read_analyses() -> Iterator[Analysis]:
    affixes = read_affixes(read_grammalecte("FRANCAIS_7.aff.gz"))
    _count, *entries = read_grammalecte("FRANCAIS.dic.gz")
    for entry in entries:
        yield from analyses(entry, affixes)


def _by_key(
    frequency_of_lemmas: dict[str, dict[str, int]], usualness: dict[tuple[str, str], float]
) -> Words:
    words: dict[str, dict[str, list[str]]] = defaultdict(dict)
    for form, frequency in sorted(frequency_of_lemmas.items()):
        # The first lemma is the one defined to players.
        ranks = sorted(
            (-usualness[form, lemma], lemma != form, -frequency[lemma], lemma)
            for lemma in frequency
        )
        words[fold(form)][form] = [lemma for *_, lemma in ranks]
    return words
