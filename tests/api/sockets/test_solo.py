"""What a solo round does over a socket, and who else can reach it."""

from tests.support.store import words_of
from tests.support.visitor import code
from tests.support.waiting import eventually


def start(player, **wish):
    return player.post("/api/v1/rounds", json=wish)


def test_a_hint_is_about_the_chosen_word_even_once_all_of_it_is_told(ana):
    round_id = start(ana, mode="training", words=["maison", "chat"]).json()["round_id"]

    def ask(key):
        hint = ana.call("hint.ask", {"round_id": round_id, "key": key})["hint"]
        return hint["key"] or hint["length"]

    told = [ask(key) for key in ["CHAT", "CHAT", "MAISON", "CHAT", "MAISON", "CHAT"]]
    assert told == [None, 4, None, "CHAT", 6, "CHAT"]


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


def test_a_player_who_erases_their_data_loses_their_socket(ana):
    ana.connect()
    assert ana.delete("/api/v1/me").status_code == 204
    eventually(lambda: not ana.socket.connected)
