"""Every reason is checked against the words that were played, counted again in the plainest way."""

from dataclasses import replace

from hypothesis import given as for_any
from hypothesis import settings
from hypothesis import strategies as st

from domain.hares import HareRun
from domain.round.chains import chains, stem
from domain.round.decide import Join
from domain.round.gap import explain_gap
from domain.round.highlights import Highlights
from domain.round.replay import Replay
from domain.round.run import Run
from domain.round.settlement import settle
from domain.scoring import SCALE, points
from tests.domain.given import (
    ANA,
    BOB,
    DEADLINE,
    EVE,
    GRID,
    SOLUTION,
    closes,
    given,
    history,
    says,
    started,
)


def replay_of(classic=False, **finds):
    """Each player's words, with the second at which they were found."""
    words = [
        says(who, word, at=round(second * 1000))
        for who, found in finds.items()
        for word, second in found.items()
    ]
    entered = [Join(0, who, invited=True) for who in (ANA, BOB)]
    steps = started(classic=classic), *entered, *sorted(words, key=lambda word: word.at), closes()
    start, *later = history(*steps, settle(given(*steps), 0))
    return Replay(start, later)


def reasons_in(replay, solution=SOLUTION):
    runs = Run.of_player(replay, ANA), Run.of_player(replay, BOB)
    return explain_gap(runs, GRID, solution, DEADLINE)


def told(**round_):
    return [
        (each.cause, each.leader, each.points, each.moments)
        for each in reasons_in(replay_of(**round_))
    ]


def with_crude(*keys):
    return {key: replace(word, crude=key in keys) for key, word in SOLUTION.items()}


def test_a_chain_is_words_in_a_row_from_one_stem_with_no_long_wait_and_nothing_crude():
    found = replay_of(ana={"franc": 1, "francs": 2, "fret": 3, "rat": 4, "rats": 15}).found[ANA]
    assert [(stem(each), len(each)) for each in chains(found, SOLUTION)] == [("FRANC", 2)]
    assert chains(found, with_crude("FRANCS")) == []


def test_a_players_highlights_are_theirs_alone():
    replay = replay_of(ana={"francs": 1, "lune": 2}, bob={"lune": 3, "tance": 4, "franc": 5})
    of_bob = Highlights(replay, SOLUTION).of_player(BOB)
    assert [(each.kind, each.step.key) for each in of_bob] == [
        ("longest", "TANCE"),
        ("unique", "TANCE"),
        ("lead", "FRANC"),
        ("unique", "FRANC"),
    ]


def test_the_weightiest_reasons_come_first_each_with_its_moments():
    ana = {"été": 10, "âne": 25, "rat": 50, "rats": 65, "fret": 80}
    bob = {"franc": 5, "francs": 7, "tance": 30, "lune": 40, "rat": 85}
    assert told(ana=ana, bob=bob) == [
        ("chain", 1, (5, 0), [(5_000, 7_000)]),
        ("long_words", 1, (3, 0), [(7_000, 7_000)]),
        ("silence", 1, (3, 0), [(25_000, 50_000)]),
    ]


def test_a_corner_is_one_that_no_path_of_the_others_words_could_cross():
    ana = {"rat": 10, "rats": 28, "fret": 46, "francs": 60, "franc": 75}
    bob = ana | {"lune": 5, "âne": 40}
    [corner] = [each for each in reasons_in(replay_of(ana=ana, bob=bob)) if each.cause == "corner"]
    assert (corner.cell, [step.key for step in corner.examples]) == (3, ["LUNE", "ANE"])


def test_a_silence_is_no_reason_when_the_loser_had_found_its_words_already():
    reasons = told(ana={"rat": 1, "lune": 10}, bob={"lune": 1, "franc": 2, "rat": 40})
    assert [cause for cause, *_ in reasons] == ["word", "spurt"]


def test_a_silence_is_not_told_again_as_a_spurt():
    reasons = told(ana={"rat": 1}, bob={"lune": 30, "fret": 35, "rat": 40})
    assert [cause for cause, *_ in reasons] == ["silence", "word"]


def test_the_classic_rule_is_a_reason_when_it_took_more_from_the_loser():
    finds = {"ana": {"francs": 1}, "bob": {"rat": 2}, "eve": {"francs": 3}}
    assert told(classic=True, **finds)[0] == ("cancelled", 1, (0, -3), [(DEADLINE, DEADLINE)])


def test_a_tie_gives_each_side_its_best_reason_and_no_word_gives_none():
    assert [each[:2] for each in told(ana={"rat": 1}, bob={"lune": 80})] == [
        ("silence", 0),
        ("silence", 1),
    ]
    assert told(ana={"rat": 1}, bob={"rat": 1}) == told() == []


def test_a_hare_runs_as_a_player_would():
    hare = HareRun(BOB, 900, ("FRANC", "RAT"), (1_000, 5_000))
    played = Run.of_player(replay_of(bob={"franc": 1, "rat": 5}), BOB)
    assert Run.of_hare(hare, SOLUTION, SCALE).found == played.found


_finds = st.dictionaries(
    st.sampled_from([key for key, word in SOLUTION.items() if word.path]),
    st.integers(0, 12) | st.integers(0, DEADLINE - 1).map(lambda at: at / 1000),
)


@settings(max_examples=200)
@for_any(
    _finds, _finds, _finds, st.booleans(), st.sets(st.sampled_from(list(SOLUTION)), max_size=2)
)
def test_every_reason_is_true(ana, bob, eve, classic, crude):
    finds = {ANA: ana, BOB: bob, EVE: eve}
    reasons = reasons_in(replay_of(classic, **finds), with_crude(*crude))
    struck = {key for key in SOLUTION if classic and sum(key in of for of in finds.values()) > 1}

    def worth(keys):
        return sum(points(key) for key in keys if key not in struck)

    def between(found, since, until):
        return [key for key, second in found.items() if since <= round(second * 1000) < until]

    for reason in reasons:
        own, other = (bob, ana) if reason.leader else (ana, bob)
        (since, until), examples = reason.moments[0], [step.key for step in reason.examples]
        assert reason.points[0] > reason.points[1]
        assert worth(own) >= worth(other)
        assert set(examples) <= own.keys() - crude - struck
        match reason.cause:
            case "chain":
                during = between(own, since, until + 1)
                family = [key for key in during if key.startswith(reason.stem)]
                keys = family, other.keys() & family
            case "long_words":
                keys = [[key for key in found if len(key) >= 6] for found in (own, other)]
            case "corner":
                assert reason.cell in (0, 3, 12, 15)
                assert all(reason.cell not in path for key in other for path in GRID.paths(key))
                keys = [key for key in own if reason.cell in SOLUTION[key].path], []
            case "silence":
                assert until - since >= 20_000
                assert between(other, since + 1, until) == []
                keys = between(own, since + 1, until), []
            case "spurt":
                keys = between(own, since, until), between(other, since, until)
            case "word":
                assert examples[0] not in other
                keys = examples, []
            case "cancelled":
                lost = [sum(map(points, struck & found.keys())) for found in (own, other)]
                assert reason.points == (-lost[0], -lost[1])
                continue
        assert (reason.words, reason.points) == (len(keys[0]), tuple(map(worth, keys)))

    loser, winner = sorted((ana, bob), key=worth)
    if worth(winner) > worth(loser):
        fewest = 2 if worth(winner.keys() - loser.keys() - crude) else 1
        assert fewest <= len(reasons) <= 3
