from random import Random
from statistics import fmean

import pytest
from hypothesis import given as for_any
from hypothesis import strategies as st

from domain.events import (
    MatchStarted,
    MemberJoined,
    MemberLeft,
    MemberRemoved,
    RoomOpened,
    RoomOptionsSet,
    RoomRoundStarted,
    TeamAssigned,
    TeamsDrawn,
)
from domain.refusals import Refusal
from domain.room import decide, teams
from domain.room.decide import Request, RoomChanges
from domain.room.state import AWAY_AFTER, Room, Stay
from domain.rules import RoomOptions
from domain.teams import draw, team_for, team_standings
from tests.domain.given import ANA, BOB, EVE

LATER = 10 * AWAY_AFTER
PLAYING = RoomRoundStarted(1, "first", 90_000)


def lineup(*members):
    return tuple(map(frozenset, members))


def unrated(player_ids):
    return {who: 1_250 for who in player_ids if who != "bot"}


def given(*events, **options):
    opened = RoomOpened(0, ANA, RoomOptions(teams=2, **options))
    return Room.of([opened, MemberJoined(0, BOB), TeamsDrawn(0, ((ANA,), (BOB,))), *events])


def asks(by, room, at=2, here=()):
    return Request(room, by, at, {who: Stay(0, at) for who in here})


def filled(request):
    return request.room.after(teams.fill(request, unrated, Random(0)))


@for_any(st.lists(st.integers(0, 3_000), max_size=80), st.integers(2, 8), st.randoms())
def test_a_draw_places_everyone_once_in_teams_of_even_size(values, count, chance):
    ratings = {str(n): value for n, value in enumerate(values)}
    drawn = draw(ratings, count, chance)
    assert sorted(who for team in drawn for who in team) == sorted(ratings)
    assert len(drawn) == count
    assert max(map(len, drawn)) - min(map(len, drawn)) <= 1


@pytest.mark.parametrize(("players", "count", "gap"), [(30, 2, 2), (31, 6, 25), (500, 8, 2)])
def test_a_draw_evens_out_the_mean_ratings(players, count, gap):
    chance = Random(0)
    ratings = {str(n): round(chance.gauss(1_400, 250)) for n in range(players)}
    means = [fmean(map(ratings.get, team)) for team in draw(ratings, count, chance)]
    assert max(means) - min(means) < gap


def test_a_champion_is_given_the_weakest_teammates():
    ratings = {"champion": 2_400, "a": 1_400, "b": 1_300, "c": 1_200, "d": 1_100, "e": 1_000}
    assert {"champion", "d", "e"} in map(set, draw(ratings, 2, Random(0)))


def test_chance_alone_separates_equals():
    draws = {str(draw(unrated("abcdefgh"), 2, Random(seed))) for seed in range(5)}
    assert len(draws) == 5


def test_a_latecomer_joins_the_smallest_team_and_among_those_the_one_that_they_even_out():
    assert team_for(2_000, [[1_000, 1_000], [1_800]]) == 2
    assert team_for(2_000, [[1_800], [1_000]]) == 2
    assert team_for(900, [[1_800], [1_000]]) == 1


def test_a_team_scores_the_mean_of_those_who_played_and_says_what_each_brought():
    first, second = lineup("abc", "d", "e"), lineup("ac", "bd", "e")
    table = team_standings(3, [(first, {"a": 3, "b": 6, "d": 4}), (second, {"b": 1, "d": 2})])
    assert table == [
        (2, 1, 5.5, [4, 1.5], [("d", 6), ("b", 1)]),
        (1, 2, 4.5, [4.5, None], [("b", 6), ("a", 3)]),
        (3, 3, 0, [None, None], []),
    ]


def test_thirds_make_a_true_tie_and_the_figures_shown_add_up():
    rounds = [{"a": 10, "b": 0, "c": 0, "d": score} for score in (3, 3, 4)]
    thirds, whole = team_standings(2, [(lineup("abc", "d"), scores) for scores in rounds])
    assert (thirds.rank, thirds.total) == (whole.rank, whole.total) == (1, 10)
    assert thirds.scores == [3.33, 3.34, 3.33]


def test_a_move_changes_no_past_round():
    room = given(PLAYING)
    room = room.after(teams.assign(asks(ANA, room, LATER), BOB, 1, unrated))
    room = room.after([RoomRoundStarted(LATER, "second", 2 * LATER)])
    assert room.match.lineups == (lineup([ANA], [BOB]), lineup([ANA, BOB], []))


def test_a_latecomer_counts_in_the_running_round():
    room = filled(asks(EVE, given(TeamAssigned(0, BOB, 1), PLAYING, MemberJoined(2, EVE))))
    assert room.match.lineups == (lineup([ANA, BOB], [EVE]),)


def test_absent_members_are_left_out_of_a_draw_and_weigh_on_no_team():
    absent = [str(n) for n in range(40)]
    room = given(*(MemberJoined(0, who) for who in [*absent, EVE]))
    [drawn] = teams.draw(asks(ANA, room, LATER, here=[BOB]), False, unrated, Random(0))
    assert sorted(drawn.teams) == [(ANA,), (BOB,)]

    room = room.after([TeamsDrawn(0, ((ANA, BOB), tuple(absent)))])
    assert filled(asks(EVE, room, LATER, here=[ANA, BOB])).team_of(EVE) == 2


@pytest.mark.parametrize("way_out", [MemberLeft, MemberRemoved])
def test_someone_who_comes_back_finds_their_team(way_out):
    room = given(TeamAssigned(0, ANA, 2), way_out(1, BOB))
    assert room.team_of(BOB) is None
    assert filled(asks(BOB, room.after([MemberJoined(2, BOB)]))).team_of(BOB) == 2


def test_a_bot_and_a_host_who_does_not_play_are_in_no_team():
    room = filled(asks(ANA, given(MemberJoined(0, "bot"), host_plays=False)))
    for who in (ANA, "bot"):
        assert room.team_of(who) is None
        assert teams.assign(asks(ANA, room), who, 2, unrated) is Refusal.IN_NO_TEAM


def test_another_number_of_teams_draws_them_again_and_waits_for_the_end_of_the_match():
    three = RoomChanges({"teams": 3})
    assert decide.configure(asks(ANA, given(PLAYING), LATER), three) is Refusal.TEAMS_ARE_SET
    for room in (given(PLAYING, rounds=1), given(PLAYING, MatchStarted(LATER))):
        room = room.after(decide.configure(asks(ANA, room, LATER), three))
        room = filled(asks(ANA, room, LATER, here=[BOB]))
        assert sorted(map(len, room.teams)) == [0, 1, 1]
        played = room.matches_open_to(ANA)[1]
        assert (played.teams, played.lineups) == (2, (lineup([ANA], [BOB]),))


def test_only_the_host_changes_the_teams_and_between_rounds():
    alone = given(RoomOptionsSet(0, RoomOptions()))
    for request, refusal in (
        (asks(BOB, given()), Refusal.NOT_THE_CREATOR),
        (asks(ANA, given(PLAYING)), Refusal.TEAMS_IN_PLAY),
        (asks(ANA, alone), Refusal.NO_TEAMS),
    ):
        assert teams.assign(request, BOB, 1, unrated) is refusal
        assert teams.draw(request, True, unrated, Random(0)) is refusal
    host = asks(ANA, given())
    assert {teams.assign(host, BOB, team, unrated) for team in (0, 3)} == {Refusal.UNKNOWN_TEAM}
    assert teams.assign(host, EVE, 1, unrated) is Refusal.UNKNOWN_MEMBER
    assert teams.assign(host, BOB, 2, unrated) == []
