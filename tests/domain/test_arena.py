from domain.arena import is_due, is_quiet, schedule
from domain.events import ArenaRoundScheduled, ArenaRoundStarted

ROUND = ArenaRoundStarted(at=0, round_id="first", ends_at=90_000)
BREAK = 25_000


def test_nothing_is_scheduled_during_a_round():
    assert schedule(ROUND, 89_999, BREAK) is None
    assert not is_due(ROUND, 10**9)


def test_players_who_stayed_to_the_end_get_a_break_counted_from_the_deadline():
    scheduled = schedule(ROUND, 90_100, BREAK)
    assert scheduled == ArenaRoundScheduled(90_100, starts_at=115_000, after_round_id="first")
    assert schedule(scheduled, 100_000, BREAK) is None
    assert [is_due(scheduled, now) for now in (114_999, 115_000)] == [False, True]


def test_the_first_visitor_of_a_resting_arena_does_not_wait():
    for latest in (None, ROUND):
        assert is_due(schedule(latest, 95_000, BREAK), 95_000)


def test_the_arena_is_quiet_at_rest_and_in_the_middle_of_a_break():
    scheduled = schedule(ROUND, 90_000, BREAK)
    assert is_quiet(None, 0)
    assert [is_quiet(ROUND, now) for now in (1, 94_999, 95_000)] == [False, False, True]
    moments = 94_999, 95_000, 110_000, 110_001
    assert [is_quiet(scheduled, now) for now in moments] == [False, True, True, False]
