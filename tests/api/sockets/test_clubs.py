from domain.round.decide import Submit
from infra.commands import rooms
from infra.commands.players import sign_up
from infra.queries.paging import CROWD
from tests.support.clock import HOUR
from tests.support.site import Site
from tests.support.store import command, words_of


def test_a_bad_time_gets_a_sentence_and_changes_nothing(ana):
    room = {"code": ana.post("/api/v1/rooms").json()["code"]}
    for starts_at, sentence in ((1, "déjà passée"), (10**30, "un an"), ("20:30", "invalide")):
        error = ana.call("room.schedule", room | {"starts_at": starts_at})["error"]
        assert (error["code"], sentence in error["message"]) == ("bad_request", True)
    assert ana.call("room.join", room)["room"]["calendar"]["starts_at"] is None


def test_a_crowded_club_plays_its_evening_with_no_host(tmp_path):
    with Site(tmp_path) as site, site.open_store() as store:
        site.launch()
        ana, bob, eve = map(site.player, ("Ana", "Bob", "Eve"))
        options = {"seats": 500, "rounds": 2, "classic": True}
        room = {"code": (code := ana.post("/api/v1/rooms", json=options).json()["code"])}
        others = [sign_up(store, f"Membre {n}")[0].player_id for n in range(CROWD + 20)]
        for member in others:
            rooms.enter(store, code, member)
        bob.call("room.join", room)
        [*_, newcomer] = eve.call("room.join", room | {"nickname": "Ève"})["room"]["members"]
        assert (newcomer["nickname"], newcomer["present"]) == ("Ève", True)
        bob.wait_for("room.updated", lambda lobby: lobby["members"][-1]["nickname"] == "Ève")
        assert ana.call("room.promote", room | {"player_id": bob.id, "host": True})["ok"]
        assert bob.call("room.schedule", room | {"starts_at": site.clock.now() + HOUR})["ok"]
        bob.call("room.leave", room)

        site.clock.advance(HOUR)
        first = eve.wait_for("round.started")
        assert [each["player_id"] for each in eve.call("room.progress", room)["players"]] == [
            eve.id
        ]
        shared, own, *_ = words_of(first)
        assert {eve.submit(first["round_id"], w)["verdict"] for w in (shared, own)} == {"accepted"}
        assert ana.call("room.join", room)["playing"]
        rooms.enter_round(store, code, others[:CROWD])
        words = (Submit(site.clock.now(), who, "1", shared) for who in others[:CROWD])
        command(store, first["round_id"], *words)
        site.clock.jump_past(first)

        assert not eve.wait_for("round.settled")["crowd"]
        report = eve.get(f"/api/v1/rounds/{first['round_id']}").json()
        assert (report["players"], report["results"][0]["nickname"]) == (CROWD + 2, "Ève")
        assert [word["cancelled"] for word in report["me"]["words"]] == [True, False]
        lobby = eve.wait_for("room.updated", lambda lobby: lobby["standings"])
        site.clock.time = lobby["calendar"]["next_round_at"]
        second = eve.wait_for("round.started", lambda it: it["round_id"] != first["round_id"])
        site.clock.jump_past(second)
        eve.wait_for("round.settled", lambda it: it["round_id"] == second["round_id"])
        [winner, *_] = eve.get(f"/api/v1/rooms/{code}/season").json()["standings"]
        assert (winner["nickname"], winner["points"]) == ("Ève", 100)
        assert site.invoke("verify").returncode == 0
        assert "Traceback" not in site.output()
