from contextlib import closing

import pytest

from infra.bootstrap import connect
from infra.errors import SetupError
from infra.settings import Settings
from infra.store import schema
from infra.store.backup import file_format
from infra.store.backup.restore import check
from tests.support.cli import assert_one_line, invoke
from tests.support.inputs import inputs_of


@pytest.fixture
def database(tmp_path, database_url):
    """As release 0.1 left it."""
    settings = Settings(data_dir=tmp_path / "data", database_url=database_url)
    with closing(connect(settings, create=True)) as database:
        with database.write() as connection:
            schema.upgrade(connection, "0002")
            connection.exec_driver_sql("INSERT INTO secrets VALUES ('a', 'b')")
        yield database


def copies(tmp_path):
    return list((tmp_path / "data/backups").glob("*"))


def test_an_earlier_store_is_backed_up_as_it_was_and_only_once(tmp_path, database_url, database):
    for _ in range(2):
        assert invoke(tmp_path, "migrate", database_url=database_url).returncode == 0
    schema.require_current(database)
    [copy] = copies(tmp_path)
    assert check(copy)["secrets"] == 1
    with file_format.read(copy) as reader:
        assert reader.header.schema_version == "0002"


def test_a_new_store_needs_no_backup(tmp_path):
    assert invoke(tmp_path, "migrate").returncode == 0
    assert copies(tmp_path) == []


def test_nothing_is_migrated_without_its_backup(tmp_path, database_url, database):
    (tmp_path / "file").touch()
    done = invoke(tmp_path, "migrate", database_url=database_url, backup_dir="file/backups")
    assert_one_line(done, "needs a backup first", "file/backups")
    assert schema.require_game(database) == "0002"


@pytest.mark.parametrize("database_url", [None])
def test_a_migration_that_keeps_failing_leaves_one_copy_and_deletes_no_backup(
    tmp_path, database, monkeypatch
):
    def upgrade_only_in_memory(connection, version="head", upgrade=schema.upgrade):
        if version == "head":
            raise SetupError("the migration failed")
        upgrade(connection, version)

    monkeypatch.setattr(schema, "upgrade", upgrade_only_in_memory)
    (tmp_path / "data/backups").mkdir()
    invoke(tmp_path, "export", "data/backups/chasse-2020-01-01-043000.jsonl.gz")
    for _ in range(3):
        inputs_of(tmp_path, "test").clock.advance(2_000)
        assert "the migration failed" in invoke(tmp_path, "migrate", backups_kept=1).stderr
    assert [".schema-0002" in copy.name for copy in sorted(copies(tmp_path))] == [False, True]
