"""Correcting or packing old rounds makes way for whatever a player waits for."""

import pytest
from celery import Celery
from sqlalchemy import select

from domain.conduct import Action
from domain.days import DAY
from domain.orders import Order
from domain.solution import Deal
from domain.word_list import WordList
from infra.commands import orders, pacing
from infra.commands.decisions import Note, decide
from infra.commands.players import sign_up
from infra.commands.ratings import count_rounds_to_rate
from infra.commands.settlement import revise_round
from infra.commands.settlement_retries import attempt_settlement
from infra.queries.rounds import round_status
from infra.runtime.queue import Task
from infra.store.conduct import recounts_left
from infra.store.tables import packs_due
from tests.support.store import fill_stock, lexicon, open_store, play, progress, start_round
from workers import tasks


class Backlog:
    """Six rated rounds, the first of which has just lost a player, and a worker's tasks."""

    def __init__(self, store):
        self.store, self._app = store, Celery(set_as_current=False)
        tasks.register(self._app, store, lexicon(), 2, "the test")
        self.ids = [sign_up(store, name)[0].player_id for name in ("Ana", "Bob")]
        played = [self.closed_round() for _ in range(6)]
        for round_id in played:
            self.run(Task.SETTLE_ROUND, round_id)
        revise_round(store, played[0], self.ids[0], disqualified=True)

    def closed_round(self):
        self.store.clock.advance(1)
        round_id = start_round(self.store, "LUNE/FRAC/ETNO/ESCE")
        play(self.store, round_id, dict(zip(self.ids, (["franc"], ["lune"]), strict=True)))
        return round_id

    def run(self, task, *arguments):
        """Gives how many rounds then wait to be rated."""
        self._app.tasks[task.value](*arguments)
        return count_rounds_to_rate(self.store)


@pytest.fixture
def backlog(tmp_path, monkeypatch):
    monkeypatch.setattr(pacing, "SLICE_SECONDS", 60)
    with open_store(tmp_path, with_journey=True) as store:
        yield Backlog(store)


def test_a_correction_stops_for_an_empty_stock_and_goes_on_once_it_is_full(backlog):
    assert backlog.run(Task.RATE_ROUNDS) == 4
    fill_stock(backlog.store, grid_stock=2)
    assert backlog.run(Task.RATE_ROUNDS) == 0


def test_it_stops_for_a_settlement_which_rates_its_own_round_and_no_other(backlog):
    round_id = backlog.closed_round()
    fill_stock(backlog.store, grid_stock=2)
    assert backlog.run(Task.RATE_ROUNDS) == 4
    assert backlog.run(Task.SETTLE_ROUND, round_id) == 5
    assert not round_status(backlog.store, round_id).rating_due


def test_it_stops_for_an_ordered_grid_and_stays_out_of_its_building(backlog, monkeypatch):
    left = []

    def work(_seconds):
        left.extend([backlog.run(Task.RATE_ROUNDS), backlog.run(Task.FILL_ORDERS, "any")])

    fill_stock(backlog.store, grid_stock=2)
    monkeypatch.setattr(orders, "sleep", work)
    assert isinstance(orders.order_grid(backlog.store, Order(4, WordList(["lune"]))), Deal)
    assert left == [4, 4]


def test_setting_a_player_aside_settles_a_waiting_round_on_its_way(backlog, monkeypatch):
    store, left = backlog.store, []

    def settle(*arguments):
        left.append(recounts_left(store))
        attempt_settlement(*arguments)

    monkeypatch.setattr(tasks, "attempt_settlement", settle)
    decide(store, backlog.ids[1], Action.SET_ASIDE, Note())
    round_id = backlog.closed_round()
    backlog.run(Task.RECOUNT_ROUNDS)
    assert (left, recounts_left(store), progress(store, round_id)) == ([4], 0, ("settled", 1))


def test_packing_settles_a_waiting_round_on_its_way_and_stops_for_a_correction(
    backlog, monkeypatch
):
    store = backlog.store
    fill_stock(store, grid_stock=2)
    store.clock.advance(2 * DAY)
    round_id = backlog.closed_round()

    def streams_left():
        backlog.run(Task.PACK_STREAMS)
        return len(store.rows(select(packs_due)))

    # Seven rounds and their grids.
    assert (streams_left(), progress(store, round_id)) == (13, ("settled", 2))
    assert backlog.run(Task.RATE_ROUNDS) == 0
    assert streams_left() == 2


def test_a_job_that_fails_on_the_way_is_not_held_against_the_round_being_packed(
    backlog, monkeypatch
):
    store = backlog.store
    store.clock.advance(2 * DAY)
    backlog.closed_round()
    monkeypatch.setattr(tasks, "BUILD_SLICE", 0)
    monkeypatch.setattr(tasks, "attempt_settlement", lambda *_: 1 / 0)
    backlog.run(Task.PACK_STREAMS)
    assert store.database.scalars(select(packs_due.c.differs)) == [False] * 12


def test_packing_builds_an_ordered_grid_on_its_way(backlog, monkeypatch):
    fill_stock(backlog.store, grid_stock=2)
    backlog.store.clock.advance(2 * DAY)
    monkeypatch.setattr(orders, "sleep", lambda _seconds: backlog.run(Task.PACK_STREAMS))
    assert isinstance(orders.order_grid(backlog.store, Order(4, WordList(["lune"]))), Deal)
