import re
from collections import Counter
from random import Random

import pytest

from domain.fair_play.cases import RECENT_ROUNDS, Played, weigh
from domain.fair_play.examiner import Examiner
from domain.fair_play.findings import Findings, Kind, Sign
from domain.hares import run_hares
from domain.scoring import SCALE
from infra.queries.views import SolutionView
from lexicon.dealer import deal_best
from lexicon.solver import find_paths, solve
from tests.benchmarks import _players as players
from tests.benchmarks._players import ROUND
from tests.support.store import lexicon
from tests.support.typography import BAD_TYPOGRAPHY


@pytest.fixture(scope="module")
def grids():
    rng = Random(0)
    return [deal_best(lexicon(), 4, rng) for _ in range(RECENT_ROUNDS)]


@pytest.fixture(scope="module")
def tables(grids):
    solutions = [solve(lexicon(), grid) for grid in grids]
    return [(solution, Examiner(solution, ROUND)) for solution in solutions]


@pytest.fixture
def solution(tables):
    return tables[0][0]


@pytest.fixture
def rich(tables):
    return max((solution for solution, _ in tables), key=len)


def examine(solution, keys, duration=ROUND):
    """The nth word comes at n half seconds."""
    return Examiner(solution, duration).examine(keys, range(0, 500 * len(keys), 500))


def kinds(seen):
    return [each.kind for each in seen]


def career(tables, player):
    rng = Random(0)
    return [examiner.examine(*player(solution, rng)) for solution, examiner in tables]


def case_of(rounds):
    return weigh([Played(str(number), each.signs) for number, each in enumerate(rounds)])


def longest(solution, count):
    return sorted(solution, key=len)[-count:]


@pytest.mark.parametrize("player", players.HONEST.values(), ids=players.HONEST)
def test_an_honest_player_however_odd_is_never_held_and_has_no_case(tables, player):
    rounds = career(tables, player)
    assert not any(each.holds for each in rounds)
    assert case_of(rounds) is None


def test_no_hare_would_be_held(tables):
    for solution, examiner in tables:
        for run in run_hares(solution, ROUND, Random(0)):
            assert examiner.examine(run.keys, run.times).holds == ()


@pytest.mark.parametrize("take", [players.from_the_top, players.skipping])
@pytest.mark.parametrize("order", players.ORDERS.values(), ids=players.ORDERS)
def test_a_solvers_order_is_held_with_honest_words_mixed_in(solution, order, take):
    rng = Random(0)
    run = players.disguised(take(order, solution, rng), solution, rng)
    assert Kind.ORDER in kinds(Examiner(solution, ROUND).examine(*run).holds)


def test_the_orders_of_this_sites_own_solver_and_solution_page_are_held(grids, solution):
    searched = list(find_paths(lexicon(), grids[0]))
    shown = [word.key for word in SolutionView.of(grids[0], solution, SCALE).words]
    for keys in searched, shown, list(solution):
        assert Kind.ORDER in kinds(examine(solution, keys[:30]).holds)


def test_a_pasted_list_is_held_after_honest_play_and_the_replay_opens_on_it(solution):
    pasted = sorted(solution)[:40]
    own = [key for key in players.usual_keys(solution, Random(0), 60) if key not in pasted]
    [hold] = examine(solution, own + pasted).holds
    seen = f"envoyé 40 mots sur {len(own) + 40} dans l’ordre d’un solveur\xa0: de A à Z"
    assert (hold.text, hold.notice, hold.at) == (f"a {seen}", f"Tu as {seen}.", 500 * len(own))


def test_under_twenty_words_are_never_held(solution):
    assert examine(solution, longest(solution, 19)).holds == ()


def test_the_best_words_are_held_in_any_order(solution):
    [hold] = examine(solution, Random(0).sample(longest(solution, 30), 30)).holds
    count, among, letters = map(int, re.findall(r"\d+", hold.text))
    assert hold.kind is Kind.CHOICE
    assert among == sum(len(key) >= letters for key in solution)
    assert count == sum(len(key) >= letters for key in longest(solution, 30))


def test_words_drawn_at_random_are_mostly_held_and_a_few_make_a_case(tables):
    def draws(count):
        return career(tables, lambda words, rng: players.spread(rng.sample([*words], count), rng))

    assert sum(kinds(each.holds) == [Kind.CHOICE] for each in draws(60)) > len(tables) / 2
    assert Kind.CHOICE in kinds(case_of(draws(22)).remarks)


def test_a_champion_who_never_follows_one_word_with_its_like_is_not_held(tables):
    def jumper(solution, rng):
        return players.spread(players.noticed(solution.values(), rng, 0.65, 0.7)[:120], rng)

    assert not any(each.holds for each in career(tables, jumper))


