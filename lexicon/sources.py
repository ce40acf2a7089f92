"""The text files in `data/`: this project's own lists, and Grammalecte's dictionary."""

import gzip
from functools import cache

from domain.words import fold
from lexicon.dictionary import DATA


def read_list(name: str) -> frozenset[str]:
    """The words of one of our own lists, where # starts a comment."""
    lines = (DATA / name).read_text(encoding="utf-8").splitlines()
    return frozenset(word for line in lines for word in line.partition("#")[0].split())


def read_grammalecte(name: str) -> list[str]:
    return gzip.decompress((DATA / "grammalecte" / name).read_bytes()).decode().splitlines()


@cache
def first_names() -> frozenset[str]:
    """As keys."""
    return frozenset(map(fold, _lemmas_tagged("po:prn")))


@cache
def slang() -> frozenset[str]:
    """The lemmas that are familiar, slang or scornful, in one sense at least."""
    return read_list("slang.txt") | _lemmas_tagged("lx:fam", "lx:arg", "lx:pop", "lx:péj")


def _lemmas_tagged(*tags: str) -> set[str]:
    entries = read_grammalecte("FRANCAIS.dic.gz")
    tagged = (entry for tag in tags for entry in entries if tag in entry)
    return {entry.split()[0].partition("/")[0] for entry in tagged}
