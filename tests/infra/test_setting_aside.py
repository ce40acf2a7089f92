"""Holds and setting aside, as the store keeps them."""

import pytest
from sqlalchemy import delete, select, update

from domain.conduct import Action
from domain.events import Ground, RunHeld
from domain.fair_play.findings import Findings
from infra.commands import recounts, settlement
from infra.commands.decisions import Note, decide, undo
from infra.commands.players import sign_up
from infra.commands.recounts import recount_due_rounds
from infra.commands.settlement import revise_round, settle_round
from infra.names import ROUND_PREFIX
from infra.ops.player_file import played_rounds
from infra.projections.rebuild import rebuild
from infra.projections.verify import event_differences, table_differences
from infra.queries.study_list import study_list
from infra.store.conduct import load_conduct, recounts_left
from infra.store.tables import (
    conduct,
    latest_ratings,
    ratings,
    recounts_due,
    results,
    rounds,
    tallies,
    withheld,
)
from tests.support.race import race
from tests.support.runs import arena_round, closed_arena_round, modest, pasted
from tests.support.store import catch_up_workers, counted


@pytest.fixture
def ids(store):
    return [sign_up(store, name)[0].player_id for name in ("Ana", "Bob", "Eve")]


def public_tables(store):
    catch_up_workers(store)
    tables = results, rounds, tallies, ratings, latest_ratings, withheld
    return [sorted(map(tuple, store.rows(select(table)))) for table in tables]


def differences(store):
    streams = [name for name, _ in store.all_heads()]
    return [
        *(each for name in streams for each in event_differences(store, name)),
        *table_differences(store),
    ]


def players_of(store, round_id):
    return [each.player_id for each in counted(store, round_id)]


def season(store, ids, count=6):
    """Each round has another winner, and they are days apart."""
    played = []
    for number in range(count):
        runs = {who: modest(1 + (number * 2 + seat) % 5) for seat, who in enumerate(ids)}
        played.append(arena_round(store, runs))
        store.clock.advance(number % 2 * 3 * 86_400_000)
    catch_up_workers(store)
    return played


def test_the_others_are_rated_as_if_the_player_had_never_been_there_until_they_are_restored(
    store, ids
):
    eve, played = ids[2], season(store, ids)
    before = public_tables(store)
    decide(store, eve, Action.SET_ASIDE, Note())
    assert recounts_left(store, eve) == len(played)
    while recounts_left(store):
        recount_due_rounds(store, others_wait=lambda: True)
        assert [each for each in table_differences(store) if "ratings" not in each] == []
    aside = public_tables(store)
    assert eve not in str(aside[:-1])
    assert differences(store) == []
    assert [row for row in before[4] if eve not in row] != aside[4]

    decide(store, eve, Action.RESTORE, Note())
    assert public_tables(store) == before
    assert differences(store) == []


def test_a_decision_that_is_undone_half_way_leaves_nothing_behind(store, ids):
    season(store, ids)
    before = public_tables(store)
    decide(store, ids[0], Action.SET_ASIDE, Note())
    recount_due_rounds(store, others_wait=lambda: True)
    assert 0 < recounts_left(store) < 6
    undo(store, ids[0], 1, Note())
    assert public_tables(store) == before


def test_racing_workers_revise_each_round_once(store, ids):
    played = season(store, ids)
    heads = store.heads([ROUND_PREFIX + each for each in played])
    decide(store, ids[0], Action.SET_ASIDE, Note())
    race(lambda _: catch_up_workers(store))
    assert store.heads(heads) == {name: version + 2 for name, version in heads.items()}
    assert differences(store) == []


def test_a_decision_made_while_a_round_is_being_counted_is_in_that_count(store, ids, monkeypatch):
    round_id, count = (
        closed_arena_round(store, dict.fromkeys(ids, modest())),
        settlement.settle_fairly,
    )

    def decide_meanwhile(*arguments):
        monkeypatch.undo()
        decide(store, ids[0], Action.SET_ASIDE, Note())
        return count(*arguments)

    monkeypatch.setattr(settlement, "settle_fairly", decide_meanwhile)
    settle_round(store, round_id)
    assert set(players_of(store, round_id)) == set(ids[1:])


