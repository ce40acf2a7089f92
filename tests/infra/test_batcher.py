from api.errors import explain
from domain.refusals import Refusal
from domain.round.decide import Submit
from infra.commands import batcher as module
from infra.commands.batcher import Batcher
from infra.commands.settlement import settle_round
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


def test_a_late_word_pauses_at_each_page_of_its_round_and_one_in_time_never_does(
    store, monkeypatch
):
    running, settled, pauses = start_round(store), start_round(store), []
    play(store, settled, {who: ["mot"] * 200 for who in ("ana", "bob", "eve")})
    settle_round(store, settled)
    monkeypatch.setattr(module.time, "sleep", pauses.append)
    put_all(store, Batcher(store), running, ["lune"])
    assert not pauses
    put_all(store, Batcher(store), settled, ["lune"])
    assert len(pauses) == 2


def test_a_stranger_to_a_settled_round_is_refused_without_loading_it(store, monkeypatch):
    round_id = start_round(store)
    play(store, round_id, {"ana": ["mot"]})
    settle_round(store, round_id)
    monkeypatch.delattr(module, "PartialRound")
    assert Batcher(store).call(round_id, Submit(0, "bob", "1", "mot"), str) is Refusal.ROUND_OVER
