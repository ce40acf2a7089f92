from dataclasses import astuple, replace

from hypothesis import given as for_any

from domain.events import PlayerRemoved, RoundClosed, WordAccepted
from domain.round.decide import Remove
from domain.round.settlement import revise, settle
from domain.round.standings import Standings
from domain.round.verify import verify_round
from tests.domain.given import ANA, BOB, EVE, closes, given, history, joined, says, started
from tests.domain.strategies import closed_rounds


def table(round_):
    return [(each.player_id, each.rank, each.score) for each in settle(round_, 0).results]


def test_a_word_found_by_two_players_counts_for_each():
    round_ = given(started(), says(ANA, "lune"), says(BOB, "lune"), says(BOB, "franc"))
    assert table(round_) == [(BOB, 1, 3), (ANA, 2, 1)]


def test_a_word_found_by_two_players_is_cancelled_under_the_classic_rule():
    round_ = given(started(classic=True), says(ANA, "lune"), says(BOB, "lune"), says(BOB, "franc"))
    assert table(round_) == [(BOB, 1, 2), (ANA, 2, 0)]
    assert settle(round_, 0).cancelled == ("LUNE",)


def test_equal_totals_share_a_rank_listed_by_who_got_there_first():
    steps = joined(EVE), says(ANA, "rat"), says(BOB, "franc"), says(ANA, "lune"), says(BOB, "zzz")
    assert table(given(started(), *steps)) == [(BOB, 1, 2), (ANA, 1, 2), (EVE, 3, 0)]


def test_a_cancelled_word_does_not_decide_who_got_there_first():
    steps = says(ANA, "rat"), says(BOB, "ete"), says(EVE, "lune"), says(ANA, "lune")
    assert table(given(started(classic=True), *steps))[:2] == [(ANA, 1, 1), (BOB, 1, 1)]


@for_any(closed_rounds())
def test_the_count_holds_the_accepted_words_and_no_other(steps):
    accepted = [(e.player_id, e.key) for e in history(*steps) if isinstance(e, WordAccepted)]
    counted = [(r.player_id, key) for r in settle(given(*steps), 0).results for key in r.keys]
    assert sorted(counted) == sorted(accepted) == sorted(set(accepted))


@for_any(closed_rounds())
def test_live_standings_end_on_the_count_that_ignores_the_classic_rule(steps):
    standings = Standings()
    for event in history(*steps):
        standings.evolve(event)
    live = [(each.player_id, each.rank, each.score) for each in standings.top(10)]
    assert live == table(given(started(classic=False), *steps[1:]))
    for _, rank, score in live:
        assert rank == 1 + sum(n for above, n in standings.players_by_score() if above > score)


@for_any(closed_rounds())
def test_an_honest_round_passes_its_audit(steps):
    start, *events = history(*steps, settle(given(*steps), 0))
    assert list(verify_round(given(start), events)) == []


def test_an_audit_names_each_departure_from_the_rules():
    steps = started(), says(ANA, "lune"), closes()
    start, join, word, close = history(*steps)
    settled = settle(given(*steps), 0)
    inflated = replace(settled, results=(replace(settled.results[0], score=9),))

    def first(*events):
        return next(verify_round(given(start), events))

    assert first(join, replace(word, points=9)).startswith("event 3 (WordAccepted)")
    assert first(join, close, word).startswith("event 4 (WordAccepted)")
    assert first(word).startswith("event 2 (WordAccepted)")
    assert first(close, RoundClosed(0)).startswith("event 3 (RoundClosed)")
    assert "score=9" in first(join, word, close, inflated)
    assert "a round that is settled" in first(join, word, close, settled, settled)
    assert "a round that is running" in first(join, word, settled)


SHARED = (
    started("room", classic=True),
    joined(ANA),
    joined(BOB),
    says(ANA, "lune"),
    says(BOB, "lune"),
)


def test_a_removed_guest_drops_out_of_the_count_and_cancels_no_word():
    assert table(given(*SHARED, Remove(2, BOB))) == [(ANA, 1, 1)]
    standings = Standings()
    for event in history(*SHARED, Remove(2, BOB)):
        standings.evolve(event)
    assert list(standings.totals) == [ANA]
    standings.evolve(joined(BOB))
    assert standings.totals[BOB].score == 1


def test_a_guest_who_is_let_back_in_counts_again():
    assert table(given(*SHARED, Remove(2, BOB), joined(BOB))) == [(ANA, 1, 0), (BOB, 1, 0)]


def test_a_removal_stored_by_the_first_release_still_counts_as_it_did():
    assert table(given(*SHARED, PlayerRemoved(2, BOB, forfeits=False))) == [
        (ANA, 1, 0),
        (BOB, 1, 0),
    ]


def test_the_count_records_who_sent_no_word_at_all():
    round_ = given(started(), joined(EVE), says(ANA, "lune"), says(BOB, "zzz"))
    assert settle(round_, 0).silent == (EVE,)


def test_a_late_word_does_not_change_who_was_silent():
    round_ = given(started(), joined(EVE), says(ANA, "lune"), closes(), says(EVE, "lune"))
    assert round_.sheets[EVE].answers
    assert settle(round_, 0).silent == (EVE,)


def test_a_count_of_release_0_1_comes_back_exactly_when_a_ruling_is_undone():
    """There, someone whose words were all refused had not played, and so Ana had no opponent."""
    steps = started(), says(ANA, "lune"), says(BOB, "zzz"), closes()
    old = replace(settle(given(*steps), 0), silent=None)
    out = revise(given(*steps, old), ANA, True, 0)
    back = revise(given(*steps, old, *out), ANA, False, 0)
    assert astuple(back[-1]) == astuple(old)
    start, *later = history(*steps, old, *out, *back)
    assert list(verify_round(given(start), later)) == []
