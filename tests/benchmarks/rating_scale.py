"""How far from their known level simulated players end, alone and in crowds of each strength.

A player *of level* 1,400 scores as the hare rated 1,400 does on the same grid. Between two hares,
a good or bad round is drawn, and their scores in such a round are interpolated geometrically.
All start as newcomers and play 30 rounds with the same crowd and the hares. The *error* is the
mean distance between rating and level, and has the goal. The *bias* is the mean of rating minus
level. Nothing is timed, and every run gives the same figures.
"""

from random import Random
from statistics import mean

from domain.hares import HARES, run_hares
from domain.rating import PARAMETERS, VERSION, rate
from domain.scoring import SCALE
from lexicon.dealer import deal_best
from lexicon.solver import solve
from tests.benchmarks.figure import Figure
from tests.support.store import lexicon

CROWDS = {"weak": (900, 1_150), "strong": (1_650, 1_900), "mixed": (900, 1_900)}
REPEATS = {1: 60, 30: 8, 200: 4}
"""By size of crowd. All of a crowd share the hares' luck, so one would not be enough."""
ROUNDS, GRIDS, RUNS = 30, 15, 40


def measure(_folder):
    rng = Random(0)
    grids = [hares_scores(rng) for _ in range(GRIDS)]
    for crowd, span in CROWDS.items():
        for size, repeats in REPEATS.items():
            now, first = (
                [gap for seed in range(repeats) for gap in gaps(grids, span, size, version, seed)]
                for version in (VERSION, 1)
            )
            who = f"among {size} {crowd} players" if size > 1 else f"of {crowd} players alone"
            about = {"unit": "points", "baseline_is": "with version 1"}
            error, before = (mean(map(abs, each)) for each in (now, first))
            yield Figure(
                what=f"Error {who}", value=error, baseline=before, under=60, guard=40, **about
            )
            yield Figure(what="Their bias", value=mean(now), baseline=mean(first), **about)


def hares_scores(rng):
    """For each hare, its scores in many runs of one grid, from the worst to the best."""
    solution = solve(lexicon(), deal_best(lexicon(), 4, rng))
    races = [run_hares(solution, 90_000, rng) for _ in range(RUNS)]
    return [sorted(run.score(SCALE) for run in runs) for runs in zip(*races, strict=True)]


def draw_score(grid, level, rng):
    upper = next(place for place, hare in enumerate(HARES) if place and level <= hare.rating)
    share = (level - HARES[upper - 1].rating) / (HARES[upper].rating - HARES[upper - 1].rating)
    form = rng.randrange(RUNS)
    return round(grid[upper - 1][form] ** (1 - share) * grid[upper][form] ** share)


def gaps(grids, span, size, version, seed):
    """Each player's last rating minus their level. A seed gives each version the same rounds."""
    rng, parameters = Random(seed), PARAMETERS[version]
    levels = [rng.uniform(*span) for _ in range(size)]
    ratings = dict.fromkeys(range(size), parameters.newcomer)
    for grid in rng.choices(grids, k=ROUNDS):
        hares = [(hare.rating, draw_score(grid, hare.rating, rng)) for hare in HARES]
        field = {who: (old, draw_score(grid, levels[who], rng)) for who, old in ratings.items()}
        ratings = rate(field, hares, parameters)
    return [rating.value - levels[who] for who, rating in ratings.items()]
