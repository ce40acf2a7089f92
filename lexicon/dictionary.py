"""Which words exist, and what is known of each."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple, Self

from domain.words import fold
from lexicon.container import Container, LexiconError, Records, view_numbers
from lexicon.graph import Nodes, keys_of, number_of
from lexicon.records import Offence, read_offence, read_spellings
from lexicon.usage import COMMON, USAGE_FILE, rank_spellings, usage_path

DATA = Path(__file__).parent / "data"
FRENCH = DATA / "french.lex"

LEXICON_FILE = Container("lexicon", b"CHASSLEX", sections=4)
"""The graph; each key's record number; where each record starts; the records."""
_IS_COMMON = bytes(usage & COMMON for usage in range(256))


@dataclass(frozen=True, slots=True)
class Entry:
    spellings: tuple[str, ...]
    """The most usual first."""
    lemmas: tuple[str, ...]
    """The lemmas of the most usual spelling come first."""
    common: bool
    slur: bool
    crude: bool = False
    """Obscene, sexual or naming an atrocity. A slur is crude too, and neither is ever common."""


class Labels(NamedTuple):
    """What decides whether the game offers a word. Unlike its spellings, these may change."""

    common: bool
    slur: bool
    crude: bool


@dataclass(frozen=True, slots=True, eq=False, repr=False)
class Lexicon:
    """A read-only set of keys. Any number of threads may share one."""

    digest: str
    """A short hash of the whole content."""
    nodes: Nodes
    checksum: bytes
    """That of the lexicon file alone, by which the files beside it name their owner."""
    _records: Records
    _usage: memoryview | None

    @classmethod
    def open(cls, path: Path = FRENCH) -> Self:
        """Raises LexiconError. With no usage file beside it, a lexicon has no common word."""
        checksum, (nodes, *records) = LEXICON_FILE.open(path)
        usage, usage_checksum = None, b""
        if (usage_file := usage_path(path)).exists():
            usage_checksum, (owner, usage) = USAGE_FILE.open(usage_file)
            if owner != checksum:
                raise LexiconError(f"{usage_file} belongs to another lexicon than {path}")
        digest = sha256(checksum + usage_checksum).hexdigest()[:16]
        return cls(digest, view_numbers(nodes), checksum, Records(*records), usage)

    def __len__(self) -> int:
        return len(self._records)

    def __contains__(self, key: object) -> bool:
        return isinstance(key, str) and number_of(self.nodes, key) is not None

    def __iter__(self) -> Iterator[str]:
        return keys_of(self.nodes)

    def __getitem__(self, key: str) -> Entry:
        number = number_of(self.nodes, key)
        if number is None:
            raise KeyError(key)
        return self.entry_at(number, key)

    def entry_at(self, number: int, key: str, first: str | None = None) -> Entry:
        """The entry of a key whose number is known. The spelling `first` leads, with its lemmas."""
        lemmas_of = read_spellings(key, self._records[number])
        spellings = rank_spellings(lemmas_of, self._usage[number] if self._usage else 0)
        if first:
            spellings = tuple(sorted(spellings, key=lambda spelling: spelling != first))
        lemmas = dict.fromkeys(lemma for spelling in spellings for lemma in lemmas_of[spelling])
        return Entry(spellings, tuple(lemmas), *self._labels_at(number))

    def entry(self, key: str) -> Entry | None:
        try:
            return self[key]
        except KeyError:
            return None

    def is_common(self, number: int) -> bool:
        return self._usage is not None and bool(self._usage[number] & COMMON)

    def are_common(self, numbers: Iterable[int]) -> bytes:
        """A 1 or a 0 for each number: `is_common`, for many words at once."""
        return (
            bytes(map(self._usage.__getitem__, numbers)).translate(_IS_COMMON)
            if self._usage
            else b""
        )

    def labels(self, key: str) -> Labels | None:
        number = number_of(self.nodes, key)
        return None if number is None else self._labels_at(number)

    def is_crude(self, word: str) -> bool:
        """`word` may be a spelling or a key."""
        labels = self.labels(fold(word))
        return labels is not None and labels.crude

    def _labels_at(self, number: int) -> Labels:
        offence = read_offence(self._records[number])
        return Labels(self.is_common(number), offence is Offence.SLUR, offence is not Offence.NONE)


@cache
def french() -> Lexicon:
    """The game's dictionary, opened once in a process."""
    return Lexicon.open()
