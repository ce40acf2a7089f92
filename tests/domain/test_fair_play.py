from random import Random

from domain.fair_play.cases import Played, weigh
from domain.fair_play.examiner import Examiner
from domain.fair_play.findings import Kind
from lexicon.dealer import deal_best
from lexicon.solver import solve
from tests.support.store import lexicon

SOLUTION = solve(lexicon(), deal_best(lexicon(), 4, Random(0)))


def examine(keys):
    return Examiner(SOLUTION, 90_000).examine(keys, range(0, 1_000 * len(keys), 1_000))


def test_a_run_in_alphabetical_order_is_held():
    assert [each.kind for each in examine(sorted(SOLUTION)[:40]).holds] == [Kind.ORDER]


def test_the_longest_words_round_after_round_make_a_case():
    played = Played("round", examine(sorted(SOLUTION, key=len)[-3:]).signs)
    assert weigh([played]) is None
    assert weigh([played] * 5).gravity > 1
