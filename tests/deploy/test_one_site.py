"""Through the proxy, two web processes are one site."""

import re

import pytest
import requests
import socketio

from tests.deploy.placement import TRANSPORTS, one_on_each_web
from tests.support.store import words_of
from tests.support.visitor import Visitor
from tests.support.waiting import TIMEOUT


def sees_score(player, rival, score):
    def shows_it(board):
        return (rival.id, score) in [(row["player_id"], row["score"]) for row in board["top"]]

    return player.wait_for("leaderboard", shows_it)


@pytest.mark.parametrize("transport", TRANSPORTS)
def test_players_on_different_processes_share_the_arena_and_a_room(cluster, transport):
    ana, bob = one_on_each_web(cluster, transport)
    arena = ana.join_arena()
    assert bob.join_arena()["round_id"] == arena["round_id"]
    for player, rival in [(ana, bob), (bob, ana)]:
        sees_score(rival, player, player.submit(arena["round_id"], words_of(arena)[0])["score"])

    room = ana.post("/api/v1/rooms").json()
    assert ana.call("room.join", room)["ok"]
    assert bob.call("room.join", room)["ok"]
    ana.wait_for("room.updated", lambda room: [m["present"] for m in room["members"]] == [True] * 2)
    round_id = ana.call("room.start", room)["round_id"]
    round_ = bob.wait_for("round.started", lambda round_: round_["round_id"] == round_id)
    ana.messages.clear()
    answer = bob.submit(round_id, words_of(round_)[-1])
    assert sees_score(ana, bob, answer["score"])["round_id"] == round_id


@pytest.mark.parametrize("transport", TRANSPORTS)
def test_a_solo_round_and_its_replay_work_whichever_process_answers(cluster, transport):
    for player, other in zip(
        one_on_each_web(cluster, transport), reversed(cluster.webs), strict=True
    ):
        elsewhere = Visitor(other.url, player.token)
        round_ = elsewhere.post("/api/v1/rounds", json={"mode": "training"}).json()
        path, word = f"/api/v1/rounds/{round_['round_id']}", words_of(round_)[0]
        assert player.submit(round_["round_id"], word)["verdict"] == "accepted"
        assert elsewhere.post(f"{path}/finish").ok
        link = {"key": player.settled(round_["round_id"])["share_key"]}
        for server in (cluster, *cluster.webs):
            steps = server.get(f"{path}/replay", params=link).json()["steps"]
            assert [step["key"] for step in steps] == [word]


def test_a_stock_client_upgrades_from_long_polling_on_its_own_process(cluster):
    with requests.Session() as http:
        http.trust_env = False
        direct = {"http_no_proxy": ["*"]}
        client = socketio.Client(
            handle_sigint=False, http_session=http, websocket_extra_options=direct
        )
        for _ in cluster.webs:
            client.connect(
                cluster.url, auth={"token": cluster.player().token}, wait_timeout=TIMEOUT
            )
            transport, link = client.transport(), client.eio.ws
            client.disconnect()
            assert transport == "websocket"
            link.shutdown()


def test_an_ops_session_opened_over_tls_is_secure_and_holds_on_every_process(
    cluster, tls_proxy, tmp_path
):
    url = f"https://127.0.0.1:{tls_proxy.tls_port}"
    with requests.Session() as browser:
        browser.trust_env, browser.verify = False, str(tmp_path / "fullchain.pem")
        csrf = re.search(r'name="csrf" value="([^"]+)"', browser.get(f"{url}/ops/login").text)[1]
        form = {"csrf": csrf, "token": "sesame"}
        answer = browser.post(f"{url}/ops/login", form, headers={"Origin": url})
        assert (answer.status_code, answer.url) == (200, f"{url}/ops")
        assert "max-age" in answer.headers["Strict-Transport-Security"]
        (cookie,) = browser.cookies
    assert cookie.secure
    for web in cluster.webs:
        assert web.get("/api/v1/ops/settlements").status_code == 401
        assert web.get("/api/v1/ops/settlements", cookies={cookie.name: cookie.value}).ok

    plain = Visitor(f"http://127.0.0.1:{tls_proxy.port}").get("/defi?a=b", allow_redirects=False)
    assert (plain.status_code, plain.headers["Location"]) == (308, "https://127.0.0.1/defi?a=b")
