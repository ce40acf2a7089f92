from hypothesis import given as for_any
from hypothesis import strategies as st

from domain.round.decide import Join, Remove
from domain.round.highlights import Highlights
from domain.round.replay import Replay
from domain.round.settlement import revise, settle
from domain.round.standings import standing_of
from domain.round.verify import verify_round
from tests.domain.given import (
    ANA,
    BOB,
    DEADLINE,
    EVE,
    SOLUTION,
    closes,
    given,
    history,
    says,
    started,
)
from tests.domain.strategies import closed_rounds


def replay_of(*steps):
    start, *later = history(*steps)
    return Replay(start, later)


def settled(*steps):
    return *steps, settle(given(*steps), 0)


def table(standings):
    return [(each.player_id, each.rank, each.score) for each in standings]


@for_any(
    closed_rounds(),
    st.lists(st.tuples(st.sampled_from([ANA, BOB, EVE]), st.booleans()), max_size=3),
)
def test_the_last_frame_is_the_latest_settlement(steps, rulings):
    steps = settled(*steps)
    for player_id, disqualified in rulings:
        if isinstance(events := revise(given(*steps), player_id, disqualified, 0), list):
            steps = *steps, *events
    replay, results = replay_of(*steps), given(*steps).settlement.results

    assert table(replay.standings(replay.closed_at)) == table(results)
    last = {step.player_id: step.score for step in replay.steps}
    assert {p: s for p, s in last.items() if s} == {
        r.player_id: r.score for r in results if r.score
    }
    assert [step.at for step in replay.steps] == sorted(step.at for step in replay.steps)
    start, *later = history(*steps)
    assert list(verify_round(given(start), later)) == []


@for_any(closed_rounds())
def test_one_players_standing_is_their_line_in_the_whole_ranking(steps):
    replay = replay_of(*settled(*steps))
    for at in {step.at for step in replay.steps}:
        ranked, totals = replay.standings(at), replay.totals(at)
        assert [standing_of(totals, each.player_id) for each in ranked] == ranked


def test_standings_at_an_instant_hold_what_had_been_played_by_then():
    replay = replay_of(
        *settled(started(), says(ANA, "lune", at=10), says(BOB, "franc", at=20), closes())
    )
    assert [table(replay.standings(at)) for at in (9, 10, 20)] == [
        [],
        [(ANA, 1, 1)],
        [(BOB, 1, 2), (ANA, 2, 1)],
    ]


def test_a_classic_round_ends_with_the_striking_out():
    words = says(ANA, "franc"), says(BOB, "franc"), says(BOB, "rat"), says(ANA, "zz")
    replay = replay_of(*settled(started(classic=True), *words, closes()))
    assert [(s.player_id, s.verdict, s.key, s.points, s.score) for s in replay.steps[3:]] == [
        (ANA, "too_short", None, 0, 2),
        (ANA, "cancelled", "FRANC", -2, 0),
        (BOB, "cancelled", "FRANC", -2, 1),
    ]
    assert [step.number for step in replay.of_players([BOB, "nobody"])] == [1, 2, 5]


def test_a_disqualification_gives_back_the_words_that_it_alone_cancelled():
    words = (
        says(ANA, "franc"),
        says(BOB, "franc"),
        says(ANA, "rat"),
        says(BOB, "rat"),
        says(EVE, "rat"),
    )
    steps = settled(started(classic=True), *words, closes())
    ruling, revision = revise(given(*steps), BOB, True, 0)
    assert (table(revision.results), revision.cancelled) == ([(ANA, 1, 2), (EVE, 2, 0)], ("RAT",))
    assert revise(given(*steps, ruling, revision), BOB, True, 0) == []
    _, undone = revise(given(*steps, ruling, revision), BOB, False, 0)
    assert undone.results == steps[-1].results


def test_highlights_are_lead_changes_the_longest_word_and_lone_finds():
    words = [(ANA, "lune"), (BOB, "lune"), (BOB, "franc"), (ANA, "franc"), (ANA, "francs")]
    replay = replay_of(*settled(started(), *(says(*each) for each in words), closes()))
    assert [
        (each.kind, each.step.player_id, each.step.key)
        for each in Highlights(replay, SOLUTION).of_round
    ] == [
        ("lead", BOB, "FRANC"),
        ("lead", ANA, "FRANCS"),
        ("longest", ANA, "FRANCS"),
        ("unique", ANA, "FRANCS"),
    ]


def test_whoever_sent_no_word_in_time_is_never_ranked_nor_struck_out():
    entered = (Join(0, who, invited=True) for who in (ANA, BOB, EVE))
    too_late = says(BOB, "rat", at=DEADLINE)
    steps = started("room"), *entered, says(ANA, "lune"), Remove(2, EVE), too_late, closes()
    for replay in (replay_of(*steps), replay_of(*settled(*steps))):
        assert [table(replay.standings(at)) for at in (1, DEADLINE)] == [[(ANA, 1, 1)]] * 2
        assert [step.verdict for step in replay.steps] == ["accepted", "late"]
