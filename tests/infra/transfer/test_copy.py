import tracemalloc
from contextlib import closing
from functools import cache, partial

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from sqlalchemy import exc, insert

from infra.bootstrap import bootstrap, connect
from infra.commands.admin import Admin
from infra.commands.players import sign_up
from infra.commands.settlement_retries import attempt_settlement
from infra.identity.players import authenticate
from infra.identity.secrets import Secrets
from infra.ops.heartbeats import Heartbeat
from infra.projections.verify import event_differences, table_differences
from infra.settings import Settings
from infra.store import schema
from infra.store.backup.dump import dump
from infra.store.tables import metadata, players
from tests.infra.transfer.copies import FIRST_RELEASE, contents, load, quietly
from tests.support.store import counted, play, start_round


def play_a_round(store):
    player, _token = sign_up(store, "Zoé 🎲")
    round_id = start_round(store, "LUNE/XXXX/XXXX/XXXX")
    play(store, round_id, {player.player_id: ["lune", 'a\0"\\\n\u2028']})
    attempt_settlement(store, round_id, "a worker")
    Heartbeat(store, "clock").beat(players=1, words=2)
    Admin(store, "a host").verify(round_id)


def test_a_copy_is_every_table_at_one_instant_while_writers_go_on(store, target, tmp_path):
    play_a_round(store)
    before = contents(store.database)

    meanwhile = cache(partial(play_a_round, store))
    dump(store.database, tmp_path / "copy", advance=lambda _: meanwhile())
    load(target, tmp_path / "copy")

    assert contents(target) == before != contents(store.database)
    with pytest.raises(exc.DBAPIError, match="never rewritten"), target.write() as connection:
        connection.exec_driver_sql("DELETE FROM events")


def test_the_first_release_s_export_imports_where_only_secrets_were_made(target):
    schema.migrate(target)
    made_up = Secrets.load(Settings(), target).secret_key

    load(target, FIRST_RELEASE)

    store = bootstrap(target)
    assert Secrets.load(Settings(), target).secret_key != made_up
    assert authenticate(store.database, "ayhZ_Km8qqWQF6eN-FeHcvsvtSl3kSi8").nickname == "Zoé"
    assert [result.score for result in counted(store, "qyrz2baeaa2w2v")] == [2, 1]
    assert [*event_differences(store, "round-qyrz2baeaa2w2v"), *table_differences(store)] == []


@pytest.mark.parametrize("revision", schema.versions())
@pytest.mark.release
def test_any_earlier_schema_exports_and_arrives_up_to_date(revision, target, tmp_path):
    with closing(connect(Settings(data_dir=tmp_path / "old"), create=True)) as old:
        with old.write() as connection:
            schema.upgrade(connection, revision)
            connection.exec_driver_sql("INSERT INTO secrets VALUES ('ops_token', 'sesame')")
            connection.exec_driver_sql("CREATE TABLE not_the_games AS SELECT 1 AS one")
        dump(old, tmp_path / "copy", quietly)

    load(target, tmp_path / "copy")

    assert Secrets.load(Settings(), target).ops_token == "sesame"
    with target.read() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


def test_neither_way_holds_the_copy_in_memory(store, tmp_path):
    # A first copy imports the migrations, which would count unless an earlier test had.
    with closing(connect(Settings(data_dir=tmp_path / "first"), create=True)) as first:
        dump(store.database, tmp_path / "empty", quietly)
        load(first, tmp_path / "empty")
    rows = [{"player_id": str(n), "nickname": "x" * 10_000, "created_at": 0} for n in range(3_000)]
    with store.database.write() as connection:
        connection.execute(insert(players), rows)
    with closing(connect(Settings(data_dir=tmp_path / "target"), create=True)) as target:
        tracemalloc.start()
        try:
            dump(store.database, tmp_path / "copy", quietly)
            load(target, tmp_path / "copy")
            _, peak = tracemalloc.get_traced_memory()
        finally:
            tracemalloc.stop()
        assert contents(target)["players"].total() == 3_000
    assert peak < 10_000_000
