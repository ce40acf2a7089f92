"""Filling an empty database from an export, in one transaction."""

from base64 import urlsafe_b64decode
from collections.abc import Callable, Iterator, Mapping
from typing import Any

from sqlalchemy import Connection, LargeBinary, Table, exc, exists, insert, inspect, select, table

from infra.store import schema
from infra.store.backup import file_format
from infra.store.backup.file_format import Export, Reader, Row, Section, TransferError
from infra.store.backup.transactions import exclusive_transaction
from infra.store.database import Database
from infra.store.tables import secrets

_BATCH_BYTES = 2**19


def check(path: Export) -> dict[str, int]:
    """Read an export to its end, with no database. How many rows each table stands for."""
    with file_format.read(path) as reader:
        sections = [each for each in reader if isinstance(each, Section)]
    version = reader.header.schema_version
    if version not in schema.versions():
        raise TransferError(f"{path} has schema {version!r}, which needs a newer release")
    found = [(section.table, sorted(section.columns)) for section in sections]
    known = [(name, sorted(each.c.keys())) for name, each in schema.tables_at(version).items()]
    if sorted(found) != sorted(known):
        raise TransferError(f"{path} does not have the tables of schema {version}")
    return reader.rows | {"events": reader.events}


def restore(database: Database, path: Export, advance: Callable[[int], None]) -> None:
    """Load a checked export at its own schema, which the migrations then bring up to date."""
    try:
        with file_format.read(path) as reader, exclusive_transaction(database) as connection:
            _clear(connection)
            schema.upgrade(connection, reader.header.schema_version)
            for target, rows in _batches(reader, schema.tables_at(reader.header.schema_version)):
                connection.execute(insert(target), _with_bytes(target, rows))
                advance(len(rows))
            schema.upgrade(connection)
    except exc.StatementError as error:
        reason = str(error.orig).partition("\n")[0]
        raise TransferError(f"the database refused the import: {reason}") from None


def _with_bytes(target: Table, rows: list[dict[str, Any]]) -> list[dict[str, Any]]:
    binary = [column.name for column in target.c if isinstance(column.type, LargeBinary)]
    return [row | {name: urlsafe_b64decode(row[name]) for name in binary} for row in rows]


def _clear(connection: Connection) -> None:
    """Drop the game's tables, which may be of a later schema than the export's."""
    _require_no_data(connection)
    if version := schema.version_of(connection):
        ours = [*schema.tables_at(version), schema.VERSION_TABLE]
        if connection.dialect.name != "sqlite":
            # A process may be starting. Locking only now spares the players of a live site.
            connection.exec_driver_sql(f"LOCK TABLE {', '.join(ours)}")
            _require_no_data(connection)
        for name in ours:
            connection.exec_driver_sql(f"DROP TABLE {name}")


def _require_no_data(connection: Connection) -> None:
    # Any command makes up the secrets that it lacks. The export brings its own.
    names = set(inspect(connection).get_table_names()) - {secrets.name, schema.VERSION_TABLE}
    for name in sorted(names):
        if connection.scalar(select(exists().select_from(table(name)))):
            raise TransferError(f"the database holds data, in table {name}: use a new one")


def _batches(
    reader: Reader, tables: Mapping[str, Table]
) -> Iterator[tuple[Table, list[dict[str, Any]]]]:
    section, size = Section(table="", columns=[]), 0
    rows: list[dict[str, Any]] = []
    for each in reader:
        if rows and (isinstance(each, Section) or size > _BATCH_BYTES):
            yield tables[section.table], rows
            rows, size = [], 0
        if isinstance(each, Row):
            rows.append(dict(zip(section.columns, each.values, strict=True)))
            size += each.size
        else:
            section = each
    if rows:
        yield tables[section.table], rows
