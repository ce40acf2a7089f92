"""A worker's task for a grid made to order, called as Celery calls it."""

from celery import Celery

from domain.orders import Order
from domain.round.state import State
from domain.solution import Deal
from domain.word_list import WordList
from infra.commands import orders
from infra.commands.dispatch import urgent_jobs
from infra.queries.rounds import round_status
from infra.runtime.queue import Task
from lexicon.builder import Builder
from tests.support.store import fill_stock, lexicon, open_store, play, start_round
from workers import tasks


def test_a_round_that_closes_during_a_build_is_settled_and_its_grid_replaced_first(
    tmp_path, database_url, monkeypatch
):
    build, seen = Builder.build, {}

    def build_as_a_round_closes(builder, *order):
        round_id = start_round(store)
        play(store, round_id, {})
        assert round_status(store, round_id).state is State.CLOSED
        builder.effort = 0.01
        grid = build(builder, *order)
        seen.update(state=round_status(store, round_id).state, waiting=urgent_jobs(store, 2))
        return grid

    def work(_seconds):
        for grid_id in orders.orders_to_fill(store):
            # Twice, as when the queue repeats itself.
            app.tasks[Task.FILL_ORDERS.value](grid_id)
            app.tasks[Task.FILL_ORDERS.value](grid_id)

    monkeypatch.setattr(Builder, "build", build_as_a_round_closes)
    monkeypatch.setattr(tasks, "BUILD_SLICE", 0)
    monkeypatch.setattr(orders, "sleep", work)
    with open_store(tmp_path, database_url) as store:
        fill_stock(store, grid_stock=2)
        tasks.register(app := Celery(set_as_current=False), store, lexicon(), 2, "the test")
        assert isinstance(orders.order_grid(store, Order(4, WordList(["lune"]))), Deal)
    assert seen == {"state": State.SETTLED, "waiting": []}
