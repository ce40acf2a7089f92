from api.sockets.channels.broadcast_schedule import BroadcastSchedule


def schedule_of(crowd):
    schedule = BroadcastSchedule(now=0)
    for watcher in range(crowd):
        schedule.add(watcher)
    return schedule


def test_a_crowd_is_served_in_even_shares_and_nobody_twice_in_a_lap():
    schedule = schedule_of(3_600)
    shares = [
        schedule.serve(version=turn, most=schedule.share(now=100 * turn)) for turn in range(1, 13)
    ]
    assert {len(share) for share in shares} == {300}
    assert [watcher for share in shares for watcher in share] == list(range(3_600))


def test_a_larger_crowd_takes_longer_to_go_round():
    served_in_a_turn = [schedule_of(crowd).share(now=100) for crowd in (5_250, 7_000, 21_000)]
    assert served_in_a_turn == [350, 350, 350]


def test_a_process_that_is_late_does_not_make_up_for_it():
    assert schedule_of(7_000).share(now=1_000) == schedule_of(7_000).share(now=150) == 525


def test_a_few_are_all_served_within_two_turns():
    schedule = schedule_of(3)
    assert [schedule.serve(1, schedule.share(now)) for now in (100, 200, 300)] == [[0, 1], [2], []]


def test_the_last_leaderboard_goes_to_all_who_are_there_and_lack_it():
    schedule = schedule_of(4)
    schedule.serve(7, most=1)
    schedule.remove(2)
    assert schedule.serve(7) == [1, 3]
