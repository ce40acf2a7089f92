"""The reader's contract: the same answers from rows and from packs, on SQLite and PostgreSQL."""

from itertools import chain

import pytest
from sqlalchemy import insert

from domain.events import (
    PLAY_EVENTS,
    GridClaimed,
    GridDealt,
    GridSolved,
    HintGiven,
    PlayerJoined,
    PlayerRemoved,
    RoundClosed,
    WordAccepted,
    WordRejected,
)
from domain.grid import Grid
from domain.words import Verdict
from infra.store import codec, tables
from infra.store.packer import pack_stream
from infra.store.packs import MOST_EVENTS
from lexicon.solver import solve
from tests.support.store import lexicon, open_store

ODD = "\0'); -- %s \\ \" \n \u2028 🎲"
PLAY = [
    PlayerJoined(0, "ana"),
    PlayerRemoved(0, "eve", forfeits=True),
    *(
        WordAccepted(n, "ana" if n % 100 else "bob", str(n), "LUNE", (0, 1, 2, 3), 1)
        for n in range(2 * MOST_EVENTS + 7)
    ),
    HintGiven(1, "bob", "FRANC", 1),
    RoundClosed(2),
    WordRejected(3, "ana", "bob", ODD, None, Verdict.LATE),
]
OLD_AND_ODD = [
    (
        "WordAccepted",
        1,
        '{"at":1,"player_id":"a","submission_id":"1","key":"A","path":[0],"points":1}',
    ),
    ("PlayerJoined", 1, '{ "player_id": "\\u00e9é",\n\t"at": 1, "more": 1.50 }\r\n'),
    ("WordRejected", 9, "not JSON"),
    ("HintGiven", 1, ""),
    ("GridSolved", 1, '{"at":1,"lexicon":"x","words":[]}'),
]


def grid_life():
    grid = Grid.parse("LUNE/FRAC/ETNO/ESCE")
    words = tuple(solve(lexicon(), grid).values())
    return [GridDealt(0, grid), GridSolved(1, "x", words), GridClaimed(2, "one")]


@pytest.fixture(params=["rows", "packed", "packed meanwhile"])
def reader(request, store, tmp_path, database_url, monkeypatch):
    """In the third case, another connection commits a pack after each statement."""
    streams = {
        "grid-1": list(map(codec.encode, grid_life())),
        "one": list(map(codec.encode, PLAY)),
        "odd": OLD_AND_ODD,
    }
    with store.database.write() as connection:
        for name, entries in streams.items():
            connection.execute(insert(tables.streams).values((name, len(entries), 0)))
            rows = [(name, version, *each) for version, each in enumerate(entries, 1)]
            columns = tables.events.c.keys()
            connection.execute(
                insert(tables.events), [dict(zip(columns, row, strict=True)) for row in rows]
            )
    if request.param == "rows":
        yield store
        return
    with open_store(tmp_path, database_url) as other:
        steps = chain.from_iterable(pack_stream(other, name) for name in streams)
        if request.param == "packed":
            assert list(steps) == [1, 1, MOST_EVENTS, MOST_EVENTS, 8, 1, 5]
        else:
            next(steps), next(steps)
            rows = store.rows
            monkeypatch.setattr(store, "rows", lambda *a, **k: (rows(*a, **k), next(steps, 0))[0])
        yield store


def test_a_stream_reads_back_in_order_from_any_place(reader):
    assert list(reader.scan("one")) == PLAY
    for after in (0, 1, 2, MOST_EVENTS + 1, MOST_EVENTS + 2, len(PLAY) - 1, len(PLAY), 2**30):
        for limit in (1, 2, MOST_EVENTS, 2**31):
            assert reader.read("one", after, limit) == PLAY[after : after + limit]
    assert (reader.latest("one"), reader.extent("one")) == (PLAY[-1], 3 * (len(PLAY),))


def test_events_are_found_by_version_by_player_and_by_text(reader):
    versions = [1, 2, 3, 502, 503, 700, len(PLAY), len(PLAY) + 1]
    assert list(reader.read_at("one", versions)) == [PLAY[n - 1] for n in versions[:-1]]
    own = [each for each in PLAY if getattr(each, "player_id", None) == "bob"]
    assert reader.of_player("one", "bob") == own
    assert reader.mentioning("bob", ["one", "none"], first=103, last=603) == own[1:7]


def test_milestones_are_all_there_a_solution_too(reader):
    milestones, life = [each for each in PLAY if not isinstance(each, PLAY_EVENTS)], grid_life()
    assert reader.milestones_of(["one", "grid-1", "grid-2"]) == {"one": milestones, "grid-1": life}
    assert (reader.milestones("one"), reader.milestones("grid-1")) == (milestones, life)
    assert reader.of_kinds("grid-1", GridSolved) == reader.read("grid-1", 1, 1) == [life[1]]


def test_every_event_keeps_its_type_its_schema_version_and_its_text(reader):
    assert [each[2:] for each in reader.stored("one", limit=2_000)] == list(map(codec.encode, PLAY))
    assert [each[2:] for each in reader.stored("grid-1")] == list(map(codec.encode, grid_life()))
    assert reader.stored("odd") == [("odd", n, *each) for n, each in enumerate(OLD_AND_ODD, 1)]


def test_a_transaction_reads_the_same_and_appends_after_it(reader):
    with reader.transaction(read_ahead=["one", "grid-1"]) as transaction:
        stream = transaction.lock("one")
        assert (stream.read(), transaction.milestones("grid-1")) == (PLAY, grid_life())
        stream.append(PLAY[0])
    assert reader.read("one", after=len(PLAY) - 1) == [PLAY[-1], PLAY[0]]
