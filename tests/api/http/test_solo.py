"""Training, the journey and the daily challenge, through the API."""

from datetime import date, timedelta
from types import SimpleNamespace

import pytest

from domain.days import end_of
from tests.support.app import local_site
from tests.support.cli import invoke
from tests.support.clock import StoppedClock
from tests.support.store import (
    play,
    play_solo,
    start_daily,
)
from tests.support.visitor import code

HOUR = 3_600_000


def start(player, **wish):
    return player.post("/api/v1/rounds", json=wish)


@pytest.mark.parametrize(
    ("wish", "expected"),
    [
        ({"mode": "arena"}, (400, "bad_request")),
        ({"mode": "training", "size": 6}, (400, "bad_request")),
        ({"mode": "daily", "size": 5}, (400, "bad_request")),
        ({"mode": "journey", "level": 0}, (404, "unknown_level")),
        ({"mode": "journey", "level": 10**30}, (404, "unknown_level")),
        ({"mode": "journey", "level": 2}, (403, "level_locked")),
    ],
)
def test_a_bad_wish_starts_nothing(ana, wish, expected):
    assert code(start(ana, **wish)) == expected
    assert ana.get("/api/v1/me/open-rounds").json() == {"rounds": []}


def test_a_star_opens_the_next_level_and_three_open_the_solution(ana):
    def progress():
        levels = ana.get("/api/v1/journey").json()["levels"]
        return [(levels[index]["unlocked"], levels[index]["stars"]) for index in (0, 1, -1)]

    failed = play_solo(ana, 0, mode="journey", level=1)
    assert progress() == [(True, 0), (False, 0), (False, 0)]
    assert code(ana.get(f"/api/v1/rounds/{failed['round_id']}/solution")) == (403, "secret")
    won = play_solo(ana, 4, mode="journey", level=1)
    play_solo(ana, 0, mode="journey", level=1)
    assert progress() == [(True, 3), (True, 0), (False, 0)]
    assert (won["grid"], won["share_key"]) == (failed["grid"], None)
    assert ana.get(f"/api/v1/rounds/{failed['round_id']}/solution").ok
    assert start(ana, mode="journey", level=2).status_code == 201


def test_a_high_score_skips_ahead_and_a_level_keeps_its_own_records(site, ana):
    assert play_solo(ana, 2, mode="journey", level=1)["me"]["score"] == 22
    assert code(start(ana, mode="journey", level=12)) == (403, "level_locked")
    site.store.clock.advance(1)
    assert play_solo(ana, 3, mode="journey", level=11)["records"] == []
    site.store.clock.advance(1)
    assert play_solo(ana, 3, mode="journey", level=1)["records"] == ["score", "words"]


def test_the_daily_is_one_grid_one_attempt_and_a_secret_until_the_day_is_over(
    tmp_path, database_url
):
    today, yesterday = date(2026, 3, 10), date(2026, 3, 9)
    clock = StoppedClock(end_of(yesterday) - HOUR)
    with local_site(tmp_path, database_url, clock) as site:
        ana, bob, eve = site.player("Ana"), site.player(), site.player()
        old = start_daily(site.store, ana.id)
        play(site.store, old.round_id, {})
        clock.advance(12 * HOUR)
        ana.settled(old.round_id)
        assert ana.get("/api/v1/daily").json()["streak"] == {"current": 1, "best": 1}

        first, resumed = start(ana, mode="daily"), start(ana, mode="daily")
        assert (first.status_code, resumed.status_code) == (201, 200)
        assert ana.get("/api/v1/daily").json()["attempt"]["round_id"] == resumed.json()["round_id"]
        ana.post(f"/api/v1/rounds/{first.json()['round_id']}/finish")
        ana.settled(first.json()["round_id"])
        assert code(start(ana, mode="daily")) == (409, "daily_played")
        best, middle = play_solo(bob, 2, mode="daily"), play_solo(eve, 1, mode="daily")
        assert best["grid"] == middle["grid"] == first.json()["grid"] != str(old.start.grid)

        assert ana.get("/api/v1/daily").json()["streak"]["current"] == 2
        attempt = eve.get("/api/v1/daily").json()["attempt"]
        assert (attempt["rank"], attempt["percentile"], attempt["score"]) == (2, 50, 11)
        ranking = site.get(f"/api/v1/daily/{today}/ranking").json()["ranking"]
        assert [row["player_id"] for row in ranking] == [bob.id, eve.id, ana.id]

        path = f"/api/v1/rounds/{best['round_id']}"
        assert code(bob.get(f"{path}/solution")) == (403, "secret")
        assert code(eve.get(path, params={"key": best["share_key"]})) == (403, "secret")
        assert code(bob.get(f"/api/v1/daily/{today}/solution")) == (403, "secret")
        assert code(bob.get(f"/api/v1/daily/{today + timedelta(1)}")) == (404, "unknown_day")
        assert code(bob.get("/api/v1/daily/hier")) == (400, "bad_request")

        [past] = site.get("/api/v1/daily/days").json()["days"]
        assert (past["day"], past["over"], past["players"]) == (str(yesterday), True, 1)
        assert site.get(f"/api/v1/daily/{yesterday}/solution").json()["grid"] == str(old.start.grid)
        key = ana.get(f"/api/v1/rounds/{old.round_id}").json()["share_key"]
        assert site.get(f"/api/v1/rounds/{old.round_id}", params={"key": key}).ok
        assert invoke(tmp_path, "verify", database_url=database_url).returncode == 0


def test_a_daily_opens_its_solution_the_next_day(tmp_path):
    clock = StoppedClock()
    with local_site(tmp_path, clock=clock) as site:
        day = play_solo(site.player("Ana"), mode="daily")["day"]
        assert site.get(f"/api/v1/daily/{day}/solution").status_code == 403
        clock.advance(24 * 3_600_000)
        assert site.get(f"/api/v1/daily/{day}/solution").ok


def test_below_the_disks_floor_a_round_is_only_resumed_or_finished(ana, monkeypatch):
    daily = start(ana, mode="daily").json()["round_id"]
    with monkeypatch.context() as patch:
        patch.setattr("shutil.disk_usage", lambda _: SimpleNamespace(free=255 * 2**20, total=2**40))
        for wish in ({}, {"words": ["lune"]}):
            assert code(start(ana, mode="training", **wish)) == (507, "disk_full")
        assert start(ana, mode="daily").json()["round_id"] == daily
        assert ana.post(f"/api/v1/rounds/{daily}/finish").status_code == 200
    assert start(ana, mode="training").status_code == 201
