"""An export's format: lines of JSON, through gzip. Bytes are written in URL-safe base64.

{"format": "chasse-aux-mots", "version": 1, "revision": "0002"}
{"table": "streams", "columns": ["name", "version", "appended_at"]}
["arena", 12, 1767225600000]
…
{"rows": {"streams": 214, …}, "sha256": "of every line above"}
"""

import gzip
import hashlib
import zlib
from collections.abc import Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass
from io import BufferedReader
from pathlib import Path
from typing import IO, Any, Literal, Protocol, cast

from pydantic import BaseModel, Field, TypeAdapter, ValidationError
from pydantic_core import to_json

VERSION = 1

_GZIP = b"\x1f\x8b"
_LONGEST_HEADER = 1_024
# The longest row is a settlement, at about 1 KB for each player of the round.
_LONGEST_LINE = 128 * 2**20


class TransferError(Exception):
    """The copy was not made, and nothing has changed. The message is one line, for the operator."""


class Export(Protocol):
    """A file, or a backup's snapshot. Its `str` names it."""

    def open(self, mode: Literal["rb"], /) -> AbstractContextManager[IO[bytes]]: ...


class Header(BaseModel):
    format: Literal["chasse-aux-mots"]
    version: int
    schema_version: str = Field("", alias="revision")


class Section(BaseModel):
    table: str
    columns: list[str]


class _End(BaseModel):
    rows: dict[str, int]
    sha256: str


_LINE = TypeAdapter[list[Any] | Section | _End](list[Any] | Section | _End)


class Writer:
    def __init__(self, file: gzip.GzipFile | IO[bytes], schema_version: str) -> None:
        self._file = file
        self._digest = hashlib.sha256()
        self._rows: dict[str, int] = {}
        self._write(Header(format="chasse-aux-mots", version=VERSION, revision=schema_version))

    def begin(self, section: Section) -> None:
        self._table = section.table
        self._rows[self._table] = 0
        self._write(section)

    def add(self, rows: Iterable[Sequence[Any]]) -> int:
        before = self._rows[self._table]
        for row in rows:
            self._write(tuple(row))
            self._rows[self._table] += 1
        return self._rows[self._table] - before

    def end(self) -> dict[str, int]:
        """How many rows each table had."""
        self._write(_End(rows=self._rows, sha256=self._digest.hexdigest()))
        return self._rows

    def _write(self, value: object) -> None:
        line = to_json(value, by_alias=True, bytes_mode="base64") + b"\n"
        self._digest.update(line)
        self._file.write(line)


@dataclass(frozen=True, slots=True)
class Row:
    values: list[Any]
    size: int


class Reader:
    def __init__(self, path: Export, file: gzip.GzipFile | IO[bytes]) -> None:
        self._path, self._file = path, file
        line = file.readline(_LONGEST_HEADER)
        self._digest = hashlib.sha256(line)
        try:
            self.header = Header.model_validate_json(line)
        except ValidationError:
            raise TransferError(f"{path} is not a file from `chasse export`") from None
        self.rows: dict[str, int] = {}
        self.events = 0
        """Those in packs too."""

    def __iter__(self) -> Iterator[Section | Row]:
        """Nothing that this yields is to be trusted until it has ended without an error."""
        if self.header.version != VERSION:
            raise TransferError(
                f"{self._path} has format {self.header.version}, which needs a newer release"
            )
        section: Section | None = None
        while line := self._file.readline(_LONGEST_LINE):
            match self._parse(line):
                case list(values) if section and len(values) == len(section.columns):
                    self.rows[section.table] += 1
                    self.events += _events_in(section, values)
                    yield Row(values, len(line))
                case Section() as begun:
                    section = begun
                    self.rows[section.table] = 0
                    yield section
                case _End() as end:
                    return self._check(end)
                case _:
                    raise self._damaged("a row does not fit its table")
            self._digest.update(line)
        raise EOFError

    def _parse(self, line: bytes) -> list[Any] | Section | _End:
        try:
            return _LINE.validate_json(line)
        except ValidationError:
            if not line.endswith(b"\n"):
                raise EOFError from None
            raise self._damaged("a line is unreadable") from None

    def _check(self, end: _End) -> None:
        if end != _End(rows=self.rows, sha256=self._digest.hexdigest()):
            raise self._damaged("its checksum or its counts are wrong")
        if self._file.read(1):
            raise self._damaged("something follows its end")

    def _damaged(self, how: str) -> TransferError:
        return TransferError(f"{self._path} is damaged: {how}")


def _events_in(section: Section, row: list[Any]) -> int:
    if section.table != "packs":
        return section.table == "events"
    match dict(zip(section.columns, row, strict=True)):
        case {"first_version": int(first), "last_version": int(last)}:
            return last - first + 1
    return 0


@contextmanager
def read(path: Export) -> Iterator[Reader]:
    try:
        if isinstance(path, Path) and path.exists() and not path.is_file():
            raise TransferError(f"{path} is not a regular file")
        with path.open("rb") as file:
            # Some browsers unpack what they download.
            packed = cast(BufferedReader, file).peek().startswith(_GZIP)
            yield Reader(path, gzip.GzipFile(fileobj=file) if packed else file)
    except EOFError:
        raise TransferError(f"{path} is cut short") from None
    except (gzip.BadGzipFile, zlib.error):
        raise TransferError(f"{path} is damaged: it does not decompress") from None
    except OSError as error:
        raise TransferError(f"cannot read {path}: {error.strerror}") from None
