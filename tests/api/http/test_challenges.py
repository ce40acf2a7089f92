import pytest

from tests.support.app import LocalPlayer, LocalSite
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
    [told] = own(ana).values()
    assert (told["players"], told["latest_answer"]["nickname"]) == (2, "Bob")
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
    his = bob.post("/api/v1/rounds", json=attempt).json()["round_id"]
    assert statuses(bob) == {bob.get(f"/api/v1/rounds/{his}/hares").status_code} == {403}
    assert code(
        eve.post("/api/v1/rounds", json={"mode": "ghost", "round_id": played["round_id"]})
    ) == (403, "no_ghosts")

    site.store.clock.advance(DAY + 2_000)
    assert code(eve.post("/api/v1/rounds", json=attempt)) == (409, "challenge_over")
    assert statuses(site) == {403}
    bob.post(f"/api/v1/rounds/{his}/finish")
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


def own(player):
    return {each["code"]: each for each in player.get("/api/v1/me/challenges").json()["challenges"]}


def test_ones_list_gives_the_place_that_the_page_gives(site):
    ana, bob, eve = site.player(), site.player(), site.player()
    bot = LocalPlayer(site, site.post("/api/v1/players", json={"bot": True}).json())
    attempt, page = share(ana)
    for player, words in ((ana, 2), (bob, 3), (eve, 1), (bot, 4)):
        site.store.clock.advance(1)
        play_solo(player, words, **attempt)
    told, shown = own(ana)[attempt["code"]], ana.get(page).json()
    assert (told["rank"], told["players"]) == (shown["me"]["rank"], shown["players"]) == (2, 3)
    assert told["latest_answer"]["player_id"] == eve.id


def test_all_who_played_get_the_one_rematch_and_are_told_until_they_play_it(site):
    ana, bob, eve, late = (site.player(name) for name in ("Ana", "Bob", "Eve", "Tom"))
    attempt, page = share(ana)
    for player in (ana, bob, eve):
        play_solo(player, **attempt)
    assert code(late.post(f"{page}/rematch")) == (403, "not_a_player")
    first, second = bob.post(f"{page}/rematch"), ana.post(f"{page}/rematch")
    assert (first.status_code, second.status_code, second.json()) == (201, 200, first.json())

    rematch = first.json()["code"]
    offer = own(eve)[rematch]["offer"]
    assert (offer["of"], offer["by"]["nickname"]) == (attempt["code"], "Bob")
    play_solo(eve, mode="challenge", code=rematch)
    assert own(eve)[rematch]["offer"] is own(bob)[rematch]["offer"] is None
    assert late.get(page).json()["rematch"] is None
    play_solo(late, **attempt)
    assert late.get(page).json()["rematch"] == first.json()


def test_starting_another_challenge_ends_the_one_under_way_unless_it_is_refused(site):
    ana = site.player()
    (first, _), (second, _) = share(ana), share(ana)
    round_ = ana.post("/api/v1/rounds", json=first).json()
    ana.submit(round_["round_id"], words_of(round_)[0])
    assert not ana.post("/api/v1/rounds", json=first | {"code": "AAAAAAAAAA"}).ok
    assert ana.get(f"/api/v1/rounds/{round_['round_id']}").json()["state"] == "running"
    assert ana.post("/api/v1/rounds", json=second).status_code == 201
    assert ana.settled(round_["round_id"])["me"]["score"] > 0
    assert code(ana.post("/api/v1/rounds", json=first)) == (409, "challenge_played")
