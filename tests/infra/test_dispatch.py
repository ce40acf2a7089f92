"""What is sent to workers, through the real file-backed queue with no worker to empty it."""

import pytest

from infra.commands import dispatch
from infra.commands.dispatch import Dispatcher
from infra.runtime.queue import Queue
from infra.settings import Settings
from tests.support.store import GRID_STOCK, open_store, play, start_round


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
