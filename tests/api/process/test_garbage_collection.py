import gc
import weakref

import pytest

from api.process.garbage_collection import GarbageCollector
from domain.events import ArenaRoundStarted

MINUTE = 60_000
ENDLESS = ArenaRoundStarted(at=0, round_id="endless", ends_at=1_000 * MINUTE)


class Knot:
    def __init__(self):
        self.itself = self


@pytest.fixture
def collector():
    yield GarbageCollector(now=0)
    gc.unfreeze()
    gc.enable()


def old_garbage(collector):
    knot = Knot()
    collector.collect(ENDLESS, now=1)
    return weakref.ref(knot)


def test_young_garbage_goes_even_during_a_round(collector):
    knot = weakref.ref(Knot())
    collector.collect(ENDLESS, now=1)
    assert knot() is None


def test_old_garbage_waits_for_a_quiet_arena(collector):
    knot = old_garbage(collector)
    collector.collect(ENDLESS, now=10 * MINUTE)
    assert knot()
    collector.collect(None, now=10 * MINUTE)
    assert knot() is None


def test_old_garbage_does_not_wait_for_ever(collector):
    knot = old_garbage(collector)
    collector.collect(ENDLESS, now=30 * MINUTE)
    assert knot() is None
