"""What a worker or an operator does through one web process holds on both."""

import pytest

from tests.deploy.placement import one_on_each_web
from tests.support.clock import SECOND
from tests.support.held_settlement import holding_settlements
from tests.support.store import failing_settlement, open_store, words_of
from tests.support.visitor import Visitor, code
from tests.support.waiting import eventually


@pytest.fixture
def operators(cluster):
    """The ops API of each web process."""
    return [
        Visitor(f"{web.url}/api/v1/ops/", cluster.settings["ops_token"]) for web in cluster.webs
    ]


@pytest.fixture
def ana(cluster):
    with cluster.player() as player:
        yield player


@pytest.fixture
def round_id(ana):
    """Ana's training round, which she follows and where she has scored."""
    round_ = ana.post("/api/v1/rounds", json={"mode": "training"}).json()
    assert ana.call("round.join", {"round_id": round_["round_id"]})["ok"]
    assert ana.submit(round_["round_id"], words_of(round_)[0])["verdict"] == "accepted"
    return round_["round_id"]


def settlements(operator, round_id):
    return [each["what"] for each in operator.get(f"rounds/{round_id}").json()["timeline"]].count(
        "RoundSettled"
    )


def test_a_round_whose_worker_is_killed_is_settled_once_by_the_next(
    cluster, operators, ana, round_id
):
    (worker,) = cluster.workers
    with holding_settlements(cluster.postgres.url()) as caught:
        assert ana.post(f"/api/v1/rounds/{round_id}/finish").ok
        eventually(lambda: caught() == round_id)
        worker.kill()
    worker.start()
    cluster.clock.advance(2 * SECOND)  # The back-off after a first try.
    ana.wait_for("round.settled")
    for operator in operators:
        killed, *_later = operator.get(f"rounds/{round_id}").json()["attempts"]
        assert (killed["finished_at"], settlements(operator, round_id)) == (None, 1)


def test_a_failing_round_retried_on_both_processes_is_settled_once(
    cluster, operators, ana, round_id
):
    def failing(operator):
        return round_id in operator.get("rounds?state=failing").text

    with (
        open_store(cluster.folder, cluster.postgres.url()) as store,
        failing_settlement(store, round_id),
    ):
        assert ana.post(f"/api/v1/rounds/{round_id}/finish").ok
        eventually(lambda: all(map(failing, operators)))
    for operator in operators:
        assert operator.post(f"rounds/{round_id}/retry").ok
    ana.wait_for("round.settled")
    assert [(failing(operator), settlements(operator, round_id)) for operator in operators] == [
        (False, 1)
    ] * 2


def test_a_disqualification_on_one_process_is_seen_and_undone_on_the_other(
    cluster, operators, ana, round_id
):
    def told():
        visitors = [Visitor(web.url, ana.token) for web in cluster.webs]
        rounds = [visitor.settled(round_id) for visitor in visitors]
        return {(each["disqualified"], len(each["results"])) for each in rounds}

    assert ana.post(f"/api/v1/rounds/{round_id}/finish").ok
    assert told() == {(False, 1)}
    assert operators[0].put(f"rounds/{round_id}/disqualified/{ana.id}").ok
    assert told() == {(True, 0)}
    assert operators[1].delete(f"rounds/{round_id}/disqualified/{ana.id}").ok
    assert told() == {(False, 1)}


def test_a_ban_on_one_process_cuts_the_player_off_on_the_other(cluster, operators):
    players = one_on_each_web(cluster, "websocket")
    for player, elsewhere in zip(players, reversed(operators), strict=True):
        assert elsewhere.put(f"players/{player.id}/ban").ok
    eventually(lambda: not any(player.socket.connected for player in players))
    for player, operator, web in zip(players, operators, cluster.webs, strict=True):
        assert code(Visitor(web.url, player.token).post("/api/v1/rooms")) == (403, "banned")
        assert operator.delete(f"players/{player.id}/ban").ok
        assert player.post("/api/v1/rooms").ok
