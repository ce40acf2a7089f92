import json
import re
import subprocess

import pytest
import requests
from prometheus_client.parser import text_string_to_metric_families

from tests.support.clock import HOUR
from tests.support.connection import Connection, RefusedError
from tests.support.site import Site
from tests.support.store import (
    failing_settlement,
    open_store,
    play_solo,
)
from tests.support.visitor import Visitor, code
from tests.support.waiting import eventually


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with Site(tmp_path_factory.mktemp("ops")) as site:
        site.launch()
        yield site


@pytest.fixture
def own_site(tmp_path):
    with Site(tmp_path) as site:
        site.launch()
        yield site


@pytest.fixture(scope="module")
def operator(site):
    return operator_of(site)


def operator_of(site):
    return Visitor(f"{site.url}/api/v1/ops/", site.invoke("ops", "token").stdout.strip())


def test_a_failed_settlement_tells_its_error_and_a_double_retry_settles_it_once(site, operator):
    ana = site.player()
    round_id = ana.post("/api/v1/rounds", json={"mode": "training"}).json()["round_id"]
    assert code(operator.post(f"rounds/{round_id}/retry")) == (409, "not_settled")
    ana.submit(round_id, "mon secret")
    with open_store(site.folder) as store, failing_settlement(store, round_id):
        ana.post(f"/api/v1/rounds/{round_id}/finish")
        eventually(lambda: "the ink ran out" in operator.get("overview").json()["health"]["line"])
        assert [
            each["round_id"] for each in operator.get("rounds?state=failing").json()["rounds"]
        ] == [round_id]
        assert site.invoke("ops", "status").returncode == 1
    site.clock.advance(1)
    assert operator.post(f"rounds/{round_id}/retry").ok
    site.clock.advance(1)
    assert site.invoke("ops", "retry", round_id).returncode == 0
    ana.settled(round_id)
    site.clock.advance(1)

    dossier = operator.get(f"rounds/{round_id}").json()
    assert "the ink ran out" in dossier["attempts"][0]["error"]
    steps = ["GridDealt", "GridSolved", "RoundStarted", "RoundClosed", "RoundSettled"]
    assert [moment["what"] for moment in dossier["timeline"]] == steps
    events = operator.get(f"rounds/{round_id}/events")
    assert ("WordRejected" in events.text, "mon secret" in events.text) == (True, False)
    assert operator.post(f"rounds/{round_id}/verify").json()["differences"] == []
    logged = [
        (each["action"], each["actor"].split()[0])
        for each in operator.get("audit").json()["entries"]
    ]
    assert logged[:3] == [("verify", "api"), ("retry", "command"), ("retry", "api")]
    whoami = subprocess.check_output(["id", "-un"], text=True).strip()
    assert operator.get("audit").json()["entries"][1]["actor"] == f"command {whoami}"
    web, worker = (process.output().splitlines() for process in site.processes)
    lines = [json.loads(line) for line in web[1:] + worker]
    told = {line["message"] for line in lines if line.get("round_id") == round_id}
    assert told == {"RoundStarted", "RoundClosed", "Settlement failed", "RoundSettled"}
    assert ana.token not in site.output()


def test_a_pause_lets_the_round_finish_and_starts_no_other_until_resumed(own_site):
    site, operator = own_site, operator_of(own_site)
    ana, bob = site.player(), site.player()
    round_ = ana.join_arena()
    assert operator.put("arena/pause").ok
    assert operator.put("arena/pause").ok
    ana.wait_for("arena.paused")
    snapshot = bob.call("arena.join")
    assert (snapshot["round"]["round_id"], snapshot["paused"]) == (round_["round_id"], True)
    site.clock.jump_past(round_)
    site.settled(round_["round_id"])
    site.clock.advance(HOUR)
    assert operator.get("rounds?mode=arena").json()["rounds"][0]["round_id"] == round_["round_id"]
    site.invoke("ops", "resume")
    bob.wait_for("round.started", lambda following: following["round_id"] != round_["round_id"])
    assert ana.received("arena.paused") == [{"paused": True}, {"paused": False}]
    assert "Scheduled" in operator.get(f"rounds/{round_['round_id']}").text


