import pytest

from domain.events import (
    MatchStarted,
    MemberJoined,
    MemberLeft,
    MemberRemoved,
    RoomLockSet,
    RoomOpened,
    RoomOptionsSet,
    RoomRoundRevealed,
    RoomRoundStarted,
    ScreenJoined,
)
from domain.match import Match
from domain.refusals import Refusal
from domain.room import decide
from domain.room.decide import Request, RoomChanges
from domain.room.state import HOSTS_BIG_SCREEN, Room, Stay
from domain.rules import RoomOptions
from domain.word_list import WordList
from tests.domain.given import ANA, BOB, EVE

FULL = [MemberJoined(0, str(n)) for n in range(58)]


def given(*events):
    return Room.of([RoomOpened(0, ANA, RoomOptions()), MemberJoined(0, BOB), *events])


def asks(by, room, at=1, stays=None):
    return Request(room, by, at, stays or {})


def test_a_locked_room_lets_its_members_back_in_and_nobody_else():
    room = given(RoomLockSet(0, True))
    assert decide.join(asks(BOB, room)) == []
    assert decide.join(asks(EVE, room)) is decide.watch(asks(EVE, room)) is Refusal.ROOM_LOCKED


def test_a_removed_player_stays_out_until_readmitted_even_to_a_locked_room():
    room = given(MemberRemoved(0, BOB), RoomLockSet(0, True))
    assert decide.join(asks(BOB, room)) is decide.watch(asks(BOB, room)) is Refusal.REMOVED
    later = room.after(decide.readmit(asks(ANA, room), BOB))
    assert (list(later.members), later.removed) == ([ANA, BOB], [])
    assert room.removed == [BOB]


def test_the_creator_stays_and_a_stranger_cannot_be_acted_on():
    host = asks(ANA, given())
    assert decide.remove(host, ANA) is decide.leave(host) is Refusal.CREATOR_STAYS
    for act in (decide.remove, decide.readmit, decide.rename):
        assert act(host, EVE) is Refusal.UNKNOWN_MEMBER


def test_only_the_host_changes_the_room_or_its_members():
    for act in (decide.remove, decide.readmit, decide.rename):
        assert act(asks(BOB, given()), BOB) is Refusal.NOT_THE_CREATOR
    assert decide.configure(asks(BOB, given()), RoomChanges({"size": 5})) is Refusal.NOT_THE_CREATOR


def test_options_that_are_not_named_stay_as_they_are():
    host = asks(ANA, given(RoomOptionsSet(0, RoomOptions(classic=True))))
    assert decide.configure(host, RoomChanges({"size": 5}, locked=True)) == [
        RoomOptionsSet(1, RoomOptions(size=5, classic=True)),
        RoomLockSet(1, True),
    ]
    assert decide.configure(host, RoomChanges({"classic": True}, locked=False)) == []


def test_a_room_seats_sixty():
    assert decide.join(asks(EVE, given(*FULL[1:]))) == [MemberJoined(1, EVE)]
    assert decide.join(asks(EVE, given(*FULL))) is Refusal.ROOM_FULL


def test_a_member_may_leave_and_come_back():
    room = given().after(decide.leave(asks(BOB, given())))
    assert (list(room.members), decide.leave(asks(BOB, room))) == ([ANA], [])
    assert decide.join(asks(BOB, room)) == [MemberJoined(1, BOB)]


def test_in_a_full_room_the_guest_away_the_longest_gives_up_their_seat():
    room = given(*FULL)
    stays = {member: Stay(0, 50_000) for member in room.members if member != ANA}
    stays |= {BOB: Stay(0, 20_000), "7": Stay(0, 25_000)}
    assert decide.join(asks(EVE, room, 50_000, stays)) is Refusal.ROOM_FULL
    assert decide.join(asks(EVE, room, 60_000, stays)) == [
        MemberLeft(60_000, BOB),
        MemberJoined(60_000, EVE),
    ]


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
    assert decide.start_refusal(asks(EVE, room, 40_001, stays)) is None
    assert decide.start_refusal(asks(BOB, room, 40_001, stays)) is Refusal.NOT_THE_CREATOR


def test_the_stand_in_may_unlock_the_room_and_change_nothing_else():
    stand_in = asks(BOB, given(RoomLockSet(0, True)), 40_000, {BOB: Stay(0, 40_000)})
    assert decide.configure(stand_in, RoomChanges(locked=False)) == [RoomLockSet(40_000, False)]
    for changes in (RoomChanges(locked=True), RoomChanges({"size": 5}, locked=False)):
        assert decide.configure(stand_in, changes) is Refusal.NOT_THE_CREATOR


