"""Expanding a Hunspell dictionary into its forms: as much of the format as Grammalecte uses."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

NEEDS_AFFIX = "()"
UNIT_PREFIXES = frozenset({"Um", "Ui", "U."})
"""These turn mètre into kilomètre. Every other prefix is an elision, such as l' or qu'."""


class Analysis(NamedTuple):
    """One way to read a form. "portes" has two: the noun porte and the verb porter."""

    form: str
    lemma: str
    tags: frozenset[str]
    flags: tuple[str, ...] = ()
    frequency: int = 0
    """Grammalecte's rough index for the lemma, from 0 to 9."""

    @property
    def is_verb(self) -> bool:
        return any(tag.startswith("po:v") for tag in self.tags)


class Affix(NamedTuple):
    is_prefix: bool
    strip: str
    add: str
    condition: re.Pattern[str]
    flags: tuple[str, ...]
    tags: frozenset[str]

    def attach(self, stem: Analysis) -> Analysis:
        if self.is_prefix:
            form = lemma = self.add + stem.form.removeprefix(self.strip)
        else:
            form, lemma = stem.form.removesuffix(self.strip) + self.add, stem.lemma
        return Analysis(form, lemma, stem.tags | self.tags, stem.flags, stem.frequency)


Affixes = dict[str, list[Affix]]
"""The affix rules of each flag."""


def read_affixes(lines: Iterable[str]) -> Affixes:
    affixes = defaultdict(list)
    for line in lines:
        match line.partition("#")[0].split():
            case ["SFX" | "PFX" as kind, flag, strip, addition, condition, *tags]:
                is_prefix = kind == "PFX"
                if is_prefix and flag not in UNIT_PREFIXES:
                    continue
                add, flags = _split_flags(addition)
                strip, add = ("" if text == "0" else text for text in (strip, add))
                pattern = re.compile(f"^{condition}" if is_prefix else f"{condition}$")
                affixes[flag].append(Affix(is_prefix, strip, add, pattern, flags, frozenset(tags)))
    return dict(affixes)


def analyses(entry: str, affixes: Affixes) -> Iterator[Analysis]:
    """The forms of one line of the dictionary, `stem/FLAGS` and its tags between tabs."""
    bare = _read_entry(entry)
    return _inflect(bare, bare.flags, affixes)


def lemmas_of(entry: str, prefixes: Affixes) -> set[str]:
    """The lemma of one line of the dictionary, and those that prefixes make of it."""
    bare = _read_entry(entry)
    return {bare.lemma, *(each.lemma for each in _inflect(bare, bare.flags, prefixes))}


def _read_entry(entry: str) -> Analysis:
    head, *tags = entry.rstrip().split("\t")
    stem, flags = _split_flags(head)
    fields = {tag[:2]: tag[3:] for tag in tags}
    return Analysis(stem, fields.get("st", stem), frozenset(tags), flags, int(fields.get("fq", 0)))


def _inflect(stem: Analysis, flags: tuple[str, ...], affixes: Affixes) -> Iterator[Analysis]:
    if NEEDS_AFFIX not in flags:
        yield stem
    for flag in flags:
        for affix in affixes.get(flag, ()):
            if affix.condition.search(stem.form):
                # A rule has flags of its own: that is how kilomètre gets its plural.
                yield from _inflect(affix.attach(stem), affix.flags, affixes)


def _split_flags(text: str) -> tuple[str, tuple[str, ...]]:
    word, _, flags = text.partition("/")
    return word, tuple(flags[at : at + 2] for at in range(0, len(flags), 2))
