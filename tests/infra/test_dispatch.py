"""What is sent to workers, through the real file-backed queue with no worker to empty it."""

import pytest

from domain.days import DAY
from infra.commands import dispatch
from infra.commands.dispatch import Dispatcher
from infra.commands.settlement import settle_round
from infra.commands.settlement_retries import rounds_to_settle
from infra.runtime.queue import Job, Queue, Task
from infra.settings import Settings
from tests.support.store import (
    GRID_STOCK,
    catch_up_workers,
    fill_stock,
    open_store,
    play,
    start_round,
    start_training,
)


@pytest.fixture
def store(tmp_path, monkeypatch):
    monkeypatch.setattr(dispatch, "RESEND_AFTER_SECONDS", 0)
    with open_store(tmp_path) as store:
        play(store, start_round(store), {})
        yield store


def test_jobs_do_not_pile_up_while_workers_are_away_and_lost_ones_are_sent_again(store, tmp_path):
    queue = Queue(Settings(data_dir=tmp_path))
    dispatcher = Dispatcher(queue, store, GRID_STOCK)
    for _ in range(3):
        dispatcher.sweep()
    sent = queue.depth()
    assert sent == 3  # Settle the round, deal grids, prepare the journey.
    for message in (tmp_path / "queue").iterdir():
        message.unlink()
    dispatcher.sweep()
    assert queue.depth() == sent


def test_packing_is_sent_only_when_nothing_else_is_due(store, tmp_path, monkeypatch):
    queue, sent = Queue(Settings(data_dir=tmp_path)), []
    monkeypatch.setattr(queue, "send", sent.extend)
    store.clock.advance(2 * DAY)
    Dispatcher(queue, store, grid_stock=2).sweep()
    assert sent
    assert Job(Task.PACK_STREAMS) not in sent

    settle_round(store, *rounds_to_settle(store))
    fill_stock(store, grid_stock=2)
    catch_up_workers(store)
    sent.clear()
    dispatcher = Dispatcher(queue, store, grid_stock=2)
    dispatcher.sweep()
    assert sent == [Job(Task.PACK_STREAMS)]

    monkeypatch.setattr(dispatch, "RESEND_AFTER_SECONDS", 3_600)
    start_training(store, "ana")
    dispatcher.sweep()
    fill_stock(store, grid_stock=2)
    dispatcher.sweep()
    assert sent == [Job(Task.PACK_STREAMS), Job(Task.DEAL_GRIDS)]
