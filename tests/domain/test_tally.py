import pytest

from domain.events import Result, RoundSettled
from domain.round.outcome import onlookers, rated_scores, winners
from domain.tally import PlayerResult, Tally, add_up
from tests.domain.given import ANA, BOB, EVE, started


def result(mode="room", rank=1, players=2, score=3, keys=("FRANCS",), ended_at=0):
    scope = "2027-01-04" if mode == "arena" else "CODE"
    return PlayerResult("id", ANA, mode, scope, ended_at, rank, players, score, keys)


def count(scores, silent=(), **notes):
    results = [Result(who, 1, score, ("MOT",) * score) for who, score in scores.items()]
    return RoundSettled(0, tuple(results), (), silent, **notes)


@pytest.mark.parametrize(
    ("settlement", "expected"),
    [
        (count({ANA: 3, BOB: 1}), {ANA}),
        (count({ANA: 3, BOB: 3, EVE: 1}), {ANA, BOB}),
        (count({ANA: 3}), set()),
        (count({ANA: 0, BOB: 0}), set()),
        (count({ANA: 3, BOB: 0}, silent=(BOB,)), set()),
        (count({ANA: 3, BOB: 1}, bots=(BOB,)), set()),
        (count({EVE: 9, ANA: 3, BOB: 1}, bots=(EVE,)), {ANA}),
    ],
)
def test_a_win_is_the_best_score_with_a_point_against_a_person_who_played(settlement, expected):
    assert winners(started(), settlement) == expected


def test_a_round_is_rated_for_the_people_who_came_in_time_and_sent_a_word():
    notes = {"silent": ("idle",), "latecomers": (BOB,), "bots": (EVE,)}
    settlement = count({ANA: 3, BOB: 2, EVE: 1, "unlucky": 0, "idle": 0}, **notes)
    assert rated_scores(started(), settlement) == {ANA: 3, "unlucky": 0}


def test_a_bot_is_on_no_board_that_ranks_players():
    modes = "arena", "room", "daily", "challenge", "journey"
    boards = add_up([result(mode)._replace(bot=True) for mode in modes])
    assert list(boards) == [(ANA, "journey"), (ANA, "journey-CODE")]


def test_results_add_up_on_the_board_of_their_mode_and_on_that_of_their_scope():
    total = Tally(score=8, best=5, rounds=2, wins=1, words=2, reached_at=9)
    results = [result(ended_at=9)._replace(won=True), result(rank=2, score=5)]
    assert add_up(results) == {(ANA, "room"): total}


def test_a_challenge_has_no_board_of_its_own():
    assert list(add_up([result("challenge")])) == [(ANA, "challenge")]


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
    settled = RoundSettled(0, (Result(ANA, 1, 1, ("LUNE",)), Result(BOB, 2, 0, ())), (), silent)
    assert onlookers(started(mode), settled) == expected