def test_a_disqualification_corrects_the_daily_ranking(site, operator):
    today = site.clock.today()
    human, program = site.player(), site.player("<b>Robot</b>")
    play_solo(human, 1, mode="daily")
    round_id = play_solo(program, 25, mode="daily")["round_id"]

    def ranking():
        return [
            row["player_id"] for row in site.get(f"/api/v1/daily/{today}/ranking").json()["ranking"]
        ]

    assert site.invoke("ops", "disqualify", round_id, program.id).returncode == 0
    assert (ranking(), program.settled(round_id)["disqualified"]) == ([human.id], True)
    assert code(program.post("/api/v1/rounds", json={"mode": "daily"})) == (409, "daily_played")
    assert operator.get(f"rounds/{round_id}").json()["disqualified"][0]["player_id"] == program.id
    assert (
        program.get(f"/api/v1/rounds/{round_id}/replay").json()["steps"][-1]["verdict"]
        == "disqualified"
    )
    operator.delete(f"rounds/{round_id}/disqualified/{program.id}")
    assert ranking() == [program.id, human.id]
    assert site.invoke("verify").returncode == 0


def test_a_banned_player_is_cut_off_but_can_take_their_data(site, operator):
    ana = site.player("Vilain pseudo")
    ana.connect()
    operator.post(f"players/{ana.id}/reset-nickname")
    assert ana.get("/api/v1/me").json()["nickname"] != "Vilain pseudo"
    assert operator.get(f"players/{ana.id}").json()["banned"] is False
    operator.put(f"players/{ana.id}/ban")
    assert operator.get(f"players/{ana.id}").json()["banned"] is True
    eventually(lambda: not ana.socket.connected)
    with pytest.raises(RefusedError, match="banned"):
        ana.connect()
    assert code(ana.post("/api/v1/rooms")) == (403, "banned")
    assert ana.get("/api/v1/me/export").ok
    site.invoke("ops", "unban", ana.id)
    assert ana.call("clock.read")["ok"]


def test_bad_requests_are_told_in_english(site, operator):
    assert operator.get("rounds?state=lost").json()["error"]["message"] == "Bad value for state."
    assert (
        operator.put("players/%00/ban").json()["error"]["message"].startswith("There is no player")
    )
    assert code(operator.get("players/%00")) == (404, "not_found")
    assert code(operator.get("rounds/none")) == (404, "unknown_round")
    assert site.invoke("ops", "retry", "none").stderr == "Error: there is no round 'none'\n"


def test_rounds_are_listed_searched_and_counted(site, operator):
    ana = site.player()
    started = [
        ana.post("/api/v1/rounds", json={"mode": "journey"}).json()["round_id"] for _ in range(52)
    ]
    assert ana.post(f"/api/v1/rounds/{started[-1]}/finish").ok
    for round_id in started:
        ana.settled(round_id)
    first = operator.get("rounds?mode=journey").json()
    listed = first["rounds"] + operator.get(first["next"]).json()["rounds"]
    assert sorted(each["round_id"] for each in listed) == sorted(started)
    assert [
        each["round_id"] for each in operator.get(f"rounds?id={started[0][:9]}").json()["rounds"]
    ] == started[:1]
    assert operator.get("rounds?day=2020-01-01").json()["rounds"] == []
    closes = [each["closed_at"] for each in operator.get("settlements").json()["rounds"]]
    assert closes == sorted(closes, reverse=True)

    families = text_string_to_metric_families(operator.get("/metrics").text)
    samples = {(s.name, *s.labels.values()): s.value for family in families for s in family.samples}
    assert (
        samples["chasse_rounds_settled_total",]
        == samples["chasse_settlement_delay_seconds_count",]
        >= 52
    )
    assert samples["chasse_processes", "worker"] == samples["chasse_processes", "clock"] == 1


def test_sockets_have_no_ops_side(site, operator):
    with pytest.raises(RefusedError):
        Connection(site.url, {"token": operator.token})
    assert site.player().call("ops.overview")["error"]["code"] == "not_found"


def test_the_token_is_never_logged(site, operator):
    with requests.Session() as browser:
        browser.trust_env, page = False, f"{site.url}/ops/login"
        csrf = re.search(r'name="csrf" value="([^"]+)"', browser.get(page).text)[1]
        assert browser.post(page, data={"csrf": csrf, "token": operator.token}).ok
    assert operator.get("overview").ok
    assert operator.token not in site.output()
