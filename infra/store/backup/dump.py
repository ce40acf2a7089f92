"""Every table as it was at one instant, written out while the game goes on."""

import fcntl
import os
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from gzip import GzipFile
from itertools import islice
from pathlib import Path
from typing import IO, Any

from sqlalchemy import Connection, Executable, Table, select, text

from infra.store import schema
from infra.store.backup import file_format
from infra.store.backup.drafts import draft_in
from infra.store.backup.file_format import Section, TransferError
from infra.store.backup.transactions import snapshot
from infra.store.database import Database
from infra.store.packs import EVERY_EVENT, unpacked
from infra.store.packs_due import DUE_WITHOUT_PACKS
from infra.store.tables import events, packs, packs_due

# A row may be a grid's whole solution.
_PAGE = 100
_WITHOUT_PACKS: dict[str, Executable] = {
    events.name: EVERY_EVENT,
    packs.name: select(packs).limit(0),
    packs_due.name: DUE_WITHOUT_PACKS,
}


def dump(database: Database, path: Path, advance: Callable[[int], None]) -> dict[str, int]:
    """How many rows each table had. Any schema up to this release's will do."""
    with (
        _in_place_of(path) as file,
        # The higher levels take several times as long, to save a tenth.
        GzipFile("", "wb", compresslevel=4, fileobj=file, mtime=0) as compressed,
    ):
        return write_tables(database, compressed, advance, unpack=True)


def write_tables(
    database: Database,
    file: GzipFile | IO[bytes],
    advance: Callable[[int], None],
    unpack: bool = False,
) -> dict[str, int]:
    """Unless they are to `unpack`, rows come as they were written, oldest first. Two backups then
    have most parts in common, and a site that is restored takes no more room than it did.
    """
    with schema.refusals_explained(), snapshot(database) as connection:
        version = schema.version_of(connection)
        if version is None:
            raise schema.no_game_in(connection.engine.url)
        writer, tables = file_format.Writer(file, version), schema.tables_at(version)
        # restic stores again whatever comes just after a change. Packs compress least.
        for table in sorted(tables.values(), key=lambda each: each.name != packs.name):
            writer.begin(Section(table=table.name, columns=table.columns.keys()))
            with closing(_rows(connection, table, unpack and packs.name in tables)) as rows:
                while added := writer.add(islice(rows, _PAGE)):
                    advance(added)
        return writer.end()


def _rows(
    connection: Connection, table: Table, unpack: bool
) -> Generator[Sequence[Any], None, None]:
    """With `unpack`, those that it would have if nothing had ever been packed."""
    query = (
        _WITHOUT_PACKS.get(table.name, select(table)) if unpack else _in_order(connection, table)
    )
    with connection.execute(query.execution_options(yield_per=_PAGE)) as rows:
        yield from unpacked(rows) if unpack and table.name == events.name else rows


def _in_order(connection: Connection, table: Table) -> Executable:
    """PostgreSQL puts new rows wherever packing has left room, all over its table."""
    if connection.dialect.name == "sqlite":
        return select(table)
    return select(table).order_by(text("age(xmin) DESC, ctid"))


@contextmanager
def _in_place_of(path: Path) -> Iterator[IO[bytes]]:
    """A file that takes this name once it is whole and on disk."""
    try:
        target = Path(os.path.realpath(path))
        _require_replaceable(path)
        with draft_in(target.parent) as (draft, file):
            yield file
            file.flush()
            os.fsync(file)
            draft.replace(target)
        _sync(target.parent)
    except OSError as error:
        raise TransferError(f"cannot write {path}: {error.strerror}") from None


def _require_replaceable(path: Path) -> None:
    """A mistyped name must not overwrite the database itself, or a device."""
    if path.exists() and not (path.is_file() and path.stat().st_size == 0):
        try:
            with file_format.read(path):
                pass
        except TransferError:
            raise TransferError(f"{path} exists, and is not an earlier export") from None


def _sync(folder: Path) -> None:
    descriptor = os.open(folder, os.O_RDONLY)
    try:
        os.fsync(descriptor)
        if hasattr(fcntl, "F_FULLFSYNC"):
            # macOS empties the drive's own cache only when asked, and not every volume can.
            with suppress(OSError):
                fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
    finally:
        os.close(descriptor)
