"""Raw 4×4 rolls solved per CPU second, with every key and a path for each."""

from random import Random
from time import process_time

from domain.dice import roll
from lexicon.dictionary import Lexicon
from lexicon.solver import find_paths
from tests.benchmarks.figure import Figure

ROLLS, PASSES = 2_000, 3


def measure(_folder):
    lexicon, rng = Lexicon.open(), Random(0)
    grids = [roll(4, rng) for _ in range(ROLLS)]
    textbook = textbook_solver(set(lexicon))
    agree = all(find_paths(lexicon, grid) == textbook(grid) for grid in grids)
    yield Figure(
        what="Python solver, raw 4×4 rolls",
        value=best_rate(lambda grid: find_paths(lexicon, grid), grids),
        unit="grids/s",
        baseline=best_rate(textbook, grids),
        baseline_is="a set of prefixes",
        at_least=2_000,
        flaw=None if agree else "the solvers disagree",
    )


def best_rate(solver, grids):
    def rate():
        start = process_time()
        for grid in grids:
            solver(grid)
        return len(grids) / (process_time() - start)

    return max(rate() for _ in range(PASSES))


def textbook_solver(keys):
    prefixes = {key[:length] for key in keys for length in range(1, len(key) + 1)}

    def solve(grid):
        letters, neighbours, found = grid.letters, grid.neighbours, {}

        def extend(prefix, path, cells):
            for cell in cells:
                if cell not in path and (text := prefix + letters[cell]) in prefixes:
                    if text in keys:
                        found.setdefault(text, (*path, cell))
                    extend(text, (*path, cell), neighbours[cell])

        extend("", (), range(len(letters)))
        return found

    return solve
