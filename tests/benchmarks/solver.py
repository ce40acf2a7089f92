"""4×4 grids solved per CPU second: by the kernel, in Python, and by `chasse solve --totals`.

Every solver gets the same seeded grids, and those in Python only the first 1,000. A rate is the
best of 3 passes, taken in turns. The Python solver must give the keys and paths of a recursive one
on a set of prefixes, and the kernel those of the Python solver. The command reads a file of 10,000
and writes a file, and is timed from the end of its imports.

The rivals are spared what the command pays for: they parse, score and print nothing, and their
tables are built beforehand from our keys and hidden from the garbage collector. Each must find our
words and give our totals. `pyggle` does so only with its `official` option off, which would read Q
as QU. It builds its trie for each new board, so the board of one object is swapped. `boggled` lists
every path of a word, and can't be told to keep one.
"""

import gc
import sys
from functools import partial
from random import Random
from subprocess import PIPE, run
from time import process_time

from domain.dice import roll
from domain.scoring import points
from lexicon.dealer import deal
from lexicon.dictionary import Lexicon
from lexicon.solver import find_paths, is_compiled, search
from lexicon.walk import walk
from tests.benchmarks._rivals import RIVALS
from tests.benchmarks.figure import Figure

PANEL = "Grids per CPU second, beside solvers in Python"
GRIDS, PASSES = 10_000, 3
SAMPLE = 1_000
"""Solvers in Python get only the first grids, or they would take minutes."""

TIMED_TOTALS = """
import sys, time
from api.cli import main
start = time.process_time()
main(["solve", "--totals"], standalone_mode=False)
print(time.process_time() - start, file=sys.stderr)
"""
"""Start-up takes longer than the grids do, so subtracting it would leave mostly noise."""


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
    in_c, in_python, by_the_book = best_rates(
        partial(rate, partial(search, lexicon), grids),
        partial(rate, partial(walk, lexicon.nodes), sample),
        partial(rate, textbook, sample),
    )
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
        baseline=by_the_book,
        baseline_is="a set of prefixes",
        at_least_times=1.8,
        guard=1.9,
        flaw=flaw,
    )
    yield Figure(
        what="C kernel, raw 4×4 rolls",
        value=in_c,
        unit="grids/s",
        baseline=in_python,
        baseline_is="the Python solver",
        at_least_times=30,
        guard=26,
        flaw=flaw if is_compiled() else "the kernel is not compiled",
        charted=(PANEL, "C kernel, raw rolls"),
    )


def compare_command(lexicon, kind, grids, rivals, folder):
    sample = grids[:SAMPLE]
    ours, *theirs = best_rates(
        partial(rate_of_totals, grids, folder),
        *(partial(rate, rival, sample) for rival in rivals.values()),
    )
    rates = dict(zip(rivals, theirs, strict=True))
    lines = (folder / "totals").read_text().splitlines()[:SAMPLE]
    differ = [name for name, rival in rivals.items() if not agrees(rival, lexicon, sample, lines)]
    return Figure(
        what=f"solve --totals, {GRIDS:,} {kind}",
        value=ours,
        unit="grids/s",
        baseline=max(rates.values()),
        baseline_is="the fastest of " + "; ".join(f"{n}: {r:,.0f}" for n, r in rates.items()),
        at_least_times=40,
        guard=42,
        flaw=f"other words from {', '.join(differ)}" if differ else None,
        charted=(PANEL, f"solve --totals, {kind}"),
    )


def agrees(rival, lexicon, grids, lines):
    solutions = ({word.upper() for word in rival(grid)} for grid in grids)
    return all(
        keys == find_paths(lexicon, grid).keys()
        and line == f"{grid} {len(keys)} {sum(map(points, keys))}"
        for grid, keys, line in zip(grids, solutions, lines, strict=True)
    )


def rate_of_totals(grids, folder):
    (folder / "grids").write_text("".join(f"{grid}\n" for grid in grids))
    with (folder / "grids").open() as stdin, (folder / "totals").open("w") as stdout:
        command = [sys.executable, "-c", TIMED_TOTALS]
        done = run(command, stdin=stdin, stdout=stdout, stderr=PIPE, check=True)
    return len(grids) / float(done.stderr)


def rate(solver, grids):
    start = process_time()
    for grid in grids:
        solver(grid)
    return len(grids) / (process_time() - start)


def best_rates(*contenders):
    """They take turns, so that a busy spell of the machine doesn't fall on one alone."""
    passes = [[contender() for contender in contenders] for _ in range(PASSES)]
    return map(max, zip(*passes, strict=True))
