"""A round that the site could not serve is not rated. Its rounds last 15 s, three steps."""

import pytest

from tests.support.ports import free_port
from tests.support.site import Site
from tests.support.store import stock_grid, words_of
from tests.support.waiting import eventually


@pytest.fixture
def site(tmp_path, database_url):
    with Site(tmp_path, database_url=database_url, round_seconds=15) as site:
        with site.open_store() as store:
            stock_grid(store)
        site.worker()
        yield site


def send_a_word(player):
    round_ = player.join_arena()
    assert player.submit(round_["round_id"], words_of(round_)[0])["verdict"] == "accepted"
    return round_


def outcome(player, round_):
    """Whether the round was interrupted, and whether it was rated for this player."""
    eventually(lambda: not player.settled(round_["round_id"])["rating_due"])
    report = player.settled(round_["round_id"])
    assert report["me"]["score"] > 0
    return report["interrupted"], report["me"]["rating"] is not None


def test_a_server_that_is_killed_until_after_the_deadline(site):
    web, ana = site.web(), site.player()
    round_ = send_a_word(ana)
    web.kill()
    site.clock.jump_past(round_)
    site.web()
    assert outcome(ana, round_) == (True, False)
    assert site.invoke("verify").returncode == 0


@pytest.mark.parametrize("database_url", [None])
@pytest.mark.parametrize(("away", "expected"), [(5_000, (False, True)), (5_001, (True, False))])
def test_a_server_that_freezes_and_goes_on(site, away, expected):
    web, ana = site.web(), site.player()
    round_ = send_a_word(ana)
    with web.frozen():
        site.clock.advance(away)
    site.clock.advance(0)
    ana.disconnect()  # Walking out is no outage.
    site.clock.run_past(round_)
    assert outcome(ana, round_) == expected


@pytest.mark.parametrize("database_url", [None])
@pytest.mark.parametrize("has_a_player", [True, False])
def test_one_of_two_processes_that_stays_frozen_matters_if_it_has_a_player(site, has_a_player):
    site.web()
    other, ana = site.web(port=free_port()), site.player()
    round_ = send_a_word(ana.another_tab(other.url) if has_a_player else ana)
    with other.frozen():
        site.clock.run_past(round_)
        assert outcome(ana, round_) == (has_a_player, not has_a_player)


@pytest.mark.parametrize("database_url", ["postgres"], indirect=True)
def test_a_database_that_is_away_for_six_seconds(site, postgres):
    site.web()
    round_ = send_a_word(ana := site.player())
    postgres.stop()
    try:
        site.clock.run_for(6_000)
    finally:
        postgres.start()
    site.wait_until_ready()
    site.clock.run_past(round_)
    assert outcome(ana, round_) == (True, False)
