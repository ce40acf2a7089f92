"""An event leaves its row only for a pack that gives it back, and a pack never changes."""

import pytest
from sqlalchemy import func, select
from sqlalchemy.exc import DBAPIError

from domain.events import PlayerJoined, RoundClosed, UnreadableEventError
from infra.store import pack_formats
from infra.store.packer import PackingError, pack_stream
from infra.store.packs import MOST_EVENTS
from infra.store.tables import events, packs
from tests.support.race import race
from tests.support.store import open_store

JOINS = [PlayerJoined(at, "ana") for at in range(3 * MOST_EVENTS)]


def append(store, *new):
    with store.transaction() as transaction:
        transaction.lock("one").append(*new)


def rows_and_packs(store):
    return [store.rows(select(func.count()).select_from(table))[0][0] for table in (events, packs)]


@pytest.mark.parametrize(
    "statements",
    [
        ["DELETE FROM events WHERE version = 4"],
        ["UPDATE events SET data = '{}'"],
        ["DELETE FROM packs"],
        ["UPDATE packs SET last_version = 4"],
        ["INSERT INTO packs SELECT stream, 2, 2, format, data FROM packs"],
        [
            "INSERT INTO packs SELECT stream, 3, 3, format, data FROM packs",
            "DELETE FROM events WHERE type = 'RoundClosed'",
        ],
    ],
    ids=["a row", "its text", "a pack", "its span", "a second pack", "a milestone"],
)
def test_the_database_refuses_any_other_change(store, statements):
    append(store, *JOINS[:2], RoundClosed(2))
    assert list(pack_stream(store, "one")) == [2]
    append(store, JOINS[3])
    with pytest.raises(DBAPIError, match="never rewritten"), store.database.write() as connection:
        list(map(connection.exec_driver_sql, statements))
    assert store.read("one") == [*JOINS[:2], RoundClosed(2), JOINS[3]]


@pytest.mark.parametrize(
    ("spoil", "error"),
    [
        (lambda encode, entries: encode(entries[:-1]), PackingError),
        (
            lambda encode, entries: encode([(*each[:2], each[2] + " ") for each in entries]),
            PackingError,
        ),
        (lambda encode, entries: (1, encode(entries)[1][:-1]), UnreadableEventError),
    ],
    ids=["an event short", "a byte more", "cut short"],
)
def test_a_pack_that_does_not_read_back_deletes_nothing(store, monkeypatch, spoil, error):
    append(store, *JOINS[:3])
    encode = pack_formats.encode
    monkeypatch.setattr(pack_formats, "encode", lambda entries: spoil(encode, entries))
    with pytest.raises(error):
        list(pack_stream(store, "one"))
    assert (rows_and_packs(store), store.read("one")) == ([3, 0], JOINS[:3])


def test_racing_packers_pack_each_event_once_while_readers_see_it_once(
    store, tmp_path, database_url
):
    append(store, *JOINS)

    def work(number):
        with open_store(tmp_path, database_url) as own:
            if number % 2:
                return sum(pack_stream(own, "one"))
            assert all(list(own.scan("one")) == JOINS for _ in range(3))
            return 0

    assert (sum(race(work, 5)), rows_and_packs(store)) == (len(JOINS), [0, 3])


def test_a_page_opens_only_the_packs_that_hold_it(store, monkeypatch):
    append(store, *JOINS)
    list(pack_stream(store, "one"))
    opened, decode = [], pack_formats.decode
    monkeypatch.setattr(
        pack_formats, "decode", lambda *a, name: opened.append(name) or decode(*a, name)
    )
    assert store.read("one", after=MOST_EVENTS) == JOINS[MOST_EVENTS : 2 * MOST_EVENTS]
    assert opened == ["the pack of one at 501"]
