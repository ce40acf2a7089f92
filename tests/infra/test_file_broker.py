"""Each hook into kombu's folder of messages still takes effect."""

import os

import pytest
from kombu.transport.virtual import base

from infra.runtime.queue import Job, Queue, Task, celery_app
from infra.settings import Settings

JOB = Job(Task.DEAL_GRIDS)


@pytest.fixture
def settings(tmp_path):
    return Settings(data_dir=tmp_path)


@pytest.fixture
def connection(settings):
    with celery_app(settings).connection_for_read() as connection:
        yield connection


def test_a_message_gets_its_name_only_once_it_is_whole(settings, connection, monkeypatch):
    queue, rename, depths = Queue(settings), os.rename, []

    def look_then_rename(draft, message):
        depths.append(queue.depth())
        rename(draft, message)

    with monkeypatch.context() as patch:
        patch.setattr(os, "rename", look_then_rename)
        queue.send([JOB])
    assert depths == [0]
    assert connection.default_channel.basic_get("chasse").headers["task"] == JOB.task


def test_a_message_that_was_cut_short_is_passed_over(settings, connection, tmp_path):
    Queue(settings).send([JOB])
    (tmp_path / "queue" / f"0_{tmp_path.name}-{os.getpid()}.chasse.msg").write_text('{"bo')
    assert connection.default_channel.basic_get("chasse") is None
    assert connection.default_channel.basic_get("chasse").headers["task"] == JOB.task


def test_an_idle_worker_looks_up_from_the_queue_sooner_than_celery_asks(connection, monkeypatch):
    pauses = []
    monkeypatch.setattr(base, "sleep", pauses.append)
    monkeypatch.setattr(base, "monotonic", lambda: sum(pauses))
    with pytest.raises(TimeoutError):
        connection.drain_events(timeout=2)
    assert 0 < sum(pauses) < 0.5
