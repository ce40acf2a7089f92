"""What is sent to workers, through the real file-backed queue with no worker to empty it."""

import pytest

from infra.commands import dispatch
from infra.commands.dispatch import Dispatcher
from infra.runtime.queue import Queue
from tests.support.game import open_game, play, start_round


@pytest.fixture
def game(tmp_path, monkeypatch):
    monkeypatch.setattr(dispatch, "RESEND_AFTER", 0)
    with open_game(tmp_path) as game:
        play(game, start_round(game), {})
        yield game


def test_jobs_do_not_pile_up_while_workers_are_away_and_lost_ones_are_sent_again(game):
    queue = Queue(game.settings)
    dispatcher = Dispatcher(queue, game)
    for _ in range(3):
        dispatcher.sweep()
    sent = queue.depth()
    assert sent == 3  # Settle the round, deal grids, prepare the journey.
    for message in (game.settings.data_dir / "queue").iterdir():
        message.unlink()
    dispatcher.sweep()
    assert queue.depth() == sent
