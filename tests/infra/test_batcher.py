from itertools import count, islice

import pytest

from api.errors import explain
from domain.refusals import Refusal
from domain.round.decide import Submit
from infra.commands import batcher as module
from infra.commands.batcher import Batcher
from infra.commands.settlement import settle_round
from infra.runtime import turns
from infra.store.rounds import load_round
from tests.support.store import play, start_round


def put_all(store, batcher, round_id, words):
    outcomes = {}
    for word in words:
        submission = Submit(store.clock.now(), "ana", submission_id=word, word=word)
        batcher.put(
            round_id,
            submission,
            lambda round_: round_.sheets["ana"].score,
            lambda o, w=word: outcomes.update({w: o}),
        )
    return outcomes


def test_a_word_that_cannot_be_stored_fails_alone(store):
    round_id, batcher = start_round(store, "LUNE/FRAC/ETNO/ESCE"), Batcher(store)
    outcomes = put_all(store, batcher, round_id, ["lune", "\ud800", "franc", "\0"])
    assert outcomes == {}
    assert batcher.holds_words()
    batcher.commit_next()
    assert not batcher.holds_words()
    assert explain(outcomes.pop("\ud800")).problem.code == "internal"
    assert outcomes == {"lune": 1, "franc": 3, "\0": 3}
    assert len(load_round(store, round_id).sheets["ana"].answers) == 3


def test_overload_is_told_at_once_and_the_queue_stops_growing(store, monkeypatch):
    monkeypatch.setattr(module, "MAX_WAITING", 2)
    round_id, batcher = start_round(store), Batcher(store)
    outcomes = put_all(store, batcher, round_id, ["a", "b", "c"])
    assert (list(outcomes), explain(outcomes["c"]).problem.code) == (["c"], "busy")
    batcher.commit_next()
    batcher.drain()
    assert (outcomes["a"], outcomes["b"]) == (0, 0)
    assert explain(batcher.overload()).problem.code == "unavailable"


class Stopwatch:
    """Time passes in pauses, and by `step` at each reading."""

    def __init__(self):
        self.now, self.step, self.pauses = 0.0, 0.0, []

    def monotonic(self):
        self.now += self.step
        return self.now

    def sleep(self, seconds):
        self.now += seconds
        self.pauses.append(round(seconds * 1_000))


@pytest.fixture
def stopwatch(monkeypatch):
    monkeypatch.setattr(module, "time", stopwatch := Stopwatch())
    monkeypatch.setattr(turns, "time", stopwatch)
    return stopwatch


def commit_in_batches(store, sizes):
    round_id, batcher, words = start_round(store), Batcher(store), map(str, count())
    for size in sizes:
        put_all(store, batcher, round_id, islice(words, size))
        batcher.commit_next()


def test_a_few_words_that_come_together_are_not_taken_for_a_crowd(store, stopwatch):
    commit_in_batches(store, [1, 30, 30, 1])
    assert stopwatch.pauses == [10] * 4


def test_batches_gather_for_longer_while_a_crowd_plays(store, stopwatch):
    commit_in_batches(store, [50, 50, 50, 1, 1, 1])
    assert stopwatch.pauses == [10, 10, 35, 35, 10, 10]


def test_no_pause_follows_a_full_batch(store, stopwatch, monkeypatch):
    monkeypatch.setattr(module, "MAX_BATCH", 3)
    commit_in_batches(store, [4, 0])
    assert stopwatch.pauses == [0, 10]


def test_a_late_word_pauses_now_and_then_while_its_round_loads_and_one_in_time_never_does(
    store, stopwatch
):
    running, settled = start_round(store), start_round(store)
    play(store, settled, {who: ["mot"] * 200 for who in ("ana", "bob", "eve")})
    settle_round(store, settled)
    stopwatch.step = 0.000_007  # Over 600 events, that is one slice and a part of the next.
    put_all(store, Batcher(store), running, ["lune"])
    assert not stopwatch.pauses
    put_all(store, Batcher(store), settled, ["lune"])
    assert stopwatch.pauses == [10, 10]


def test_a_stranger_to_a_settled_round_is_refused_without_loading_it(store, monkeypatch):
    round_id = start_round(store)
    play(store, round_id, {"ana": ["mot"]})
    settle_round(store, round_id)
    monkeypatch.delattr(module, "PartialRound")
    assert Batcher(store).call(round_id, Submit(0, "bob", "1", "mot"), str) is Refusal.ROUND_OVER
