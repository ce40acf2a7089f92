from tests.support.app import local_site
from tests.support.cli import invoke
from tests.support.store import play, play_solo, start_round, words_of
from tests.support.visitor import code


def test_a_profile_adds_up_each_mode_and_pages_its_history(site, ana):
    reports = [play_solo(ana, 1, mode="training")]
    site.store.clock.advance(1)
    reports.append(play_solo(ana, 2, mode="journey", level=1))
    for _ in range(21):
        last = ana.post("/api/v1/rounds", json={"mode": "journey", "level": 1}).json()
    ana.post(f"/api/v1/rounds/{last['round_id']}/finish")

    def profile():
        return ana.get("/api/v1/me/profile").json()

    assert profile()["modes"]["journey"]["rounds"] == 22
    assert profile()["modes"]["training"] == {
        "rounds": 1,
        "wins": 0,
        "score": 11,
        "best": 11,
        "words": 1,
    }
    found = [word["key"] for report in reports for word in report["me"]["words"]]
    best = [word["key"] for word in profile()["best_words"]]
    assert (set(best), len(best[0])) == (set(found), max(map(len, found)))

    first = ana.get("/api/v1/me/history").json()
    second = ana.get(first["next"]).json()
    assert (len(first["rounds"]), len(second["rounds"]), second["next"]) == (20, 3, None)
    assert second["rounds"][-1]["round_id"] == reports[0]["round_id"]
    assert code(ana.get("/api/v1/me/history?before=x")) == (400, "bad_request")


def test_a_recovery_code_brings_the_journey_to_a_new_phone(site, ana):
    play_solo(ana, 4, mode="journey", level=1)
    old, new = (ana.post("/api/v1/me/recovery-code").json()["code"] for _ in range(2))
    assert code(site.post("/api/v1/recoveries", json={"code": old})) == (
        401,
        "bad_recovery_code",
    )
    assert code(site.visitor(new.replace("-", "")).get("/api/v1/me")) == (
        401,
        "bad_token",
    )

    typed = new.lower().replace("-", " ")
    phone = site.visitor(site.post("/api/v1/recoveries", json={"code": typed}).json()["token"])
    assert phone.get("/api/v1/journey").json()["levels"][0]["stars"] == 3
    assert phone.get("/api/v1/me").json() == ana.get("/api/v1/me").json()


def test_an_export_holds_ones_own_words_refused_ones_too_and_no_credential(ana):
    settled = play_solo(ana, 1, mode="training")
    running = ana.post("/api/v1/rounds", json={"mode": "training"}).json()
    ana.submit(running["round_id"], "Kiwis")
    answer = ana.get("/api/v1/me/export")
    events = {each["round_id"]: each["events"] for each in answer.json()["rounds"]}
    assert events[running["round_id"]][-1]["data"]["typed"] == "Kiwis"
    assert events[settled["round_id"]][-1]["data"]["key"] == settled["me"]["words"][0]["key"]
    assert (answer.json()["profile"]["nickname"], ana.token in answer.text) == ("Ana", False)


def test_after_erasure_rounds_and_rankings_add_up_under_an_anonymous_name(tmp_path, database_url):
    with local_site(tmp_path, database_url) as site:
        ana, bob = site.player("Anastasie"), site.player("Bob")
        round_ = site.get(f"/api/v1/rounds/{start_round(site.store)}").json()
        ana.submit(round_["round_id"], words_of(round_)[0])
        bob.submit(round_["round_id"], words_of(round_)[-1])
        recovery = ana.post("/api/v1/me/recovery-code").json()
        play(site.store, round_["round_id"], {})
        site.settled(round_["round_id"])

        assert ana.delete("/api/v1/me").status_code == 204
        assert code(ana.get("/api/v1/me")) == (401, "bad_token")
        assert site.post("/api/v1/recoveries", json=recovery).status_code == 401
        expected = [("Joueur anonyme", 11), ("Bob", 1)]
        results = site.settled(round_["round_id"])["results"]
        assert [(row["nickname"], row["score"]) for row in results] == expected
        ranking = bob.get("/api/v1/rankings/all").json()
        assert [(row["nickname"], row["score"]) for row in ranking["ranking"]] == expected
        assert ranking["me"]["rank"] == 2
        assert invoke(tmp_path, "verify", database_url=database_url).returncode == 0
        with site.store.database.read() as connection:
            for table in ("players", "events", "results", "tallies"):
                assert "Anastasie" not in str(
                    connection.exec_driver_sql(f"SELECT * FROM {table}").all()
                )
