import socket

import pytest

from tests.support.held_settlement import holding_settlements
from tests.support.site import Site
from tests.support.store import open_store, play, start_round
from tests.support.waiting import TIMEOUT, eventually

GONE, BACK = "from Redis is held up", "from Redis goes on again"


@pytest.fixture
def site(tmp_path, postgres_url, redis):
    with Site(tmp_path, database_url=postgres_url, redis_url=redis.url) as site:
        yield site


def test_a_worker_that_loses_redis_in_the_middle_of_a_task_takes_the_next(
    site, postgres_url, redis
):
    with open_store(site.folder, postgres_url) as store:
        first, second = start_round(store), start_round(store)
        play(store, first, {"ana": ["mot"]})
        with holding_settlements(postgres_url) as caught:
            worker = site.worker()
            site.web()
            eventually(caught)
            redis.stop()
        eventually(lambda: GONE in worker.output())
        redis.start()
        play(store, second, {"ana": ["mot"]})
        assert site.settled(second)["players"] == 1
        others = [line for line in worker.output().splitlines() if '"infra.store.' not in line]
        assert [(GONE in line, BACK in line) for line in others] == [(True, False), (False, True)]


def test_a_worker_asks_for_redis_again_and_again_and_says_so_once(site, redis):
    site.migrate()
    redis.stop()
    with socket.create_server(("127.0.0.1", redis.port)) as not_redis:
        not_redis.settimeout(TIMEOUT)
        worker = site.worker()
        for _ in range(3):
            not_redis.accept()[0].close()
    redis.start()
    worker.wait_until(lambda: BACK in worker.output())
    gone, _back = worker.output().splitlines()
    assert GONE in gone
