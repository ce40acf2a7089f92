"""The layout of a compiled file: a signature, a checksum, and sections of bytes.

Integers are unsigned, 32-bit and little-endian, and aligned so that C can read them in place. A
`.lex` holds the graph, each key's record number, the records' offsets and the records. Its usage
and grammar files begin with its checksum. The definitions are an index and compressed blocks.

`graph.py`, `records.py`, `usage.py`, `grammar.py` and `definitions.py` lay those sections out.
"""

import mmap
import struct
import sys
from array import array
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from hashlib import sha256
from itertools import accumulate, pairwise
from pathlib import Path

VERSION = 1
HEADER = struct.Struct("<8sI32s")
"""Signature, version, and the SHA-256 of all that follows."""


class LexiconError(Exception):
    """A lexicon can't be read, built or used. The message says why, in one line."""


@dataclass(frozen=True, slots=True)
class Container:
    """One kind of file. After its header come the sections' lengths, then the sections."""

    name: str
    signature: bytes
    sections: int

    def pack(self, *sections: bytes) -> bytes:
        body = b"".join([pack_numbers(map(len, sections)), *sections])
        return HEADER.pack(self.signature, VERSION, sha256(body).digest()) + body

    def open(self, path: Path) -> tuple[bytes, list[memoryview]]:
        """Return the checksum and the sections, mapped in memory that all processes share."""
        content = self._map(path)
        _, version, checksum = HEADER.unpack_from(content)
        if version != VERSION:
            raise LexiconError(f"{path} is in format {version}, not {VERSION}: build it again")
        body = content[HEADER.size :]
        if sha256(body).digest() != checksum:
            raise LexiconError(f"{path} is damaged or cut short: build it again")
        start = 4 * self.sections
        bounds = accumulate(view_numbers(body[:start]), initial=start)
        return checksum, [body[start:end] for start, end in pairwise(bounds)]

    def _map(self, path: Path) -> memoryview:
        try:
            with path.open("rb") as file:
                header = file.read(HEADER.size)
                if len(header) < HEADER.size or not header.startswith(self.signature):
                    raise LexiconError(f"{path} is not a {self.name} from `chasse lexicon build`")
                return memoryview(mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ))
        except OSError as error:
            raise LexiconError(f"cannot read {path}: {error.strerror}") from error


class Records:
    """Some bytes for each key, by its number. Many keys share the same."""

    def __init__(self, numbers: memoryview, starts: memoryview, records: memoryview) -> None:
        self._numbers, self._starts = view_numbers(numbers), view_numbers(starts)
        self._records = records

    def __len__(self) -> int:
        return len(self._numbers)

    def __getitem__(self, key_number: int) -> memoryview:
        record = self._numbers[key_number]
        return self._records[self._starts[record] : self._starts[record + 1]]


def checksum_of(packed: bytes) -> bytes:
    checksum: bytes = HEADER.unpack_from(packed)[2]
    return checksum


def pack_numbers(numbers: Iterable[int]) -> bytes:
    """Unsigned 32-bit integers, little-endian on every machine."""
    packed = array("I", numbers)
    if sys.byteorder == "big":
        packed.byteswap()
    return packed.tobytes()


def view_numbers(section: memoryview) -> Sequence[int]:
    if sys.byteorder == "big":
        return struct.unpack(f"<{len(section) // 4}I", section)
    return section.cast("I")
