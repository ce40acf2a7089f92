"""What is packed and when, and what becomes of a round that differs from its events."""

from io import BytesIO

import pytest
from sqlalchemy import select, update

from domain.days import DAY
from domain.refusals import Refusal
from domain.round.decide import Submit
from infra.commands import packing
from infra.commands.admin import Admin
from infra.commands.packing import any_packing_due, pack
from infra.commands.players import sign_up
from infra.commands.settlement import revise_round, settle_round
from infra.names import ROUND_PREFIX
from infra.ops.health import health
from infra.ops.status import status
from infra.ops.verification import verification
from infra.projections.rebuild import rebuild
from infra.projections.verify import event_differences, table_differences
from infra.store.backup.dump import dump, write_tables
from infra.store.backup.loss import events_lost_since
from infra.store.backup.restore import check, restore
from infra.store.tables import events, packs, results
from tests.infra.transfer.copies import quietly
from tests.support.app import EagerBatcher
from tests.support.store import GRID_STOCK, counted, open_store, play, start_round, stock_grid


@pytest.fixture
def ana(store):
    return sign_up(store, "Ana")[0].player_id


def settled(store, player_id):
    """Two joins and three words."""
    store.clock.advance(1)
    round_id = start_round(store, "LUNE/FRAC/ETNO/ESCE")
    play(store, round_id, {player_id: ["lune", "franc"], "bob": ["zzz"]})
    settle_round(store, round_id, holds_runs=False)
    return round_id


def packed_rounds(store, older_than=0):
    steps = (each for each in pack(store, older_than) if each.stream.startswith(ROUND_PREFIX))
    return {each.stream.removeprefix(ROUND_PREFIX): each.events for each in steps}


def add_to_scores(store, round_id):
    with store.database.write() as connection:
        connection.execute(update(results).filter_by(round_id=round_id).values(score=99))


def test_a_round_and_its_grid_are_packed_after_a_day_and_nothing_else_is(store, ana):
    old, began = settled(store, ana), store.clock.now()
    store.clock.advance(DAY - 1)
    assert (any_packing_due(store), verification(store).until) == (False, began)
    recent, running = settled(store, ana), start_round(store)
    play(store, running, {ana: ["lune"]})
    stock_grid(store)

    assert any_packing_due(store)
    assert packed_rounds(store, DAY) == {old: 5}
    assert (any_packing_due(store), verification(store).until) == (False, store.clock.now())
    assert packed_rounds(store) == {recent: 5}
    left = store.database.scalars(select(events.c.type))
    assert (left.count("GridSolved"), left.count("PlayerJoined")) == (1, 1)


def test_a_packed_round_answers_a_word_sent_again_and_takes_a_late_one(store, ana):
    round_id, answers = settled(store, ana), []
    packed_rounds(store)
    for submission_id in ("1", "late"):
        word = Submit(store.clock.now(), ana, submission_id, "franc")
        view = lambda round_, word=word: round_.sheets[ana].answers[word.submission_id]  # noqa: E731
        answers.append(EagerBatcher(store).call(round_id, word, view))
    assert (answers[0].points, answers[1].verdict) == (2, "late")
    assert store.read(ROUND_PREFIX + round_id, after=8) == [answers[1]]
    assert list(event_differences(store, ROUND_PREFIX + round_id)) == []


def test_a_packed_round_is_revised_and_rebuilt_and_its_new_count_is_verified(store, ana):
    round_id = settled(store, ana)
    packed_rounds(store)
    assert not isinstance(revise_round(store, round_id, ana, disqualified=True), Refusal)
    assert [each.player_id for each in counted(store, round_id)] == ["bob"]
    add_to_scores(store, round_id)
    assert not any(step.unreadable for step in rebuild(store))
    assert (packed_rounds(store), list(table_differences(store))) == ({round_id: 0}, [])
    assert verification(store).differing == 0


def test_a_revision_that_comes_while_a_round_is_packed_is_verified_too(store, ana, monkeypatch):
    round_id, verified, differences = settled(store, ana), [], packing.round_differences

    def verify_then_revise(*arguments):
        yield from differences(*arguments)
        verified.append(store.head(ROUND_PREFIX + round_id))
        revise_round(store, round_id, ana, disqualified=True)

    monkeypatch.setattr(packing, "round_differences", verify_then_revise)
    packed_rounds(store)
    assert verified == [8, 10]


def test_a_round_that_differs_stays_unpacked_and_holds_up_no_other_until_it_is_mended(store, ana):
    wrong, wrong_at = settled(store, ana), store.clock.now()
    right = settled(store, ana)
    add_to_scores(store, wrong)
    assert (packed_rounds(store), packed_rounds(store)) == ({wrong: 0, right: 5}, {})
    now = status(store, GRID_STOCK)
    assert (now.verification.until, now.verification.differing) == (wrong_at, 1)
    assert (health(now).level, health(now).round_id) == ("critical", wrong)

    assert Admin(store, "operator").verify(wrong).differences
    assert verification(store).differing == 1
    list(rebuild(store))
    assert not Admin(store, "operator").verify(wrong).differences
    assert (packed_rounds(store), verification(store).until) == ({wrong: 5}, store.clock.now())


def test_a_round_that_fails_in_any_other_way_holds_up_no_other(store, ana, monkeypatch):
    rounds = settled(store, ana), settled(store, ana)
    monkeypatch.setattr(
        packing, "round_differences", lambda _store, each: iter({rounds[1]: ()}[each])
    )
    assert packed_rounds(store) == {rounds[0]: 0, rounds[1]: 5}
    assert verification(store).oldest_differing == ROUND_PREFIX + rounds[0]


def test_a_backup_carries_packs_as_they_are_and_counts_their_events(store, ana, tmp_path):
    stream = ROUND_PREFIX + settled(store, ana)
    packed_rounds(store)
    with (backup := tmp_path / "backup").open("wb") as file:
        write_tables(store.database, file, quietly)
    assert check(backup)["events"] == store.size()
    assert events_lost_since(backup, store.database) == 0
    with open_store(tmp_path / "restored") as restored:
        restore(restored.database, backup, quietly)
        assert restored.rows(select(packs)) == store.rows(select(packs)) != []
        assert restored.read(stream) == store.read(stream)


def test_a_backup_has_its_new_events_after_those_of_the_last(store, ana):
    def milestones():
        write_tables(store.database, file := BytesIO(), quietly)
        return [line for line in file.getvalue().splitlines() if b'"RoundStarted"' in line]

    for _ in range(3):
        settled(store, ana)
    packed_rounds(store)
    before = milestones()
    if not store.database.is_sqlite:
        with store.database.read() as connection:
            connection.exec_driver_sql("VACUUM events")
    settled(store, ana)
    assert milestones()[:-1] == before


def test_an_export_is_the_same_file_after_packing_and_no_event_seems_lost(store, ana, tmp_path):
    settled(store, ana), settled(store, ana), start_round(store)
    dump(store.database, before := tmp_path / "before", quietly)
    assert len(packed_rounds(store)) == 2
    dump(store.database, after := tmp_path / "after", quietly)
    assert before.read_bytes() == after.read_bytes()
    assert events_lost_since(before, store.database) == 0
