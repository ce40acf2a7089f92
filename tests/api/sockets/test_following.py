"""Open screens follow what changes, though another web process made the change."""

import pytest

from tests.support.player import Player
from tests.support.ports import free_port
from tests.support.site import Site
from tests.support.store import words_of
from tests.support.visitor import Visitor
from tests.support.waiting import eventually


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """Sockets are on the first web process. The operator, and other devices, use the second."""
    with Site(
        tmp_path_factory.mktemp("following"), round_seconds=3_600, ops_token="sesame"
    ) as site:
        site.launch()
        site.second = site.web(port=free_port()).url
        site.operator = Visitor(f"{site.second}/api/v1/ops/", "sesame")
        yield site
        assert "Traceback" not in site.output()


def test_a_settled_round_tells_its_players_and_its_watchers_of_each_revision(site):
    ana, bob = site.player("Ana"), site.player("Bob")
    round_ = ana.post("/api/v1/rounds", json={"mode": "training"}).json()
    about = {"round_id": round_["round_id"]}
    assert ana.call("round.join", about)["ok"]
    ana.submit(about["round_id"], words_of(round_)[0])
    ana.post(f"/api/v1/rounds/{about['round_id']}/finish")
    ana.wait_for("round.settled")
    assert bob.call("round.watch", about)["error"]["code"] == "secret"
    assert bob.call("round.watch", about | {"key": ana.settled(about["round_id"])["share_key"]})[
        "ok"
    ]

    assert site.operator.post(f"players/{ana.id}/reset-nickname").ok
    assert ana.wait_for("round.revised") == bob.wait_for("round.revised") == about
    assert site.operator.put(f"rounds/{about['round_id']}/disqualified/{ana.id}").ok
    eventually(
        lambda: len(ana.received("round.revised")) == len(bob.received("round.revised")) == 2
    )


def test_a_rename_in_mid_round_reaches_rivals_the_lobby_and_ones_own_other_device(site):
    ana, bob = site.player("Ana"), site.player("Bob")
    room = ana.post("/api/v1/rooms").json()
    assert all(player.call("room.join", room)["ok"] for player in (ana, bob))
    assert ana.call("room.start", room)["ok"]
    bob.wait_for("leaderboard")

    assert Visitor(site.second, ana.token).patch("/api/v1/me", json={"nickname": "Anna"}).ok
    assert ana.wait_for("player.updated") == {"player_id": ana.id, "nickname": "Anna", "bot": False}
    bob.wait_for("leaderboard", lambda board: board["top"][0]["nickname"] == "Anna")
    bob.wait_for("room.updated", lambda lobby: lobby["members"][0]["nickname"] == "Anna")

    assert ana.call("room.remove", room | {"player_id": bob.id})["ok"]
    ana.wait_for("leaderboard", lambda board: board["players"] == 1)


def test_a_member_who_leaves_does_so_on_all_their_devices(site):
    ana, bob = site.player("Ana"), site.player("Bob")
    room, tablet = ana.post("/api/v1/rooms").json(), bob.another_tab(site.second)
    assert all(player.call("room.join", room)["ok"] for player in (bob, tablet))
    assert bob.call("room.leave", room) == {"ok": True}
    assert tablet.wait_for("room.left") == room
    assert [each["nickname"] for each in ana.call("room.join", room)["room"]["members"]] == ["Ana"]


def test_signing_a_device_out_closes_its_sockets_and_no_others(site):
    ana = site.player("Ana")
    code = ana.post("/api/v1/me/recovery-code").json()
    with Player(site.url, site.post("/api/v1/recoveries", json=code).json()) as phone:
        assert ana.call("clock.read")["ok"]
        assert phone.call("clock.read")["ok"]
        [other] = [
            each for each in ana.get("/api/v1/me/devices").json()["devices"] if not each["current"]
        ]
        assert Visitor(site.second, ana.token).delete(f"/api/v1/me/devices/{other['device_id']}").ok
        eventually(lambda: not phone.socket.connected)
    assert ana.call("clock.read")["ok"]


def test_a_notice_reaches_the_sockets_of_another_process(site):
    ana, notice = site.player(), {"text": "Bonsoir", "ends_at": None, "posted_at": site.clock.now()}
    assert ana.call("site.read")["notice"] is None
    assert site.operator.put("notice", json={"text": "Bonsoir"}).ok
    assert ana.wait_for("site.updated")["notice"] == notice
    assert site.player().call("site.read")["notice"] == notice
    assert site.operator.delete("notice").ok
    ana.wait_for("site.updated", lambda status: status["notice"] is None)