def test_the_stand_in_neither_gives_a_list_nor_starts_a_match():
    stand_in = asks(BOB, given(*played("a")), 40_000, {BOB: Stay(0, 40_000)})
    assert decide.start_refusal(stand_in) is None
    assert decide.next_order(stand_in, WordList(("chat",))) is Refusal.NOT_THE_CREATOR
    assert decide.new_match(stand_in) is Refusal.NOT_THE_CREATOR


def test_nobody_stands_in_for_a_host_who_does_not_play():
    room = given(RoomOptionsSet(0, RoomOptions(host_plays=False)), RoomLockSet(0, True))
    pupil = asks(BOB, room, 40_000, {BOB: Stay(0, 40_000)})
    assert room.attendance(pupil.stays, pupil.at).stand_in is None
    assert decide.start_refusal(pupil) is Refusal.NOT_THE_CREATOR
    assert decide.configure(pupil, RoomChanges(locked=False)) is Refusal.NOT_THE_CREATOR


def test_one_round_runs_at_a_time():
    room = given(RoomRoundStarted(0, "first", ends_at=90))
    assert decide.start_refusal(asks(ANA, room, 89)) is Refusal.ROUND_RUNNING
    assert decide.start_refusal(asks(ANA, room, 90)) is None


@pytest.mark.parametrize(
    ("now", "screen_seen_at", "later", "revealing"),
    [
        (89, 89, [], False),
        (90, 90, [], True),
        (10_000, 90, [], False),
        (100, 100, [RoomRoundRevealed(99, "first")], False),
        (100, 100, [MatchStarted(99)], False),
        (400_000, 400_000, [], False),
    ],
)
def test_a_count_is_being_revealed_until_the_big_screen_ends_it_or_goes(
    now, screen_seen_at, later, revealing
):
    room = given(RoomRoundStarted(0, "first", ends_at=90), *later)
    assert room.attendance({HOSTS_BIG_SCREEN: Stay(0, screen_seen_at)}, now).revealing is revealing


def test_only_the_host_ends_the_reveal_and_only_that_of_the_latest_round():
    room = given(RoomRoundStarted(0, "first", ends_at=90))
    assert decide.mark_revealed(asks(EVE, room, 90), "first") is Refusal.UNKNOWN_MEMBER
    assert decide.mark_revealed(asks(ANA, room, 89), "first") is Refusal.ROUND_RUNNING
    assert decide.mark_revealed(asks(ANA, room, 90), "other") == []
    assert decide.mark_revealed(asks(BOB, room, 90), "first") == []
    assert decide.mark_revealed(asks(ANA, room, 90), "first") == [RoomRoundRevealed(90, "first")]


def test_another_browsers_screen_leads_the_count_only_while_the_host_trusts_it():
    def leads(room, screen):
        stays = dict.fromkeys(room.present_as(screen, is_big_screen=True), Stay(0, 90))
        ends_it = decide.mark_revealed(asks(screen, room, 90), "first") != []
        assert room.attendance(stays, 90).revealing is ends_it
        return ends_it

    room = given(RoomRoundStarted(0, "first", ends_at=90))
    for screen in (BOB, EVE):
        room = room.after(decide.watch(asks(screen, room)))
    assert room.screen_numbers == {BOB: 1, EVE: 2}
    assert [leads(room, each) for each in (ANA, BOB, EVE)] == [True, False, False]
    assert decide.trust_screen(asks(BOB, room), BOB, True) is Refusal.NOT_THE_CREATOR
    assert decide.trust_screen(asks(ANA, room), "stranger", True) is Refusal.UNKNOWN_MEMBER

    room = room.after(decide.trust_screen(asks(ANA, room), EVE, True))
    assert [leads(room, each) for each in (ANA, BOB, EVE)] == [True, False, True]
    assert not leads(room.after(decide.trust_screen(asks(ANA, room), EVE, False)), EVE)
    assert not leads(room.after([MemberLeft(1, EVE), ScreenJoined(2, EVE)]), EVE)


def test_the_host_may_remove_someone_who_has_left_or_who_only_watches():
    room = given(MemberLeft(0, BOB), ScreenJoined(0, EVE))
    for who in (BOB, EVE):
        later = room.after(decide.remove(asks(ANA, room), who))
        assert decide.watch(asks(who, later)) is Refusal.REMOVED


