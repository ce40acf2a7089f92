import pytest

from domain.service import Span, was_interrupted

THROUGHOUT = Span(-60, 90, attended=True)


def interrupted(*spans):
    """A round from 0 to 90, and spans, in seconds."""
    in_ms = [Span(since * 1_000, until * 1_000, attended) for since, until, attended in spans]
    return was_interrupted(0, 90_000, in_ms)


@pytest.mark.parametrize("attended", [True, False])
def test_a_lone_process_may_be_away_for_five_seconds_of_the_round_and_no_more(attended):
    def away(since, until):
        return interrupted(Span(-60, since, attended), Span(until, 999, attended))

    assert not any([away(20, 25), away(-30, 5), away(85, 200), away(-30, -1), away(91, 200)])
    assert all([away(20, 25.1), away(-30, 5.1), away(84.9, 200), away(1, 200)])


def test_a_round_that_no_process_served_is_interrupted():
    assert interrupted()


def test_a_process_that_falls_silent_on_its_players_interrupts_the_round():
    assert interrupted(THROUGHOUT, Span(-60, 20, attended=True))
    assert interrupted(THROUGHOUT, Span(-60, 20, attended=True), Span(26, 90, attended=True))
    assert interrupted(THROUGHOUT, Span(-60, -0.4, attended=True))


def test_one_that_had_nobody_or_is_replaced_in_time_or_died_long_before_does_not():
    assert not interrupted(THROUGHOUT, Span(-60, 20, attended=False))
    assert not interrupted(THROUGHOUT, Span(-60, 20, attended=True), Span(23, 90, attended=False))
    assert not interrupted(THROUGHOUT, Span(-60, -20, attended=True))
