"""Training, the journey and the daily challenge, through the API."""

from datetime import timedelta

import pytest

from domain.days import end_of
from infra.commands.players import sign_up
from tests.support.site import Site
from tests.support.store import (
    open_store,
    play,
    play_solo,
    start_daily,
    stock_grid,
    wait_out_midnight,
    words_of,
)
from tests.support.visitor import Visitor, code


def start(player, **wish):
    return player.post("/api/v1/rounds", json=wish)


def test_training_has_no_timer_and_comes_back_with_its_words_and_its_hint(ana):
    round_ = start(ana, mode="training", size=5).json()
    round_id, words = round_["round_id"], words_of(round_)
    assert (round_["ends_at"], len(round_["grid"])) == (None, 29)
    ana.submit(round_id, words[-1])
    first, second, third = (ana.call("hint.ask", {"round_id": round_id})["hint"] for _ in range(3))
    assert (first["length"], second["key"], second["length"]) == (None, None, len(third["key"]))
    assert first["cell"] == third["path"][0]

    [again] = ana.get("/api/v1/me/open-rounds").json()["rounds"]
    snapshot = ana.another_tab().call("round.join", {"round_id": again["round_id"]})
    assert (snapshot["score"], snapshot["hint"]) == (1, third)
    assert sum(count for _, count in snapshot["lengths"]) == len(words)
    assert ana.submit(round_id, third["key"])["hinted"]

    assert code(ana.get(f"/api/v1/rounds/{round_id}/solution")) == (403, "secret")
    start(ana, mode="training")
    assert len(ana.settled(round_id)["me"]["words"]) == 2
    assert len(ana.get(f"/api/v1/rounds/{round_id}/solution").json()["words"]) == len(words)


def test_a_solo_round_is_its_owners_alone_until_they_share_its_link(long_arena, ana, bob):
    round_ = start(ana, mode="training").json()
    path = f"/api/v1/rounds/{round_['round_id']}"
    key = {"key": ana.get(path).json()["share_key"]}
    assert bob.submit(round_["round_id"], "zzz")["error"]["code"] == "not_a_player"
    for message in ("round.join", "hint.ask"):
        assert (
            bob.call(message, {"round_id": round_["round_id"]})["error"]["code"] == "not_a_player"
        )
    assert code(bob.post(f"{path}/finish")) == (403, "not_solo")
    assert code(bob.get(path, params=key)) == (403, "secret")

    ana.post(f"{path}/finish")
    for page in (path, f"{path}/solution"):
        assert code(bob.get(page)) == code(bob.get(page, params={"key": "é"})) == (403, "secret")
        assert long_arena.get(page, params=key).ok
    assert bob.get(path, params=key).json()["share_key"] is None


def test_nobody_ends_an_arena_round(ana):
    assert code(ana.post(f"/api/v1/rounds/{ana.join_arena()['round_id']}/finish")) == (
        403,
        "not_solo",
    )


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
        levels = ana.get("/api/v1/journey").json()["levels"][:3]
        return [(level["unlocked"], level["stars"]) for level in levels]

    failed = play_solo(ana, 0, mode="journey", level=1)
    assert progress() == [(True, 0), (False, 0), (False, 0)]
    assert code(ana.get(f"/api/v1/rounds/{failed['round_id']}/solution")) == (403, "secret")
    won = play_solo(ana, 4, mode="journey", level=1)
    play_solo(ana, 0, mode="journey", level=1)
    assert progress() == [(True, 3), (True, 0), (False, 0)]
    assert (won["grid"], won["share_key"]) == (failed["grid"], None)
    assert ana.get(f"/api/v1/rounds/{failed['round_id']}/solution").ok
    assert start(ana, mode="journey", level=2).status_code == 201


def test_the_daily_is_one_grid_one_attempt_and_a_secret_until_the_day_is_over(
    tmp_path, database_url
):
    with (
        open_store(tmp_path, database_url) as store,
        Site(tmp_path, database_url=database_url) as site,
    ):
        today = wait_out_midnight(store)
        yesterday, (regular, token) = today - timedelta(1), sign_up(store, "Ana")
        stock_grid(store)
        store.clock.now = lambda: end_of(yesterday) - 3_600_000
        old = start_daily(store, regular.player_id)
        play(store, old.round_id, {})
        site.serve()
        ana, bob, eve = Visitor(site.url, token), site.player(), site.player()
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
        assert [row["player_id"] for row in ranking] == [bob.id, eve.id, regular.player_id]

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
        assert site.invoke("verify").returncode == 0
