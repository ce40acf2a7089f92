import json

import pytest

from domain.room.state import AWAY_AFTER, PRESENT_FOR
from tests.support.site import Site
from tests.support.store import words_of
from tests.support.visitor import code
from tests.support.waiting import eventually


def open_room(creator, *members, **options):
    room = {"code": creator.post("/api/v1/rooms", json=options).json()["code"]}
    for player in (creator, *members):
        assert player.call("room.join", room)["ok"]
    return room


def start(player, room):
    round_id = player.call("room.start", room)["round_id"]
    return player.wait_for("round.started", lambda round_: round_["round_id"] == round_id)


def let_time_pass_until(site, member, shows):
    """The server takes a moment to see a socket close, and only then does an absence begin."""

    def has_come():
        site.clock.advance(PRESENT_FOR)
        return shows(member.received("room.updated")[-1])

    eventually(has_come)


def refusal(answer):
    return answer["error"]["code"]


def test_a_list_is_the_hosts_to_give_and_nobody_is_sent_more_than_its_length(ana, bob):
    room = open_room(ana, bob, rounds=2)
    listed = room | {"words": ["le maïs, un élève, zzz"]}
    assert refusal(bob.call("room.configure", listed)) == "not_the_creator"
    answer = ana.call("room.configure", listed)
    assert (answer["room"]["words_left"], answer["left_out"][0]["text"]) == (2, "zzz")
    round_ = start(ana, room)
    assert bob.wait_for("room.updated", lambda lobby: lobby["words_left"] == 1)
    seen = json.dumps([round_, bob.call("room.watch", room), bob.received("room.updated")])
    assert not any(json.dumps(word) in seen for word in ("maïs", "élève", "MAIS", "ELEVE"))
    kept = f"/api/v1/rooms/{room['code']}/word-list"
    assert (ana.get(kept).json(), bob.get(kept).status_code) == ({"words": ["élève"]}, 403)
    assert bob.call("room.join", room)["ok"]
    assert bob.submit(round_["round_id"], "mais")["display"] == "maïs"
    assert ana.call("room.configure", room | {"words": []})["room"]["words_left"] == 0


def test_a_classic_room_cancels_shared_words_keeps_totals_and_survives_a_restart(
    tmp_path, postgres_url
):
    """tests/e2e/test_room_classic.py plays such an evening on SQLite."""
    with Site(tmp_path, database_url=postgres_url) as site:
        site.launch()
        ana, bob, screen = site.player(), site.player(), site.player()
        room = open_room(ana, bob, size=5, seconds=180, classic=True)
        screen.call("room.watch", room)
        round_ = start(ana, room)
        round_id, (shared, *_, own) = round_["round_id"], words_of(round_)
        assert (len(round_["grid"]), round_["ends_at"] - round_["starts_at"]) == (29, 180_000)
        for player, word in [(ana, shared), (bob, shared), (bob, own)]:
            assert player.submit(round_id, word)["verdict"] == "accepted"
        assert refusal(screen.submit(round_id, own)) == "not_a_player"
        screen.wait_for("leaderboard", lambda board: board["scores"] == [[12, 1], [11, 1]])
        assert shared not in json.dumps(screen.messages)

        site.clock.jump_past(round_)
        winner, loser = screen.settled(round_id)["results"]
        assert (winner["player_id"], winner["score"], loser["score"]) == (bob.id, 1, 0)
        assert [word["cancelled"] for word in winner["words"]] == [True, False]

        site.processes[0].kill()
        site.web()
        ana.connect()
        assert ana.call("room.join", room)["room"]["round_ids"] == [round_id]
        second = start(ana, room)
        bob.connect()
        bob.submit(second["round_id"], words_of(second)[0])
        site.clock.jump_past(second)
        ana.wait_for("room.updated", lambda room: [m["total"] for m in room["members"]] == [0, 12])
        assert site.invoke("verify").returncode == 0


def test_a_code_is_read_in_any_case_and_the_lobby_shows_who_is_there(long_arena, ana, bob):
    room = open_room(ana)
    assert not set(room["code"]) & set("0O1IL5S2Z8B")
    joined = bob.call("room.join", {"code": f" {room['code'].lower()} "})
    assert (joined["round"], joined["room"]["code"]) == (None, room["code"])

    def presence(expected):
        return lambda room: [member["present"] for member in room["members"]] == expected

    ana.wait_for("room.updated", presence([True, True]))
    bob.disconnect()
    let_time_pass_until(long_arena, ana, presence([True, False]))
    assert ana.get(f"/salon/{room['code']}/qr.svg").headers["Content-Type"].startswith("image/svg")


def test_a_room_knows_while_a_big_screen_is_on_even_if_it_is_a_member_s(long_arena, ana):
    room, screen = open_room(ana), ana.another_tab()
    assert not ana.call("room.join", room)["room"]["on_screen"]
    screen.call("room.watch", room)
    ana.wait_for("room.updated", lambda room: room["on_screen"])
    screen.disconnect()
    let_time_pass_until(long_arena, ana, lambda room: not room["on_screen"])


