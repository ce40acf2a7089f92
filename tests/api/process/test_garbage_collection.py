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
    collector.collect(ENDLESS, now=1, words_stored=0)
    return weakref.ref(knot)


def test_young_garbage_goes_even_during_a_round(collector):
    knot = weakref.ref(Knot())
    collector.collect(ENDLESS, now=1, words_stored=0)
    assert knot() is None


def test_old_garbage_waits_for_a_quiet_arena(collector):
    knot = old_garbage(collector)
    collector.collect(ENDLESS, now=10 * MINUTE, words_stored=0)
    assert knot()
    collector.collect(None, now=10 * MINUTE, words_stored=0)
    assert knot() is None


def test_old_garbage_does_not_wait_for_ever(collector):
    knot = old_garbage(collector)
    collector.collect(ENDLESS, now=30 * MINUTE, words_stored=0)
    assert knot() is None


def test_in_a_flood_of_words_the_young_wait_for_the_next_full_pass(collector):
    gc.collect()
    knot = weakref.ref(Knot())
    collector.collect(ENDLESS, now=1, words_stored=700)
    assert knot()
    collector.collect(None, now=10 * MINUTE, words_stored=700)
    assert knot() is None


def test_a_flood_of_words_does_not_shelter_a_flood_of_garbage(collector):
    knots = [weakref.ref(Knot()) for _ in range(6_000)]
    collector.collect(ENDLESS, now=1, words_stored=700)
    assert not any(knot() for knot in knots)
