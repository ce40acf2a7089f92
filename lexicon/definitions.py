"""The senses of each lemma, from the Wiktionnaire. The package's build makes the file."""

import zlib
from bisect import bisect_right
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import accumulate
from pathlib import Path
from typing import Self

from lexicon.container import Container, pack_numbers, view_numbers
from lexicon.dictionary import DATA

FRENCH_DEFINITIONS = DATA / "french.definitions"

DEFINITIONS_FILE = Container("definitions file", b"CHASSDEF", sections=3)
"""Each block's first lemma; where each block starts; the blocks, each compressed by itself.

A block has a line for each lemma, in order: the lemma and its senses, with tabs between them.
"""

LEMMAS_PER_BLOCK = 128
"""A look-up unpacks one block. Smaller ones would compress badly."""


@dataclass(frozen=True, slots=True, eq=False, repr=False)
class Definitions:
    _first_lemmas: Sequence[str] = ()
    _starts: Sequence[int] = ()
    _blocks: memoryview | bytes = b""

    @classmethod
    def open(cls, path: Path = FRENCH_DEFINITIONS) -> Self:
        """Raises LexiconError. A source tree that was never built has no file, and no senses."""
        if not path.exists():
            return cls()
        _, (first_lemmas, starts, blocks) = DEFINITIONS_FILE.open(path)
        return cls(str(first_lemmas, "utf-8").split(), view_numbers(starts), blocks)

    def senses(self, lemma: str) -> list[str]:
        if after := bisect_right(self._first_lemmas, lemma):
            block = zlib.decompress(self._blocks[self._starts[after - 1] : self._starts[after]])
            for line in block.decode().split("\n"):
                if line.startswith(f"{lemma}\t"):
                    return line.split("\t")[1:]
        return []


@cache
def written_senses() -> dict[str, list[str]]:
    """The model-written senses of common lemmas, which take the place of the Wiktionnaire's."""
    lines = (DATA / "written-senses.txt").read_text(encoding="utf-8").splitlines()
    entries = (line.split(": ", 1) for line in lines if line and not line.startswith("#"))
    return {lemma: senses.split(" | ") for lemma, senses in entries}


def pack_definitions(senses: Mapping[str, Sequence[str]]) -> bytes:
    lemmas = sorted(senses)
    lines = ["\t".join([lemma, *senses[lemma]]) for lemma in lemmas]
    blocks = [
        zlib.compress("\n".join(lines[at : at + LEMMAS_PER_BLOCK]).encode())
        for at in range(0, len(lines), LEMMAS_PER_BLOCK)
    ]
    return DEFINITIONS_FILE.pack(
        "\n".join(lemmas[::LEMMAS_PER_BLOCK]).encode(),
        pack_numbers(accumulate(map(len, blocks), initial=0)),
        b"".join(blocks),
    )
