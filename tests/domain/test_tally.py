import pytest

from domain.events import Result, RoundSettled
from domain.tally import PlayerResult, Tally, add_up, onlookers
from tests.domain.given import ANA, BOB, started


def result(mode="room", rank=1, players=2, score=3, keys=("FRANCS",), ended_at=0):
    scope = "2027-01-04" if mode == "arena" else "CODE"
    return PlayerResult("id", ANA, mode, scope, ended_at, rank, players, score, keys)


@pytest.mark.parametrize(
    ("changes", "is_win"),
    [({}, True), ({"rank": 2}, False), ({"players": 1}, False), ({"score": 0}, False)],
)
def test_a_win_is_a_first_place_with_a_point_against_somebody(changes, is_win):
    assert result(**changes).is_win is is_win


def test_results_add_up_on_the_board_of_their_mode_and_on_that_of_their_scope():
    total = Tally(score=8, best=5, rounds=2, wins=1, words=2, reached_at=9)
    results = [result(ended_at=9), result(rank=2, score=5)]
    assert add_up(results) == {(ANA, "room"): total, (ANA, "room-CODE"): total}


def test_someone_who_did_not_play_is_on_no_board():
    assert add_up([result("arena", score=0, keys=())._replace(played=False)]) == {}


@pytest.mark.parametrize(
    ("mode", "silent", "expected"),
    [
        ("arena", (BOB,), {BOB}),
        ("room", (), set()),
        ("room", None, {BOB}),
        ("daily", (BOB,), set()),
    ],
)
def test_sending_no_word_is_not_playing_where_people_are_entered_unasked(mode, silent, expected):
    count = RoundSettled(0, (Result(ANA, 1, 1, ("LUNE",)), Result(BOB, 2, 0, ())), (), silent)
    assert onlookers(started(mode), count) == expected
