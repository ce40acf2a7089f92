"""Web processes share a round, and each reads the words of its own players alone."""

from random import Random

import pytest
from sqlalchemy import select

from domain.events import RoundClosed
from domain.round.decide import Close, Join, Submit
from domain.round.standings import Standings
from infra.commands.settlement import settle_round
from infra.names import ROUND_PREFIX
from infra.projections.verify import round_differences
from infra.store import codec
from infra.store.outlines import skim
from infra.store.tables import outlines
from tests.support.app import EagerBatcher
from tests.support.store import command, counted, start_round, words_of

GRID = "LUNE/FRAC/ETNO/ESCE"


@pytest.fixture(autouse=True)
def _no_pause_between_batches(monkeypatch):
    monkeypatch.setattr("infra.commands.batcher.PACE_SECONDS", 0)


def score_after(batcher, round_id, player, submission_id, word, at):
    submission = Submit(at, player, submission_id, word)
    return batcher.call(round_id, submission, lambda round_: round_.sheets[player].score)


def test_a_process_decodes_a_player_s_words_only_once_that_player_comes_to_it(store, monkeypatch):
    round_id, now = start_round(store, GRID), store.clock.now()
    first, second = EagerBatcher(store), EagerBatcher(store)
    score_after(second, round_id, "bob", "1", "lune", now)
    score_after(first, round_id, "ana", "1", "franc", now)
    decoded, decode = [], codec.decode
    monkeypatch.setattr(codec, "decode", lambda *row: decoded.append(row[0]) or decode(*row))

    assert score_after(second, round_id, "bob", "2", "franc", now) == 3
    assert decoded == []
    assert score_after(second, round_id, "ana", "2", "franc", now) == 2
    assert decoded == ["PlayerJoined", "WordAccepted"]


def test_players_who_hop_between_processes_are_judged_as_by_one(store):
    round_id, now, rng = start_round(store, GRID), store.clock.now(), Random(0)
    processes, words = [EagerBatcher(store) for _ in range(3)], words_of({"grid": GRID})[:12]
    scores = {}
    for _ in range(150):
        # Ids repeat, as when a word is sent again.
        player, number = rng.choice(["ana", "bob", "eve"]), rng.randrange(40)
        sent = player, str(number), [*words, "zzz"][number % 13]
        if rng.random() < 0.15:
            command(store, round_id, Submit(now, *sent))  # This leaves no outline.
        else:
            score_after(rng.choice(processes), round_id, *sent, now)
    for player in ("ana", "bob", "eve"):
        scores[player] = score_after(processes[0], round_id, player, "last", "zzz", now)
    processes[1].post(round_id, Close(now))
    assert score_after(processes[2], round_id, "ana", "late", "lune", now) == scores["ana"]

    settle_round(store, round_id, holds_runs=False)
    assert {each.player_id: each.score for each in counted(store, round_id)} == scores
    assert list(round_differences(store, round_id)) == []
    assert store.rows(select(outlines)) == []


def test_from_any_version_skimming_gives_the_standings_that_the_events_do(store):
    round_id, now, batcher = start_round(store, GRID), store.clock.now(), EagerBatcher(store)
    batcher.post(round_id, Join(now, "eve"))
    batcher.post(round_id, Submit(now, "ana", "1", "lune"))
    command(store, round_id, Submit(now, "bob", "1", "franc"))
    for number, word in enumerate(["zzz", "franc"]):
        batcher.post(round_id, Submit(now, "ana", f"2{number}", word))
    batcher.post(round_id, Close(now))
    events = store.read(ROUND_PREFIX + round_id)

    def standings_after(read_whole):
        standings = Standings()
        for each in [*events[:read_whole], *skim(store, round_id, read_whole, len(events))]:
            if isinstance(each, list):
                for player_id, _, points in each:
                    standings.add(player_id, points)
            else:
                standings.evolve(each)
        return standings

    assert all(standings_after(n) == standings_after(len(events)) for n in range(len(events)))
    assert standings_after(0).top(3) == [("ana", 1, 3), ("bob", 2, 2), ("eve", 3, 0)]
    *_, last_word, close = skim(store, round_id, 0, len(events))
    assert (last_word, close) == ([["ana", "21", 2]], RoundClosed(now))