def test_outsiders_neither_read_nor_play_and_a_latecomer_plays_at_once(long_arena, ana, bob):
    room = open_room(ana)
    round_id = start(ana, room)["round_id"]
    assert refusal(ana.call("room.start", room)) == "round_running"
    assert refusal(bob.submit(round_id, "zzz")) == "not_a_player"
    assert refusal(bob.call("round.join", {"round_id": round_id})) == "not_a_player"
    for visitor in (bob, long_arena):
        assert code(visitor.get(f"/api/v1/rounds/{round_id}")) == (403, "secret")
    assert bob.messages == []
    round_ = bob.call("room.join", room)["round"]
    assert bob.submit(round_id, words_of(round_)[0])["verdict"] == "accepted"


def test_a_removed_player_is_out_at_once_and_can_be_let_back_in(ana, bob, eve):
    room = open_room(ana, bob)
    round_ = start(ana, room)
    round_id, words, about_bob = round_["round_id"], words_of(round_), room | {"player_id": bob.id}
    bob.submit(round_id, words[0])
    ana.call("room.configure", room | {"locked": True})
    assert [
        each["player_id"] for each in ana.call("room.remove", about_bob)["room"]["removed"]
    ] == [bob.id]
    bob.wait_for("room.removed")
    assert refusal(bob.submit(round_id, words[1])) == "not_a_player"
    assert refusal(bob.call("room.join", room)) == "removed"
    assert refusal(eve.call("room.join", room)) == "room_locked"
    assert bob.get(f"/api/v1/rounds/{round_id}").json()["room"] is None

    ana.call("room.readmit", about_bob)
    assert bob.call("room.join", room)["score"] == 11
    assert bob.submit(round_id, words[1])["verdict"] == "accepted"


def test_a_name_given_by_the_creator_holds_in_the_room_and_nowhere_else(ana, bob):
    room = open_room(ana, bob)
    about_bob = room | {"player_id": bob.id}
    assert refusal(ana.call("room.rename", about_bob | {"nickname": "bougnoule"})) == "bad_nickname"
    typed = bob.call("room.join", room | {"nickname": " Bobo "})["room"]
    assert "Bobo" in [member["nickname"] for member in typed["members"]]
    ana.call("room.rename", about_bob | {"nickname": "Robert"})
    bob.patch("/api/v1/me", json={"nickname": "Bobby"})
    assert bob.call("room.join", room)["room"]["members"][1]["nickname"] == "Robert"
    start(ana, room)
    assert ana.wait_for("leaderboard")["top"][1]["nickname"] == "Robert"
    assert bob.get("/api/v1/me").json()["nickname"] == "Bobby"


def test_while_the_creator_is_away_the_longest_present_may_start_and_no_more(
    long_arena, ana, bob, eve
):
    room = open_room(ana, bob, eve)
    assert refusal(bob.call("room.start", room)) == "not_the_creator"
    ana.disconnect()
    let_time_pass_until(long_arena, bob, lambda room: not room["members"][0]["present"])
    long_arena.clock.run_for(AWAY_AFTER)
    eve.wait_for("room.updated", lambda room: room["stand_in_id"] == bob.id)
    assert refusal(eve.call("room.start", room)) == "not_the_creator"
    for message in ("room.configure", "room.remove", "room.readmit", "room.rename"):
        answer = bob.call(message, room | {"player_id": eve.id, "nickname": "x", "locked": True})
        assert refusal(answer) == "not_the_creator"
    assert start(bob, room)["mode"] == "room"


@pytest.mark.parametrize("options", [{"size": 3}, {"seconds": 60}, {"classic": "yes"}])
def test_a_bad_option_is_named(ana, options):
    answer = ana.post("/api/v1/rooms", json=options)
    assert (answer.status_code, next(iter(options)) in answer.json()["error"]["message"]) == (
        400,
        True,
    )


def test_guessing_codes_is_cut_short_even_for_a_right_one(ana, bob):
    room, own = open_room(ana), open_room(bob)
    guesses = [refusal(bob.call("room.join", {"code": guess})) for guess in ["AAAAAA", "\0"] * 6]
    assert guesses == ["unknown_room"] * 10 + ["too_many_guesses"] * 2
    assert refusal(bob.call("room.watch", room)) == "too_many_guesses"
    assert bob.call("room.join", own)["ok"]


def test_a_host_who_does_not_play_sees_how_each_is_doing_and_no_word(ana, bob, eve):
    room = ana.post("/api/v1/rooms", json={"host_plays": False, "rounds": 1}).json()
    assert all(player.call("room.join", room)["ok"] for player in (bob, eve))
    round_id = ana.call("room.start", room)["round_id"]
    hosts, bobs = ana.call("room.join", room), bob.call("room.join", room)
    assert (hosts["round"]["round_id"], hosts["playing"], bobs["playing"]) == (
        round_id,
        False,
        True,
    )
    word = words_of(bobs["round"])[0]
    assert refusal(ana.submit(round_id, word)) == "not_a_player"
    bob.submit(round_id, word)

    def counts():
        return {
            each["player_id"]: each["words"] for each in ana.call("room.progress", room)["players"]
        }

    eventually(lambda: counts() == {bob.id: 1, eve.id: 0})
    assert word not in str(ana.messages).replace(bobs["round"]["grid"], "")
