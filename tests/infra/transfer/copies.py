"""Making copies, and comparing databases."""

from collections import Counter
from pathlib import Path

from sqlalchemy import inspect

from infra.bootstrap import migrate
from infra.store.backup.restore import check, restore

FIRST_RELEASE = Path(__file__).with_name("first_release.jsonl")
"""An unpacked export of schema 0001. Hosts hold files like it, so it is never made again."""


def quietly(_rows):
    pass


def load(database, path):
    check(path)
    restore(database, path, quietly)
    migrate(database)


def contents(database):
    with database.read() as connection:
        return {
            name: Counter(map(tuple, connection.exec_driver_sql(f"SELECT * FROM {name}")))
            for name in inspect(connection).get_table_names()
        }