def test_a_screen_that_is_away_gives_its_place_to_another():
    room = given(*(ScreenJoined(n, f"screen {n}") for n in range(10)))
    assert decide.watch(asks(EVE, room, 30_000)) is Refusal.ROOM_FULL
    assert decide.watch(asks(EVE, room, 40_000)) == [
        MemberLeft(40_000, "screen 0"),
        ScreenJoined(40_000, EVE),
    ]


def played(*round_ids):
    return [RoomRoundStarted(0, round_id, ends_at=1) for round_id in round_ids]


def test_a_match_ends_with_its_last_round_and_a_new_one_keeps_it():
    room = given(RoomOptionsSet(0, RoomOptions(rounds=2)), *played("a"))
    assert decide.start_refusal(asks(ANA, room)) is None
    room = room.after(played("b"))
    assert decide.start_refusal(asks(ANA, room)) is Refusal.MATCH_OVER
    assert decide.new_match(asks(BOB, room)) is Refusal.NOT_THE_CREATOR
    assert decide.new_match(asks(ANA, room, at=0)) is Refusal.ROUND_RUNNING

    room = room.after(decide.new_match(asks(ANA, room)))
    assert (decide.start_refusal(asks(ANA, room)), decide.new_match(asks(ANA, room))) == (None, [])
    rounds = {number: match.round_ids for number, match in room.matches_open_to(BOB).items()}
    assert rounds == {1: ("a", "b"), 2: ()}


def test_a_match_under_way_may_be_lengthened_but_not_cut_below_what_was_played():
    room = given(RoomOptionsSet(0, RoomOptions(rounds=2)), *played("a", "b"))
    host = asks(ANA, room, at=0)
    assert decide.configure(host, RoomChanges({"rounds": 1})) is Refusal.TOO_FEW_ROUNDS
    assert room.after(decide.configure(host, RoomChanges({"rounds": 3}))).match.length == 3


@pytest.mark.parametrize(
    "change",
    [
        lambda host: decide.remove(host, BOB),
        lambda host: decide.readmit(host, EVE),
        lambda host: decide.configure(host, RoomChanges({"host_plays": False})),
        lambda host: decide.configure(host, RoomChanges({"rounds": None})),
        lambda host: decide.configure(host, RoomChanges({"rounds": 1})),
        lambda host: decide.configure(host, RoomChanges({"rounds": 3})),
    ],
)
def test_nothing_that_the_host_does_changes_a_match_that_has_ended(change):
    two_rounds = RoomOptionsSet(0, RoomOptions(rounds=2))
    room = given(two_rounds, MemberJoined(0, EVE), *played("a", "b"), MemberRemoved(0, EVE))
    ended = Match(("a", "b"), 2, unranked={EVE})
    room = room.after(change(asks(ANA, room)))
    assert (room.match, decide.start_refusal(asks(ANA, room))) == (ended, Refusal.MATCH_OVER)

    room = room.after(decide.new_match(asks(ANA, room)))
    assert room.matches_open_to(BOB)[1] == ended._replace(is_past=True)
    assert room.match.length == room.options.rounds


def test_a_match_to_which_release_0_2_added_a_round_after_its_end_keeps_that_round():
    one, two = (RoomOptionsSet(at, RoomOptions(rounds=at)) for at in (1, 2))
    room = given(one, *played("a"), two, RoomRoundStarted(3, "b", ends_at=4), MemberRemoved(5, BOB))
    assert room.match == Match(("a", "b"), 2)


def test_whoever_was_in_a_match_reads_it_after_leaving_and_no_other():
    late = MemberJoined(0, EVE), MemberJoined(0, "removed"), MemberRemoved(0, "removed")
    gone = MemberLeft(1, BOB), MemberLeft(1, EVE), MemberJoined(1, "idle"), MemberLeft(1, "idle")
    room = given(*played("a"), *late, *gone, MatchStarted(2), *played("b"))
    readable = [list(room.matches_open_to(who)) for who in (ANA, BOB, EVE, "removed", "idle")]
    assert readable == [[1, 2], [1], [1], [], []]


def test_a_host_who_does_not_play_takes_no_seat():
    room = given(RoomOptionsSet(0, RoomOptions(host_plays=False)), *FULL)
    assert ANA not in room.players
    room = room.after(decide.join(asks(EVE, room)))
    assert len(room.players) == 60
    assert decide.configure(asks(ANA, room), RoomChanges({"host_plays": True})) is Refusal.ROOM_FULL


def test_a_removal_changes_no_match_that_is_past():
    room = given(*played("a"), MatchStarted(1), MemberRemoved(2, BOB))
    assert (room.past_matches[0].match.unranked, room.match.unranked) == (set(), {BOB})
