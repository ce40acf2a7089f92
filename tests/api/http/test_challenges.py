import pytest

from tests.support.app import LocalSite
from tests.support.clock import StoppedClock
from tests.support.store import open_store, play_solo, words_of
from tests.support.visitor import code

DAY = 86_400_000


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with open_store(tmp_path_factory.mktemp("challenges"), clock=StoppedClock()) as store:
        yield LocalSite(store)


def share(player, **options):
    link = player.post("/api/v1/challenges", json=options).json()
    return {"mode": "challenge", "code": link["code"]}, f"/api/v1/challenges/{link['code']}"


def test_friends_play_one_grid_once_each_against_the_same_hares_and_earlier_runs(site):
    ana, bob = site.player("Ana"), site.player("Bob")
    attempt, page = share(ana)
    first = play_solo(ana, 2, **attempt)
    assert code(ana.post("/api/v1/rounds", json=attempt)) == (409, "challenge_played")

    started = bob.post("/api/v1/rounds", json=attempt | {"code": attempt["code"].lower()})
    again, round_ = bob.post("/api/v1/rounds", json=attempt), started.json()
    assert (started.status_code, again.status_code, again.json()) == (201, 200, round_)
    assert (round_["grid"], round_["hares"]) == (first["grid"], first["hares"])
    assert len(round_["hares"]) == 5
    [ghost] = bob.get(f"/api/v1/rounds/{round_['round_id']}/ghosts").json()["ghosts"]
    assert (ghost["nickname"], ghost["score"]) == ("Ana", first["me"]["score"])

    longest, second = words_of(round_)[:2]
    bob.submit(round_["round_id"], longest)
    site.store.clock.advance(1_000)
    bob.post(f"/api/v1/rounds/{round_['round_id']}/finish")
    assert [row["nickname"] for row in site.get(page).json()["ranking"]] == ["Ana", "Bob"]
    compared = {word["key"]: word["finders"] for word in bob.get(f"{page}/words").json()["words"]}
    assert compared == {longest: [ana.id, bob.id], second: [ana.id]}
    [own] = ana.get("/api/v1/me/challenges").json()["challenges"]
    assert (own["players"], own["latest_answer"]["nickname"]) == (2, "Bob")
    assert bob.get(f"/api/v1/rounds/{round_['round_id']}/coach").json()["rivals"] == 1


def test_nothing_of_the_grid_reaches_anyone_before_their_attempt_ends_or_the_challenge_does(site):
    ana, bob, eve = site.player(), site.player(), site.player()
    attempt, page = share(ana, days=1)
    played = play_solo(ana, 1, **attempt)
    round_ = f"/api/v1/rounds/{played['round_id']}"
    words = [
        f"{page}/words",
        round_,
        *(f"{round_}/{part}" for part in ("solution", "replay", "hares")),
    ]

    def statuses(visitor):
        return {
            visitor.get(path, params={"key": played["share_key"]}).status_code for path in words
        }

    assert (
        played["grid"][:4] not in bob.get(page).text + site.get(f"/grille/{attempt['code']}").text
    )
    assert (statuses(ana), statuses(bob), statuses(site)) == ({200}, {403}, {403})
    own = bob.post("/api/v1/rounds", json=attempt).json()["round_id"]
    assert statuses(bob) == {bob.get(f"/api/v1/rounds/{own}/hares").status_code} == {403}
    assert code(
        eve.post("/api/v1/rounds", json={"mode": "ghost", "round_id": played["round_id"]})
    ) == (403, "no_ghosts")

    site.store.clock.advance(DAY + 2_000)
    assert code(eve.post("/api/v1/rounds", json=attempt)) == (409, "challenge_over")
    assert statuses(site) == {403}
    bob.post(f"/api/v1/rounds/{own}/finish")
    assert statuses(bob) == statuses(site) == {200}


def test_a_bad_challenge_is_told_why(site):
    ana = site.player()
    assert code(site.get("/api/v1/challenges/AAAAAAAAAA")) == (404, "unknown_challenge")
    assert code(ana.post("/api/v1/rounds", json={"mode": "challenge", "code": "\0"})) == (
        404,
        "unknown_challenge",
    )
    assert (
        "au plus 30" in ana.post("/api/v1/challenges", json={"days": 31}).json()["error"]["message"]
    )


def test_a_challenge_is_in_the_export_and_keeps_no_name_after_an_erasure(site):
    ana = site.player("Anastasie")
    attempt, page = share(ana)
    play_solo(ana, 1, **attempt)
    assert ana.get("/api/v1/me/export").json()["challenges"] == [attempt["code"]]
    ana.delete("/api/v1/me")
    assert "Anastasie" not in site.get(page).text
    assert code(site.get(f"/api/v1/players/{ana.id}")) == (404, "unknown_player")
