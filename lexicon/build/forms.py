"""Compiles the grammar file: Grammalecte's tags, put into French."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Set
from functools import cache

from domain.words import flaw, fold
from lexicon.build.compiler import Words, pack_records
from lexicon.build.hunspell import Analysis
from lexicon.build.policy import Reason
from lexicon.build.senses import NBSP
from lexicon.grammar import GRAMMAR_FILE, Exclusion

INDICATIVE = {
    "ipre": "présent",
    "iimp": "imparfait",
    "ipsi": "passé simple",
    "ifut": "futur",
    "cond": "conditionnel",
}
OTHER_MOODS = {"spre": "subjonctif présent", "simp": "subjonctif imparfait", "impe": "impératif"}
PERSONS = {"1": "1re", "2": "2e", "3": "3e"}
NUMBERS = {"sg": "singulier", "pl": "pluriel"}
GENDERS = {"mas": "masculin", "fem": "féminin"}
CATEGORIES = {
    "nom": "nom",
    "adj": "adjectif",
    "adv": "adverbe",
    "negadv": "adverbe",
    "prep": "préposition",
    "det": "déterminant",
    "pro": "pronom",
    "cj": "conjonction",
    "interj": "interjection",
    "nb": "nombre",
}
"""By the start of a tag: prodem, prorel and properobj are all pronouns."""

Tags = frozenset[str]


def compile_grammar(
    lexicon_checksum: bytes,
    words: Words,
    readings: Iterable[Analysis],
    refused: Mapping[str, Reason],
) -> bytes:
    tags: dict[tuple[str, str], set[Tags]] = defaultdict(set)
    for reading in readings:
        tags[reading.form, reading.lemma].add(_grammatical(reading.tags))

    def description(spelling: str, lemma: str) -> str:
        own = frozenset(tags[spelling, lemma])
        if spelling == lemma:
            return _describe_lemma(own)
        is_feminine = any("fem" in each for each in tags.get((lemma, lemma), ()))
        return _describe_form(own, lemma_is_feminine=is_feminine)

    def record(key: str) -> str:
        all_lemmas = sorted({lemma for lemmas in words[key].values() for lemma in lemmas})
        return "\n".join(
            f"{rank}\t{all_lemmas.index(lemma)}\t{description(spelling, lemma)}"
            for rank, (spelling, lemmas) in enumerate(sorted(words[key].items()))
            for lemma in lemmas
        )

    records = pack_records([record(key) for key in sorted(words)])
    return GRAMMAR_FILE.pack(lexicon_checksum, *records, _list_exclusions(words, refused))


@cache
def _describe_lemma(readings: frozenset[Tags]) -> str:
    kinds = {kind for tags in readings for kind in _kinds(tags)}
    return ", ".join(sorted(kinds, key=lambda kind: (not kind.startswith("nom"), kind)))


@cache
def _describe_form(readings: frozenset[Tags], *, lemma_is_feminine: bool) -> str:
    """How a form departs from its lemma: portes is the plural of porte, and not its feminine."""
    shared = {"fem"} if lemma_is_feminine else set()
    others = sorted({_agreement(tags - shared) for tags in readings} - {""})
    return f"{NBSP}; ".join([*_conjugations(readings), *others])


def _grammatical(tags: Tags) -> Tags:
    return frozenset(tag[3:].rstrip("!") for tag in tags if tag.startswith(("po:", "is:")))


def _kinds(tags: Tags) -> list[str]:
    if "infi" in tags:
        return ["verbe"]
    kinds = {
        name for start, name in CATEGORIES.items() if any(tag.startswith(start) for tag in tags)
    }
    return [" ".join([kind, *_named(GENDERS, tags)]) if kind == "nom" else kind for kind in kinds]


def _conjugations(readings: Iterable[Tags]) -> list[str]:
    """The subjunctive and the imperative are named only for a form that is nothing else."""
    persons: dict[str, set[str]] = defaultdict(set)
    for tags in readings:
        for tense in tags & (INDICATIVE.keys() | OTHER_MOODS.keys()):
            persons[tense] |= {tag for tag in tags if re.fullmatch("[123](sg|pl)", tag)}
    names = INDICATIVE if persons.keys() & INDICATIVE.keys() else OTHER_MOODS
    tenses: dict[str, list[str]] = defaultdict(list)
    for tense, name in names.items():
        if persons.get(tense):
            tenses[_persons(persons[tense])].append(name)
    return [f"{who}, {' ou '.join(when)}" for who, when in tenses.items()]


def _persons(tags: Set[str]) -> str:
    told = []
    for number, name in NUMBERS.items():
        if persons := _named(PERSONS, {tag[0] for tag in tags if tag.endswith(number)}):
            listed = " ou ".join(filter(None, [", ".join(persons[:-1]), persons[-1]]))
            told.append(f"{listed} personne du {name}")
    return " ou ".join(told)


def _agreement(tags: Tags) -> str:
    if "ppre" in tags:
        return "participe présent"
    return " ".join(_named({"ppas": "participe passé", "fem": "féminin", "pl": "pluriel"}, tags))


def _named(names: Mapping[str, str], tags: Set[str]) -> list[str]:
    return [name for tag, name in names.items() if tag in tags]


def _list_exclusions(words: Words, refused: Mapping[str, Reason]) -> bytes:
    """A word with a hyphen is listed by its letters, which is how a player would trace it."""
    lines: dict[str, str] = {}
    # Where spellings share a key, a plain one explains it best.
    for spelling in sorted(refused, key=lambda text: (not text.isalpha(), text)):
        key = fold(re.sub("[-’']", "", spelling))
        if not flaw(key) and key not in words and (why := _exclusion(spelling, refused[spelling])):
            lines.setdefault(key, f"\n{key} {why} {spelling}")
    return "".join(sorted(lines.values())).encode()


def _exclusion(spelling: str, reason: Reason) -> Exclusion | None:
    if reason is Reason.NOT_LETTERS:
        return Exclusion.HYPHEN if "-" in spelling else Exclusion.APOSTROPHE
    return {
        Reason.NAME: Exclusion.ABBREVIATION if spelling.isupper() else Exclusion.PROPER_NOUN,
        Reason.ABBREVIATION: Exclusion.ABBREVIATION,
        Reason.PIECE: Exclusion.FRAGMENT,
    }.get(reason)
