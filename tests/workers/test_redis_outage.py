import re

import pytest

from tests.support.held_settlement import holding_settlements
from tests.support.site import Site
from tests.support.store import open_store, play, start_round
from tests.support.waiting import eventually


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
        eventually(lambda: "Error" in worker.output())
        redis.start()
        play(store, second, {"ana": ["mot"]})
        assert site.settled(second)["players"] == 1
        assert "py.warnings" not in worker.output()


def test_a_worker_asks_for_redis_as_often_however_long_it_is_away(site, redis):
    assert site.invoke("migrate").returncode == 0
    redis.stop()
    worker = site.worker()

    def pauses():
        return re.findall(r"Trying again in ([\d.]+) second", worker.output())

    worker.wait_until(lambda: len(pauses()) >= 3)
    assert set(pauses()) == {"1.00"}
