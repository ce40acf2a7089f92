"""Who is held, and who gets a case, among simulated players on 500 dealt grids.

Each honest player and each hare plays 10,000 rounds, as 100 people of 100 rounds. Each way of
pasting is tried 1,000 times, with a person's timing and up to five honest words mixed in.
"""

from collections import defaultdict
from functools import cache, partial
from random import Random
from statistics import mean

from domain.fair_play.cases import RECENT_ROUNDS, Played, weigh
from domain.fair_play.examiner import Examiner
from domain.hares import HARES, run_hares
from lexicon.dealer import deal_best
from lexicon.solver import solve
from tests.benchmarks import _players as players
from tests.benchmarks.figure import Figure
from tests.support.store import lexicon

GRIDS = 500
PASTED = {
    **{
        f"{name}, {how}": partial(take, order)
        for name, order in players.ORDERS.items()
        for how, take in (("from the top", players.from_the_top), ("skipping", players.skipping))
    },
    "the best words, in no order": players.best_words,
}


def measure(_folder):
    yield from honest(players.HONEST)
    yield from honest({hare.name: partial(as_hare, hare) for hare in HARES})
    yield from cheats()


def honest(kinds):
    for name, rounds in play(kinds, 20).items():
        about = {"unit": "rounds", "baseline": len(rounds), "baseline_is": "played", "under": 1}
        yield Figure(what=f"Held: {name}", value=sum(bool(each.holds) for each in rounds), **about)
        yield share("With a case within 100 rounds", cases(rounds, 100), under=1)


def cheats():
    kinds = PASTED | {"words at random, in no order": players.at_random}
    pasted = play({name: partial(paste, take) for name, take in kinds.items()}, 2)
    held = {name: [bool(each.holds) for each in rounds] for name, rounds in pasted.items()}
    together = [each for name in PASTED for each in held[name]]
    yield share("Held: 30 to 60 words in a solver's order, or of the best", together, at_least=99)
    for name in kinds:
        yield share(f"Held: {name}", held[name])

    strong = partial(players.peeker, player=partial(as_hare, HARES[-1]))
    seen = play({"peeker": players.peeker, "strong": strong, "previewer": players.previewer}, 4)
    what = "With a case within 5 rounds: adds three of the longest words"
    yield share(what, cases(seen["peeker"], 5), at_least=90)
    yield share("The same, to Tornade's run", cases(seen["strong"], 5))
    yield share("The same, within 20 rounds", cases(seen["strong"], 20))
    yield share("With a case within 3 rounds: previews the grid", cases(seen["previewer"], 3))


@cache
def solutions():
    rng = Random(1)
    return [solve(lexicon(), deal_best(lexicon(), 4, rng)) for _ in range(GRIDS)]


def play(kinds, times):
    """Each kind of player's findings: on every grid in turn, and so many times over."""
    rng, seen = Random(0), defaultdict(lambda: [[] for _ in range(times)])
    for solution in solutions():
        examiner = Examiner(solution, players.ROUND)
        for name, player in kinds.items():
            for rounds in seen[name]:
                rounds.append(examiner.examine(*player(solution, rng)))
    return {name: [each for rounds in laps for each in rounds] for name, laps in seen.items()}


def as_hare(hare, solution, rng):
    [run] = run_hares(solution, players.ROUND, rng, (hare,))
    return list(run.keys), run.times


def paste(take, solution, rng):
    return players.disguised(take(solution, rng), solution, rng)


def cases(rounds, length):
    """For each player of so many rounds, whether they had a case at any time."""
    played = [Played("round", each.signs) for each in rounds]
    return [
        any(
            weigh(career[:end][-RECENT_ROUNDS:]) for end, last in enumerate(career, 1) if last.signs
        )
        for first in range(0, len(played) - length + 1, length)
        for career in [played[first : first + length]]
    ]


def share(what, outcomes, **bounds):
    about = {"unit": "%", "baseline": 100, "baseline_is": f"of {len(outcomes):,}"}
    return Figure(what=what, value=100 * mean(outcomes), **about, **bounds)
