from datetime import datetime

import pytest

from domain.appointments import FURTHEST_AHEAD, LATE_AFTER, MISSED_AFTER
from domain.days import DAY, PARIS
from domain.events import (
    CoHostSet,
    MatchScheduled,
    MatchStarted,
    MemberJoined,
    MemberLeft,
    RoomOpened,
    RoomOptionsSet,
    RoomRoundRevealed,
    RoomRoundStarted,
    ScheduledMatchBegan,
    ScheduledMatchMissed,
)
from domain.refusals import Refusal
from domain.room import decide
from domain.room.decide import MAX_CO_HOSTS, Request, RoomChanges
from domain.room.schedule import LOOK_AT_THE_PODIUM, WEEKS_UNPLAYED, due_at, next_step, set_next
from domain.room.state import HOSTS_BIG_SCREEN, Room, Stay
from domain.rules import RoomOptions
from tests.domain.given import ANA, BOB, EVE

ROUND, PAUSE = 90_000, 25_000
EVENING = 1_000_000
WEEKLY = MatchScheduled(0, EVENING, weekly=True)


def given(*events, **options):
    return Room.of([RoomOpened(0, ANA, RoomOptions(**options)), MemberJoined(0, BOB), *events])


def asks(by, room, at=1, stays=None):
    return Request(room, by, at, stays or {})


def step_at(room, at, stays=None, played=True):
    return next_step(asks("", room, at, stays), PAUSE, lambda _: played)


def after_a_step(room, late_by=0, played=True):
    at = due_at(room) + late_by
    events, starts_a_round = step_at(room, at, played=played)
    started = [RoomRoundStarted(at, f"r{len(room.rounds)}", at + ROUND)] if starts_a_round else []
    return room.after([*events, *started])


def after_a_match(room, played=True):
    room = after_a_step(room)
    while room.calendar.is_running:
        room = after_a_step(room, played=played)
    return room


def in_paris(text):
    return int(datetime.fromisoformat(text).replace(tzinfo=PARIS).timestamp()) * 1000


@pytest.mark.parametrize(("rounds", "played"), [(None, 5), (2, 2)])
def test_a_scheduled_match_plays_its_rounds_with_a_break_between_two(rounds, played):
    room = given(MatchScheduled(0, EVENING, weekly=False), rounds=rounds)
    assert step_at(room, EVENING - 1) is None
    room = after_a_match(room)
    assert [each.at for each in room.rounds] == [
        EVENING + number * (ROUND + PAUSE) for number in range(played)
    ]
    assert (room.match.length, room.options.rounds, due_at(room)) == (played, rounds, None)


@pytest.mark.parametrize("first", ["2027-03-23 20:30", "2027-10-26 20:30"])
def test_a_weekly_match_keeps_its_time_in_paris_when_the_clocks_change(first):
    room = after_a_match(given(MatchScheduled(0, in_paris(first), weekly=True)))
    assert f"{datetime.fromtimestamp(due_at(room) // 1000, PARIS):%a %H:%M}" == "Tue 20:30"
    assert abs(due_at(room) - in_paris(first) - 7 * DAY) == DAY // 24


def test_a_time_must_be_to_come_and_within_a_year_and_is_a_hosts_to_set():
    host = asks(ANA, given(WEEKLY), at=50)
    assert set_next(host, 50, weekly=False) is Refusal.TIME_IS_PAST
    assert set_next(host, 51 + FURTHEST_AHEAD, weekly=False) is Refusal.TIME_IS_TOO_FAR
    assert set_next(host._replace(by=BOB), None, weekly=False) is Refusal.NOT_THE_CREATOR
    assert set_next(host, EVENING, weekly=True) == []
    assert due_at(host.room.after(set_next(host, None, weekly=True))) is None


def test_a_round_under_way_is_played_to_its_end_and_no_other_may_come_first():
    ends_at = EVENING + 30_000
    room = given(WEEKLY, RoomRoundStarted(ends_at - ROUND, "warm-up", ends_at))
    at = ends_at + LOOK_AT_THE_PODIUM
    assert step_at(room, at - 1) is None
    assert decide.start_refusal(asks(ANA, room, ends_at)) is Refusal.MATCH_IS_DUE
    assert step_at(room, at).events == [MatchStarted(at), ScheduledMatchBegan(at, EVENING, PAUSE)]


def test_the_next_round_waits_for_the_big_screens_count_and_then_for_a_look_at_the_podium():
    room, at = after_a_step(given(WEEKLY)), EVENING + ROUND + 80_000
    assert step_at(room, at, {HOSTS_BIG_SCREEN: Stay(0, at)}) is None
    assert step_at(room, at).starts_a_round
    assert due_at(room.after([RoomRoundRevealed(at, "r0")])) == at + LOOK_AT_THE_PODIUM


def test_a_host_may_skip_a_break_or_stop_the_match_and_nobody_stands_in():
    room, at = after_a_step(given(WEEKLY)), EVENING + ROUND + 1
    assert decide.start_refusal(asks(ANA, room, at)) is None
    assert room.stand_in({BOB: Stay(0, at)}, at) is None
    assert due_at(room.after([RoomRoundStarted(at, "r1", at + ROUND)])) == at + ROUND + PAUSE
    assert due_at(room.after(decide.new_match(asks(ANA, room, at)))) == EVENING + 7 * DAY


