"""4×4 grids solved per CPU second: by the kernel, in Python, and by `chasse solve --totals`."""

import gc
import resource
import subprocess
from functools import partial
from random import Random
from time import process_time

from domain.dice import roll
from domain.scoring import points
from lexicon.dealer import deal
from lexicon.dictionary import Lexicon
from lexicon.solver import find_paths, is_compiled, search
from lexicon.walk import walk
from tests.benchmarks._rivals import RIVALS
from tests.benchmarks.figure import Figure
from tests.support.site import CHASSE

GRIDS, PASSES = 10_000, 3
SAMPLE = 1_000
"""Solvers in Python get only the first grids, or they would take minutes."""


def measure(folder):
    lexicon, rng = Lexicon.open(), Random(0)
    rolls = [roll(4, rng) for _ in range(GRIDS)]
    dealt = [deal(lexicon, 4, rng) for _ in range(GRIDS)]
    rivals = {name: build(lexicon) for name, build in RIVALS.items()}
    # Or the collector would walk the rivals' millions of nodes, on everyone's time.
    gc.freeze()
    yield from compare_solvers(lexicon, rolls, rivals["a set of prefixes"])
    yield compare_command(lexicon, "raw rolls", rolls, rivals, folder)
    yield compare_command(lexicon, "dealt grids", dealt, rivals, folder)
    gc.unfreeze()


def compare_solvers(lexicon, grids, textbook):
    sample = grids[:SAMPLE]
    in_python = best_rate(partial(walk, lexicon.nodes), sample)
    agree = all(
        find_paths(lexicon, grid) == textbook(grid)
        and {number: path for _, number, path in search(lexicon, grid)} == walk(lexicon.nodes, grid)
        for grid in sample
    )
    flaw = None if agree else "the solvers disagree"
    yield Figure(
        what="Python solver, raw 4×4 rolls",
        value=in_python,
        unit="grids/s",
        baseline=best_rate(textbook, sample),
        baseline_is="a set of prefixes",
        at_least=2_000,
        flaw=flaw,
    )
    yield Figure(
        what="C kernel, raw 4×4 rolls",
        value=best_rate(partial(search, lexicon), grids),
        unit="grids/s",
        baseline=in_python,
        baseline_is="the Python solver",
        at_least=round(30 * in_python),
        flaw=flaw if is_compiled() else "the kernel is not compiled",
    )


def compare_command(lexicon, kind, grids, rivals, folder):
    sample, source, printed = grids[:SAMPLE], folder / "grids", folder / "totals"
    start_up = min(run_totals(grids[:1], source, printed) for _ in range(2 * PASSES))
    whole = min(run_totals(grids, source, printed) for _ in range(2 * PASSES))
    lines = printed.read_text().splitlines()[:SAMPLE]
    differ = [name for name, rival in rivals.items() if not agrees(rival, lexicon, sample, lines)]
    rates = {name: best_rate(rival, sample) for name, rival in rivals.items()}
    return Figure(
        what=f"solve --totals, {GRIDS:,} {kind}",
        value=(len(grids) - 1) / (whole - start_up),
        unit="grids/s",
        baseline=max(rates.values()),
        baseline_is="the fastest of " + "; ".join(f"{n}: {r:,.0f}" for n, r in rates.items()),
        at_least=round(40 * max(rates.values())),
        flaw=f"other words from {', '.join(differ)}" if differ else None,
    )


def agrees(rival, lexicon, grids, lines):
    solutions = ({word.upper() for word in rival(grid)} for grid in grids)
    return all(
        keys == find_paths(lexicon, grid).keys()
        and line == f"{grid} {len(keys)} {sum(map(points, keys))}"
        for grid, keys, line in zip(grids, solutions, lines, strict=True)
    )


def run_totals(grids, source, printed):
    """The CPU seconds of the whole process."""

    def spent():
        usage = resource.getrusage(resource.RUSAGE_CHILDREN)
        return usage.ru_utime + usage.ru_stime

    source.write_text("".join(f"{grid}\n" for grid in grids))
    with source.open() as stdin, printed.open("w") as stdout:
        start = spent()
        subprocess.run([CHASSE, "solve", "--totals"], stdin=stdin, stdout=stdout, check=True)
        return spent() - start


def best_rate(solver, grids):
    def rate():
        start = process_time()
        for grid in grids:
            solver(grid)
        return len(grids) / (process_time() - start)

    return max(rate() for _ in range(PASSES))