def test_too_many_words_are_held_unless_the_round_was_long_enough(rich):
    keys = players.usual_keys(rich, Random(0), 241)
    assert Kind.NUMBER in kinds(examine(rich, keys).holds)
    assert Kind.NUMBER not in kinds(examine(rich, keys[:240]).holds)
    assert Kind.NUMBER not in kinds(examine(rich, keys, 2 * ROUND).holds)


def test_a_whole_tiny_grid_and_an_empty_run_are_not_held(solution):
    tiny = {key: solution[key] for key in sorted(solution)[:10]}
    assert examine(tiny, list(tiny)) == Findings()
    assert examine(solution, []) == examine({}, []) == Findings()


def test_a_longest_word_is_no_sign_with_a_short_word_of_its_family(solution):
    [(key, relative), *_] = ((key, key[:5]) for key in longest(solution, 10) if key[:5] in solution)
    others = [each for each in solution if len(each) == 3][:10]
    [sign] = examine(solution, [*others, key]).signs
    assert (sign.kind, sign.words, sign.at) == (Kind.LONGEST, 1, 5_000)
    assert examine(solution, [*others, key, relative]).signs == ()


def test_peeks_make_a_case_in_five_rounds_and_never_in_one(tables):
    rounds = career(tables, players.peeker)
    assert not any(each.holds or case_of([each]) for each in rounds)
    assert 1 <= case_of(rounds[:5]).gravity < case_of(rounds).gravity < 3


def test_a_case_gives_its_sum_and_opens_the_replay_of_its_plainest_rounds():
    def peeks(weight):
        return Findings(signs=(Sign(Kind.LONGEST, weight, 3, 0.6, round(weight * 1_000)),))

    nothing = Findings()
    case = case_of([nothing, peeks(5), peeks(7), nothing, peeks(6), peeks(4), nothing])
    assert case.remarks[0].text == (
        "a trouvé 12 des 50 mots les plus longs (ex æquo compris) en 5 manches, sans aucun mot "
        "court de leur famille\xa0; à ce rythme, on en trouve 1 à 5"
    )
    places = [(each.round_id, each.at) for each in case.remarks]
    assert places == [("2", 7_000), ("4", 6_000), ("1", 5_000), ("5", 4_000)]


def test_lucky_rounds_far_apart_do_not_add_up():
    lucky = Findings(signs=(Sign(Kind.LONGEST, 7, 3, 0.1, 0),))
    assert case_of([lucky, lucky])
    assert case_of([lucky, *[Findings()] * 4] * 4) is None
    assert weigh([]) is None


def test_there_is_no_case_for_what_is_usual_at_the_players_pace():
    assert case_of([Findings(signs=(Sign(Kind.LONGEST, 7, 3, 3.0, 0),))] * 5) is None


def test_opening_on_long_words_makes_a_case_unless_they_took_a_minute(tables):
    def a_minute_later(solution, rng):
        keys, times = players.previewer(solution, rng)
        return keys, [60_000 + at // 3 for at in times]

    assert Kind.OPENING in kinds(case_of(career(tables[:3], players.previewer)).remarks)
    assert not any(Kind.OPENING in kinds(each.signs) for each in career(tables, a_minute_later))


def test_long_words_from_one_rich_corner_are_no_opening(rich):
    long = [word for word in rich.values() if len(word.key) >= 6]
    cells = [cell for cell, _ in Counter(word.path[0] for word in long).most_common(4)]
    for count, is_opening in (3, False), (4, True):
        keys = [
            key
            for cell in cells[:count]
            for key in list({w.key[:4]: w.key for w in long if w.path[0] == cell}.values())[:2]
        ]
        assert len(keys) == 2 * count
        assert (Kind.OPENING in kinds(examine(rich, keys).signs)) == is_opening


def test_every_sentence_is_well_set_and_gives_no_word_away(tables, rich):
    def draws(words, rng):
        return players.spread(rng.sample([*words], rng.choice((22, 22, 22, 60))), rng)

    careers = [career(tables, each) for each in (players.peeker, players.previewer, draws)]
    remarks = [remark for rounds in careers for remark in case_of(rounds).remarks]
    pasted = examine(rich, sorted(rich)), examine(rich, longest(rich, 30))
    holds = [hold for each in (*pasted, *careers[-1]) for hold in each.holds]
    assert set(kinds(remarks + holds)) == set(Kind)
    for text in [each.text for each in remarks + holds] + [each.notice for each in holds]:
        assert not BAD_TYPOGRAPHY.search(text)
        assert not re.search("[A-Z]{3}", text)
