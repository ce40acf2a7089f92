from tests.api.sockets.test_rooms import open_room, refusal, start
from tests.support.store import words_of


def teams_in(answer):
    return [member["team"] for member in answer["room"]["members"]]


def test_the_host_moves_players_and_draws_again_between_rounds_alone(ana, bob):
    room = open_room(ana, bob, teams=2)
    move = room | {"player_id": bob.id, "team": 1}
    assert refusal(bob.call("room.assign", move)) == "not_the_creator"
    assert teams_in(ana.call("room.assign", move)) == [1, 1]
    assert sorted(teams_in(ana.call("room.draw_teams", room | {"at_random": True}))) == [1, 2]
    start(ana, room)
    assert refusal(ana.call("room.assign", move)) == "round_running"
    assert refusal(ana.call("room.configure", room | {"teams": 3})) == "bad_request"


def test_the_live_board_counts_a_latecomer_and_betrays_no_shared_word(ana, bob):
    room = open_room(ana, teams=2, classic=True)
    round_ = start(ana, room)
    assert teams_in(bob.call("room.join", room)) == [1, 2]
    word = words_of(round_)[0]
    points, _ = (player.submit(round_["round_id"], word)["points"] for player in (ana, bob))
    board = ana.wait_for("leaderboard", lambda it: all(team["players"] for team in it["teams"]))
    assert [(team["rank"], team["total"], team["members"]) for team in board["teams"]] == [
        (1, points, [[ana.id, points]]),
        (1, points, [[bob.id, points]]),
    ]


def test_a_refused_word_brings_its_player_into_the_live_mean(ana, bob):
    room = open_room(ana, bob, teams=2)
    ana.call("room.assign", room | {"player_id": bob.id, "team": 1})
    round_ = start(ana, room)
    points = ana.submit(round_["round_id"], words_of(round_)[0])["points"]
    ana.wait_for("leaderboard", lambda it: it["teams"][0]["total"] == points)
    bob.submit(round_["round_id"], "zzz")
    assert ana.wait_for("leaderboard", lambda it: it["teams"][0]["total"] == points / 2)
