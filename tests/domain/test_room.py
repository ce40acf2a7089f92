from domain import room as rules
from domain.events import (
    MemberJoined,
    MemberRemoved,
    RoomLockSet,
    RoomOpened,
    RoomOptionsSet,
    RoomRoundStarted,
)
from domain.refusals import Refusal
from domain.room import Room, RoomChanges, Stay
from domain.rules import RoomOptions
from tests.domain.given import ANA, BOB, EVE


def given(*events):
    return Room.of([RoomOpened(0, ANA, RoomOptions()), MemberJoined(0, BOB), *events])


def test_a_locked_room_lets_its_members_back_in_and_nobody_else():
    room = given(RoomLockSet(0, True))
    assert rules.join(room, BOB, 1) == []
    assert rules.join(room, EVE, 1) is rules.watch(room, EVE, 1) is Refusal.ROOM_LOCKED


def test_a_removed_player_stays_out_until_readmitted_even_to_a_locked_room():
    room = given(MemberRemoved(0, BOB), RoomLockSet(0, True))
    assert rules.join(room, BOB, 1) is rules.watch(room, BOB, 1) is Refusal.REMOVED
    [back] = rules.readmit(room, ANA, BOB, 1)
    room.evolve(back)
    assert (room.members, room.removed) == ([ANA, BOB], [])


def test_the_creator_stays_and_a_stranger_cannot_be_acted_on():
    assert rules.remove(given(), ANA, ANA, 1) is Refusal.CREATOR_STAYS
    for act in (rules.remove, rules.readmit, rules.rename):
        assert act(given(), ANA, EVE, 1) is Refusal.UNKNOWN_MEMBER


def test_only_the_host_changes_the_room_or_its_members():
    for act in (rules.remove, rules.readmit, rules.rename):
        assert act(given(), BOB, BOB, 1) is Refusal.NOT_THE_CREATOR
    assert rules.configure(given(), BOB, RoomChanges(size=5), 1) is Refusal.NOT_THE_CREATOR


def test_options_that_are_not_named_stay_as_they_are():
    room = given(RoomOptionsSet(0, RoomOptions(classic=True)))
    assert rules.configure(room, ANA, RoomChanges(size=5, locked=True), 1) == [
        RoomOptionsSet(1, RoomOptions(size=5, classic=True)),
        RoomLockSet(1, True),
    ]
    assert rules.configure(room, ANA, RoomChanges(classic=True, locked=False), 1) == []


def test_a_room_seats_sixty():
    others = [MemberJoined(0, str(n)) for n in range(58)]
    assert rules.join(given(*others[1:]), EVE, 1) == [MemberJoined(1, EVE)]
    assert rules.join(given(*others), EVE, 1) is Refusal.ROOM_FULL


def test_the_longest_present_player_stands_in_after_thirty_seconds():
    room = given(MemberJoined(0, EVE), MemberJoined(0, "gone"))
    stays = {
        ANA: Stay(0, 10_000),
        BOB: Stay(9, 40_000),
        EVE: Stay(5, 40_000),
        "gone": Stay(1, 20_000),
    }
    assert room.stand_in(stays, now=40_000) is None
    assert room.stand_in(stays, now=40_001) == EVE
    assert rules.start_refusal(room, EVE, stays, 40_001) is None
    assert rules.start_refusal(room, BOB, stays, 40_001) is Refusal.NOT_THE_CREATOR


def test_one_round_runs_at_a_time():
    room = given(RoomRoundStarted(0, "first", ends_at=90))
    assert rules.start_refusal(room, ANA, {}, now=89) is Refusal.ROUND_RUNNING
    assert rules.start_refusal(room, ANA, {}, now=90) is None
