from types import SimpleNamespace

import pytest

from domain.days import DAY
from infra.ops.disk import disk_of, note_free_room
from tests.support.store import open_store

GIB = 2**30


@pytest.fixture
def disk(monkeypatch):
    usage = SimpleNamespace(free=30 * GIB, total=40 * GIB)
    monkeypatch.setattr("shutil.disk_usage", lambda _: usage)
    return usage


def test_the_days_left_follow_the_last_weeks_pace(tmp_path, disk):
    with open_store(tmp_path) as store:

        def after(days, gib_a_day):
            for _ in range(days):
                note_free_room(store)
                store.clock.advance(DAY)
                disk.free -= int(gib_a_day * GIB)
            return disk_of(store)

        assert after(0, 0).days_left is None
        assert after(10, 0).days_left is None
        slow = after(8, 0.25)
        assert (slow.days_left, slow.is_filling) == (112, False)
        fast = after(8, 2)
        assert (str(fast), fast.is_filling) == ("12.0 GiB, or 6 days at the present pace", True)
