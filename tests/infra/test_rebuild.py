import pytest
from sqlalchemy import Column, Engine, Integer, MetaData, Table, Text, delete, event, insert, select

from domain.events import RoomLockSet, UnreadableEventError
from infra.commands.settlement import revise_round, settle_round
from infra.names import ROUND_PREFIX
from infra.projections.projection import ROUND_MILESTONES, Projection
from infra.projections.rebuild import rebuild
from infra.projections.registry import PROJECTIONS
from infra.projections.verify import event_differences, round_differences, table_differences
from infra.queries.rankings import board_page
from infra.store import tables
from infra.store.rounds import load_round
from tests.support.store import play, progress, start_round, stock_grid

TABLES = [projection.key.table for projection in PROJECTIONS]


@pytest.fixture
def played(store):
    round_ids = [start_round(store, "LUNE/FRAC/ETNO/ESCE") for _ in range(4)]
    for round_id in round_ids[:3]:
        play(store, round_id, {"ana": ["lune", "franc"], "bob": ["rat"]})
    for round_id in round_ids[:2]:
        settle_round(store, round_id)
    stock_grid(store)
    return round_ids


def contents(store):
    with store.database.read() as connection:
        return [connection.execute(select(t).order_by(*t.primary_key)).all() for t in TABLES]


def faults(store):
    by_stream = [each for name, _ in store.all_heads() for each in event_differences(store, name)]
    return by_stream + list(table_differences(store))


def test_emptied_projections_come_back_as_they_were_even_after_an_interruption(
    store, played, monkeypatch
):
    monkeypatch.setattr("infra.projections.comparison.BATCH_SIZE", 10)
    before = contents(store)
    with store.database.write() as connection:
        for table in TABLES:
            connection.execute(delete(table))
    next(rebuild(store))
    assert contents(store) != before
    # Five grids, four rounds, two players, and two rounds to rate.
    assert sum(step.keys for step in rebuild(store)) == 5 + 4 + 2 + 2
    assert contents(store) == before


@pytest.mark.parametrize(
    ("damage", "told"),
    [
        (
            "UPDATE tallies SET wins = 7 WHERE board = 'arena'",
            "on board arena, has wins 7 for player ana",
        ),
        ("INSERT INTO tallies VALUES ('eve', 'arena', 1, 1, 1, 1, 1, 1)", "has an extra row"),
        (
            "INSERT INTO stock VALUES ('made-up', 4, 0, 0)",
            "row for 'made-up', of which there is no event",
        ),
        ("UPDATE results SET player_id = 'eve' WHERE place = 1", "has player_id 'eve'"),
    ],
)
def test_what_was_altered_is_found_and_then_mended(store, played, damage, told):
    before = contents(store)
    with store.database.write() as connection:
        connection.exec_driver_sql(damage)
    assert told in "\n".join(faults(store))
    list(rebuild(store))
    assert (faults(store), contents(store)) == ([], before)


def test_a_lost_result_casts_no_doubt_on_those_after_it(store, played):
    with store.database.write() as connection:
        connection.execute(delete(tables.results).where(tables.results.c.place == 1))
    [fault] = round_differences(store, played[0])
    assert fault.startswith("table results lacks the row")


def test_unreadable_streams_are_named_and_keep_their_rows_while_the_others_are_mended(
    store, played
):
    before, damaged = contents(store), ROUND_PREFIX + played[0]
    with store.database.write() as connection:
        connection.exec_driver_sql("INSERT INTO streams VALUES ('round-lost', 3, 0)")
        connection.execute(insert(tables.events).values((damaged, 99, "RoundClosed", 1, "{")))
        connection.execute(delete(tables.rounds).where(tables.rounds.c.round_id != played[0]))
    [step] = [step for step in rebuild(store) if step.unreadable]
    assert step.unreadable.keys() == {"round-lost", damaged}
    assert step.unreadable["round-lost"] == "it does not begin with RoundStarted"
    assert step.unreadable[damaged].startswith("a RoundClosed is damaged")
    assert contents(store) == before