def test_each_ground_is_lifted_on_its_own(store, ids):
    ana, bob, _ = ids
    ruled = arena_round(store, {ana: modest(), bob: modest(2)})
    held = arena_round(store, {ana: pasted(), bob: modest(2)})
    revise_round(store, ruled, ana, disqualified=True)

    def where_ana_counts_after(action=None):
        if action:
            decide(store, ana, action, Note())
        catch_up_workers(store)
        return [each for each in (ruled, held) if ana in players_of(store, each)]

    assert where_ana_counts_after(Action.SET_ASIDE) == []
    revise_round(store, ruled, ana, disqualified=False)
    assert where_ana_counts_after() == []
    assert where_ana_counts_after(Action.RESTORE) == [ruled]
    assert where_ana_counts_after(Action.CLEAR) == [ruled, held]
    undo(store, ana, max(load_conduct(store, ana).decisions), Note())
    assert where_ana_counts_after() == [ruled]
    assert differences(store) == []


def test_a_round_that_was_counted_is_never_held_afterwards(store, ids):
    ana, bob, _ = ids
    round_id = arena_round(store, {ana: pasted(), bob: modest()}, holds_runs=False)
    assert revise_round(store, round_id, ana, True, Ground.HELD) == []
    revise_round(store, round_id, bob, disqualified=True)
    list(rebuild(store))
    assert (public_tables(store)[-1], players_of(store, round_id)) == ([], [ana])
    assert differences(store) == []

    with store.transaction() as transaction:
        transaction.lock(ROUND_PREFIX + round_id).append(RunHeld(0, ana, ()))
    assert "(RunHeld) has no place here" in differences(store)[0]


def test_a_later_model_changes_no_old_hold(store, ids, monkeypatch):
    round_id = arena_round(store, {ids[0]: pasted(), ids[1]: modest()})
    monkeypatch.setattr("domain.fair_play.examiner.Examiner.examine", lambda *_: Findings())
    revise_round(store, round_id, ids[1], disqualified=True)
    list(rebuild(store))
    assert (players_of(store, round_id), differences(store)) == ([], [])


def test_verify_sees_and_rebuild_mends_a_lost_hold_a_lost_ban_and_lost_work(store, ids):
    ana, bob, eve = ids
    arena_round(store, {ana: pasted(), eve: modest()})
    decide(store, bob, Action.BAN, Note())
    decide(store, eve, Action.SET_ASIDE, Note())
    with store.database.write() as connection:
        connection.execute(delete(withheld))
        connection.execute(delete(recounts_due))
        connection.execute(update(conduct).values(banned_at=None))
    found = " ".join(differences(store))
    assert all(f"table {name}" in found for name in ("withheld", "recounts_due", "conduct"))
    list(rebuild(store))
    assert (differences(store), recounts_left(store, eve)) == ([], 1)


def test_a_round_that_cannot_be_read_holds_up_no_other(store, ids, monkeypatch):
    damaged, *others = season(store, ids, 3)
    load = recounts.load_round

    def fail_on_one(reader, round_id):
        if round_id == damaged:
            raise recounts.UnreadableEventError("a WordAccepted is damaged")
        return load(reader, round_id)

    monkeypatch.setattr(recounts, "load_round", fail_on_one)
    decide(store, ids[0], Action.SET_ASIDE, Note())
    catch_up_workers(store)
    assert [ids[0] in players_of(store, each) for each in (damaged, *others)] == [
        True,
        False,
        False,
    ]
    assert damaged in " ".join(table_differences(store))


def test_a_hold_that_is_being_put_back_can_be_cleared_again(store, ids):
    ana, bob, _ = ids
    round_id = arena_round(store, {ana: pasted(), bob: modest()})
    catch_up_workers(store)
    decide(store, ana, Action.CLEAR, Note())
    catch_up_workers(store)
    undo(store, ana, max(load_conduct(store, ana).decisions), Note())
    assert differences(store) == []
    decide(store, ana, Action.CLEAR, Note())
    catch_up_workers(store)
    assert (players_of(store, round_id), differences(store)) == ([ana, bob], [])


def test_a_players_rounds_are_listed_while_workers_put_them_back(store, ids, monkeypatch):
    played, read = season(store, ids, 2), store.rows
    decide(store, ids[0], Action.SET_ASIDE, Note())
    catch_up_workers(store)
    decide(store, ids[0], Action.RESTORE, Note())

    def read_then_recount(query):
        rows = read(query)
        if "results.score" in str(query):
            monkeypatch.undo()
            catch_up_workers(store)
        return rows

    monkeypatch.setattr(store, "rows", read_then_recount)
    listed = played_rounds(store, ids[0], None, link=None).rounds
    assert ([each.round_id for each in listed], recounts_left(store)) == (played[::-1], 0)


def test_a_player_who_is_set_aside_keeps_their_study_list(store, ids):
    season(store, ids, 4)
    before = study_list(store, ids[0]).words
    decide(store, ids[0], Action.SET_ASIDE, Note())
    catch_up_workers(store)
    assert study_list(store, ids[0]).words == before != []
