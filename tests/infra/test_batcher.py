import pytest

from api.errors import ApiError
from domain.round.decide import Submit
from infra.commands import batcher as module
from infra.commands.batcher import Batcher
from tests.support.game import open_game, start_round


@pytest.fixture
def game(tmp_path, database_url):
    with open_game(tmp_path, database_url) as game:
        yield game


def put_all(game, batcher, round_id, words):
    outcomes = {}
    for word in words:
        submission = Submit(game.clock.now(), "ana", ascii(word), word)
        batcher.put(
            round_id,
            submission,
            lambda round_: round_.sheets["ana"].score,
            lambda o, w=word: outcomes.update({w: o}),
        )
    return outcomes


def test_a_word_that_cannot_be_stored_fails_alone(game):
    round_id, batcher = start_round(game, "LUNE/FRAC/ETNO/ESCE"), Batcher(game.store, game.rounds)
    outcomes = put_all(game, batcher, round_id, ["lune", "\ud800", "franc", "\0"])
    assert outcomes == {}
    batcher.commit_next()
    assert outcomes.pop("\ud800").problem.code == "internal"
    assert outcomes == {"lune": 1, "franc": 3, "\0": 3}
    assert len(game.rounds.load(round_id).sheets["ana"].answers) == 3


def test_overload_is_told_at_once_and_the_queue_stops_growing(game, monkeypatch):
    monkeypatch.setattr(module, "MAX_WAITING", 2)
    round_id, batcher = start_round(game), Batcher(game.store, game.rounds)
    outcomes = put_all(game, batcher, round_id, ["a", "b", "c"])
    assert (list(outcomes), outcomes["c"].problem.code) == (["c"], "busy")
    batcher.commit_next()
    batcher.drain()
    assert (outcomes["a"], outcomes["b"]) == (0, 0)
    with pytest.raises(ApiError, match="unavailable"):
        batcher.require_capacity()
