import pytest

from api.errors import ApiError
from api.limits import TokenBuckets


def spend_all(pace, player, now):
    for spent in range(1_000):
        try:
            pace.spend(player, now)
        except ApiError:
            return spent
    pytest.fail("no limit")


def test_a_burst_is_allowed_and_then_a_steady_rate_for_each_player():
    pace = TokenBuckets(per_second=20, burst=100)
    assert spend_all(pace, "ana", now=1e6) == 100
    assert spend_all(pace, "bob", now=1e6) == 100
    pace.forget_idle(now=1e6 + 1)
    assert spend_all(pace, "ana", now=1e6 + 1) == 20
    assert spend_all(pace, "ana", now=1e6 + 60) == 100
