"""A site that copies the arena's results asks what has changed, and misses nothing."""

from contextlib import closing

from sqlalchemy import insert, select

from domain.events import Ground
from infra.bootstrap import connect
from infra.commands.players import sign_up
from infra.commands.settlement import prepare_revision, revise_round, settle_round
from infra.queries import arena
from infra.queries.arena import changed_arena_rounds
from infra.settings import Settings
from infra.store import schema
from infra.store.rounds import load_round
from infra.store.tables import arena_changes
from tests.support.race import race
from tests.support.store import play, start_round, start_training, stock_grid


class Mirror:
    def __init__(self, store):
        self._store, self._since = store, 0

    def news(self):
        """The ids of what has changed since it last asked, over all the pages."""
        found, since = [], self._since
        while since is not None:
            page = changed_arena_rounds(
                self._store, since, lambda changed_since: str(changed_since)
            )
            found += page.rounds
            since = page.next and int(page.next)
        self._since = found[-1].changed_at + 1 if found else self._since
        return [each.round_id for each in found]


def closed(store):
    round_id = start_round(store, "LUNE/FRAC/ETNO/ESCE")
    play(store, round_id, {"ana": ["lune"], "bob": ["franc"]})
    return round_id


def settled(store):
    settle_round(store, round_id := closed(store))
    return round_id


def test_changes_of_one_millisecond_come_in_order_and_across_pages(store, monkeypatch):
    monkeypatch.setattr(arena, "PAGE", 2)
    mirror, played = Mirror(store), [settled(store) for _ in range(3)]
    assert mirror.news() == played
    revise_round(store, played[1], "bob", disqualified=True)
    played.append(settled(store))
    assert mirror.news() == [played[1], played[3]]
    revise_round(store, played[1], "bob", disqualified=True)
    assert mirror.news() == []


def test_a_revision_that_is_stored_long_after_it_was_counted_is_not_missed(store):
    mirror, slow = Mirror(store), settled(store)
    round_ = load_round(store, slow)
    revision = prepare_revision(slow, round_, "bob", True, Ground.RULING, store.clock.now())
    store.clock.advance(60_000)
    later = settled(store)
    assert mirror.news() == [slow, later]
    with store.transaction() as transaction:
        revision(transaction)
    assert mirror.news() == [slow]


def test_a_mirror_that_reads_while_workers_race_gets_every_round_once(store):
    mirror, due = Mirror(store), [closed(store) for _ in range(5)]

    def settle_or_read(number):
        if number < len(due):
            return settle_round(store, due[number])
        return [each for _ in range(20) for each in mirror.news()]

    assert sorted(race(settle_or_read)[-1] + mirror.news()) == sorted(due)


def test_no_private_round_is_listed(store):
    stock_grid(store)
    training = start_training(store, sign_up(store, "Ana")[0].player_id).round_id
    play(store, training, {})
    settle_round(store, training)
    assert Mirror(store).news() == []


def test_the_rounds_of_an_earlier_store_get_times_that_all_differ(tmp_path, database_url):
    settings, tables = (
        Settings(database_url=database_url, data_dir=tmp_path),
        schema.tables_at("0008"),
    )
    stored = {
        "a": ("arena", 7),
        "b": ("arena", 7),
        "c": ("arena", 8),
        "d": ("arena", 50),
        "e": ("daily", 9),
    }
    with closing(connect(settings, create=True)) as database, database.write() as connection:
        schema.upgrade(connection, "0008")
        for name, (mode, at) in stored.items():
            round_ = {"round_id": name, "mode": mode, "state": "settled", "starts_at": 1}
            connection.execute(insert(tables["rounds"]), round_)
            stream = {"name": f"round-{name}", "version": 3, "appended_at": at}
            connection.execute(insert(tables["streams"]), stream)
        schema.upgrade(connection)
        assert dict(connection.execute(select(arena_changes)).all()) == {
            "a": 7,
            "b": 8,
            "c": 9,
            "d": 50,
        }