def test_a_match_under_way_plays_on_when_the_calendar_is_called_off():
    room = after_a_step(given(WEEKLY)).after([MatchScheduled(EVENING + 1, None, weekly=False)])
    room = after_a_match(room)
    assert (len(room.rounds), due_at(room)) == (5, None)


@pytest.mark.parametrize(
    ("late_by", "mishap", "rounds"),
    [(LATE_AFTER, None, 1), (MISSED_AFTER, "late", 1), (MISSED_AFTER + 1, "missed", 0)],
)
def test_after_an_outage_a_match_starts_late_or_is_called_off(late_by, mishap, rounds):
    room = after_a_step(given(WEEKLY), late_by)
    assert (room.calendar.mishap, len(room.rounds)) == (mishap, rounds)
    assert room.calendar.next_at == EVENING + 7 * DAY


def test_a_match_that_cannot_resume_in_time_ends_with_the_rounds_that_it_has():
    room = after_a_step(after_a_step(after_a_step(given(WEEKLY))), MISSED_AFTER + 1)
    assert (room.calendar.mishap, room.match.length) == ("cut_short", 2)
    assert room.match.has_all_its_rounds
    assert after_a_step(room).calendar.mishap is None


def test_a_weekly_calendar_stops_once_nobody_has_played_for_several_weeks_in_a_row():
    room = given(WEEKLY)
    for played in [False, False, True, *[False] * (WEEKS_UNPLAYED - 1)]:
        room = after_a_match(room, played)
    room = room.after([ScheduledMatchMissed(due_at(room) + DAY, due_at(room))])
    room = after_a_match(room, played=False)
    assert (room.calendar.mishap, due_at(room)) == ("lapsed", None)


@pytest.mark.parametrize(("events", "seats"), [([WEEKLY], 60), ([], 61)])
def test_a_clubs_absent_members_keep_their_seats(events, seats):
    room = given(*events, *(MemberJoined(0, str(n)) for n in range(seats - 2)), seats=seats)
    assert decide.join(asks(EVE, room, at=DAY)) is Refusal.ROOM_FULL


def test_a_room_keeps_a_seat_for_each_of_its_players():
    host = asks(ANA, given(MemberJoined(0, EVE)))
    assert decide.configure(host, RoomChanges({"seats": 2})) is Refusal.TOO_FEW_SEATS
    assert decide.configure(host, RoomChanges({"seats": 3})) == [
        RoomOptionsSet(1, RoomOptions(seats=3))
    ]


def test_a_family_room_is_never_public():
    family, public = asks(ANA, given(family=True)), asks(ANA, given(public=True))
    assert decide.configure(family, RoomChanges({"public": True})) is Refusal.FAMILY_IS_PRIVATE
    assert decide.configure(public, RoomChanges({"family": True})) == [
        RoomOptionsSet(1, RoomOptions(family=True))
    ]


def test_a_co_host_does_what_the_host_does_except_to_the_other_hosts():
    room = given(MemberJoined(0, EVE), MemberJoined(0, "zoe"), CoHostSet(0, "zoe", True))
    co_host = asks(BOB, room.after(decide.promote(asks(ANA, room), BOB, host=True)))
    assert decide.start_refusal(co_host) is None
    assert co_host.room.leads_the_count(BOB)
    assert set_next(co_host, EVENING, weekly=True) == [MatchScheduled(1, EVENING, True)]
    assert not isinstance(decide.remove(co_host, EVE), Refusal)
    assert decide.remove(co_host, ANA) is Refusal.CREATOR_STAYS
    assert {
        decide.remove(co_host, "zoe"),
        *(decide.rename(co_host, host) for host in (ANA, BOB, "zoe")),
        decide.promote(co_host, EVE, host=True),
        decide.promote(co_host, "zoe", host=False),
        decide.configure(co_host, RoomChanges({"host_plays": False})),
    } == {Refusal.CREATOR_ALONE}


def test_a_co_host_may_step_down_and_does_so_by_leaving():
    room = given(CoHostSet(0, BOB, True))
    assert room.after(decide.promote(asks(BOB, room), BOB, host=False)).hosts == [ANA]
    assert room.after([MemberLeft(1, BOB), MemberJoined(2, BOB)]).hosts == [ANA]
    assert decide.promote(asks(ANA, room), ANA, host=False) is Refusal.CREATOR_STAYS
    assert decide.promote(asks(ANA, room), EVE, host=True) is Refusal.UNKNOWN_MEMBER


def test_nobody_stands_in_while_a_co_host_is_there():
    stays = {EVE: Stay(0, DAY), BOB: Stay(1, DAY)}
    room = given(MemberJoined(0, EVE))
    assert room.stand_in(stays, DAY) == EVE
    assert room.after([CoHostSet(0, BOB, True)]).stand_in(stays, DAY) is None


def test_co_hosts_are_few():
    others = [str(number) for number in range(MAX_CO_HOSTS)]
    room = given(*(MemberJoined(0, who) for who in others))
    room = room.after(CoHostSet(0, who, True) for who in others)
    assert decide.promote(asks(ANA, room), BOB, host=True) is Refusal.TOO_MANY_CO_HOSTS
