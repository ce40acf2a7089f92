"""How the hares do over 1,000 grids, and how soon a lone player's rating settles against them."""

from random import Random
from statistics import mean

from domain.hares import HARES, run_hares
from domain.rating import PARAMETERS, VERSION, rate
from domain.scoring import SCALE
from lexicon.dealer import deal_best
from lexicon.solver import solve
from tests.benchmarks.figure import Figure
from tests.support.store import lexicon

ROUND = 90_000
SCORES = (7.75, 17.6, 33.9, 60.8, 106.2)
"""The hares' mean scores in release 0.2. Stored ratings rest on them."""


def measure(_folder):
    rng = Random(0)
    solutions = [solve(lexicon(), deal_best(lexicon(), 4, rng)) for _ in range(1_000)]
    races = [run_hares(solution, ROUND, rng) for solution in solutions]
    for place, hare in enumerate(HARES):
        yield Figure(
            what=f"Words that {hare.name} finds",
            value=mean(len(race[place].keys) for race in races),
            unit="words",
            baseline=mean(map(len, solutions)),
            baseline_is="on the grid",
        )
        yield Figure(
            what="Its mean score",
            value=mean(race[place].score(SCALE) for race in races),
            unit="points",
            baseline=SCORES[place],
            baseline_is="in release 0.2",
            at_least_times=0.95,
            at_most_times=1.05,
        )
        if place:
            wins = mean(race[place].score(SCALE) > race[place - 1].score(SCALE) for race in races)
            about = {"baseline": 50, "baseline_is": "between equals", "at_least": 85, "under": 100}
            yield Figure(what="Its wins over the hare below", value=100 * wins, unit="%", **about)

    careers = [career(hare, solutions, races, rng) for hare in HARES for _ in range(40)]
    gaps = [[abs(ratings[after - 1] - ratings[-1]) for ratings in careers] for after in (1, 10)]
    yield Figure(
        what="From a lone player's rating after 10 rounds to that after 60, on average",
        value=mean(gaps[1]),
        unit="points",
        baseline=mean(gaps[0]),
        baseline_is="after one round",
        under=100,
    )
    early, later = (100 * mean(gap <= 100 for gap in each) for each in gaps)
    yield Figure(
        what="Those within 100 points",
        value=later,
        unit="%",
        baseline=early,
        baseline_is="after one round",
    )


def career(model, solutions, races, rng):
    """The ratings of someone who plays just as one of the hares does, alone with all five."""
    parameters, values = PARAMETERS[VERSION], []
    rating = parameters.newcomer
    for grid in rng.sample(range(len(solutions)), 60):
        [own] = run_hares(solutions[grid], ROUND, rng, (model,))
        hares = [(hare.rating, hare.score(SCALE)) for hare in races[grid]]
        rating = rate({"me": (rating, own.score(SCALE))}, hares, parameters)["me"]
        values.append(rating.value)
    return values
