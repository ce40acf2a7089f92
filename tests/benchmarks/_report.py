"""Runs benchmarks, and prints each figure beside its baseline, its goal and its guard."""

from pathlib import Path
from tempfile import TemporaryDirectory
from time import monotonic

from rich.table import Table


def report(benchmarks, console):
    """Every figure, and the names of the benchmarks that broke a guard or could not finish."""
    figures, broken = [], []
    for name, benchmark in benchmarks.items():
        console.print(f"\n[bold]{name}[/]: {benchmark.__doc__.splitlines()[0]}")
        began, own, has_finished = monotonic(), [], True
        try:
            with TemporaryDirectory(prefix="chasse-bench-") as folder:
                own.extend(benchmark.measure(Path(folder)))
        except Exception:
            # The others may have an hour of figures to give.
            console.print_exception()
            has_finished = False
        console.print(_table(own, f"It took {monotonic() - began:.0f} s."))
        figures += own
        if not (has_finished and all(each.holds_guard for each in own)):
            broken.append(name)
    missed = sum(not each.meets_goal for each in figures)
    console.print(f"\nFigures: {len(figures)}. Goals missed: {missed}.")
    console.print(f"[red]Broken: {', '.join(broken)}." if broken else "[green]Every guard holds.")
    return figures, broken


def _table(figures, caption):
    columns = "What", "Figure", "Baseline", "Ratio", "Goal", "Guard"
    table = Table(*columns, caption=caption, show_lines=True)
    for figure in figures:
        table.add_row(*figure.cells())
    return table
