"""Real Celery workers, on the embedded queue and on Redis."""

import pytest

from tests.support.site import CHASSE, Site
from tests.support.store import words_of


@pytest.fixture(params=["embedded", "hosted"])
def site(request, tmp_path):
    settings = {}
    if request.param == "hosted":
        settings["database_url"] = request.getfixturevalue("postgres_url")
        settings["redis_url"] = request.getfixturevalue("redis").url
    with Site(tmp_path, **settings) as site:
        site.migrate()
        yield site
        assert "Traceback" not in site.output()


def test_grids_and_settlements_wait_for_a_worker_while_play_goes_on(site):
    site.web()
    assert site.get("/readyz").status_code == 503
    worker = site.spawn([CHASSE, "worker"], {})  # As an operator starts it, and not a fork.
    site.wait_until_ready()
    assert worker.stop() == 0

    ana = site.player()
    round_ = ana.join_arena()
    assert ana.submit(round_["round_id"], words_of(round_)[0])["verdict"] == "accepted"
    site.clock.jump_past(round_)
    ana.wait_for("round.closed")
    assert site.get(f"/api/v1/rounds/{round_['round_id']}").json()["state"] == "closed"

    site.worker()
    site.worker()
    assert site.settled(round_["round_id"])["results"][0]["score"] == 11
    assert site.invoke("verify").returncode == 0