def test_a_round_settled_while_it_is_being_rebuilt_keeps_its_results(store, played, monkeypatch):
    read = store.milestones_of

    def read_then_settle(names):
        milestones = read(names)
        if ROUND_PREFIX + played[2] in names:
            settle_round(store, played[2])
        return milestones

    monkeypatch.setattr(store, "milestones_of", read_then_settle)
    list(rebuild(store))
    assert (progress(store, played[2]), faults(store)) == (("settled", 2), [])


def test_a_disqualification_and_its_undoing_correct_the_rankings(store, played):
    def ranking():
        return [
            (player_id, tally.score, tally.wins)
            for _, player_id, tally in board_page(store, "arena", 0, 9)
        ]

    play(store, played[3], {"ana": ["francs"], "bob": ["franc"], "eve": ["rat"]})
    settle_round(store, played[3])
    before = contents(store)
    assert len(revise_round(store, played[3], "ana", disqualified=True)) == 2
    assert revise_round(store, played[3], "ana", disqualified=True) == []
    assert (ranking(), faults(store)) == ([("ana", 6, 2), ("bob", 4, 1), ("eve", 1, 0)], [])
    revise_round(store, played[3], "ana", disqualified=False)
    assert (contents(store), faults(store)) == (before, [])
    assert revise_round(store, played[2], "ana", disqualified=True) == "not_settled"


def test_a_revision_moves_the_other_results_and_writes_none_of_them_again(store, played):
    words = ["lune", "franc", "rat", "francs"]
    crowd = {f"player{n}": words[: 1 + n % 4] for n in range(12)}
    play(store, played[3], crowd)
    settle_round(store, played[3])
    before, inserted = contents(store), []

    def note(_connection, _cursor, statement, _parameters, context, _many):
        if statement.startswith("INSERT INTO results"):
            inserted.extend(row["player_id"] for row in context.compiled_parameters)

    ruled = ["player2", "player0", "player11", "player8"]
    event.listen(Engine, "before_cursor_execute", note)
    try:
        for disqualified in (True, False):
            for player_id in ruled:
                revise_round(store, played[3], player_id, disqualified)
                assert faults(store) == []
    finally:
        event.remove(Engine, "before_cursor_execute", note)
    assert (contents(store), inserted) == (before, ruled)


def test_a_revision_counts_again_if_another_came_since_it_read_the_round(
    store, played, monkeypatch
):
    stale = load_round(store, played[0])
    revise_round(store, played[0], "ana", disqualified=True)
    monkeypatch.setattr("infra.commands.settlement.load_round", lambda *_: stale)
    _, count = revise_round(store, played[0], "bob", disqualified=True)
    assert (count.results, faults(store)) == ((), [])


def test_a_new_projection_is_appended_verified_and_rebuilt_with_no_other_change(store, monkeypatch):
    counts = Table(
        "counts", MetaData(), Column("round_id", Text, primary_key=True), Column("n", Integer)
    )
    fold = lambda round_id, milestones: [{"round_id": round_id, "n": len(milestones)}]  # noqa: E731
    added = Projection(counts.c.round_id, ROUND_MILESTONES, fold, follows=ROUND_PREFIX)
    monkeypatch.setattr("infra.projections.registry.PROJECTIONS", [*PROJECTIONS, added])
    with store.database.write() as connection:
        counts.create(connection)

    play(store, start_round(store), {})
    assert store.database.scalars(select(counts.c.n)) == [2]
    with store.database.write() as connection:
        connection.execute(counts.update().values(n=7))
    assert "table counts has n 7 where the events give 2" in "".join(faults(store))
    list(rebuild(store))
    assert (faults(store), store.database.scalars(select(counts.c.n))) == ([], [2])


def test_an_event_that_no_projection_handles_is_an_error_and_is_not_stored(store):
    stream = ROUND_PREFIX + start_round(store)
    with (
        pytest.raises(UnreadableEventError, match="nothing handles a RoomLockSet"),
        store.transaction() as transaction,
    ):
        transaction.append_at(stream, 1, RoomLockSet(0, True))
    assert store.head(stream) == 1
