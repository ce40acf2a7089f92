"""Runs the benchmarks, and prints each figure beside its baseline and its target."""

import os
import pkgutil
import platform
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

import click
import psutil
from rich.console import Console
from rich.table import Table

from tests.benchmarks._chart import draw

_MODULES = {
    name: import_module(f"{__package__}.{name}")
    for _, name, _ in pkgutil.iter_modules([str(Path(__file__).parent)])
    if not name.startswith("_")
}
BENCHMARKS = {name: module for name, module in _MODULES.items() if hasattr(module, "measure")}


@click.command(context_settings={"token_normalize_func": lambda name: name.replace("-", "_")})
@click.argument("names", nargs=-1, type=click.Choice(list(BENCHMARKS)))
@click.option("--chart", type=click.Path(dir_okay=False), help="Draw the headline figures here.")
def main(names, chart):
    """Run the named benchmarks, or all. The exit status is 1 if a target is missed."""
    console = Console()
    console.print(describe_machine(), highlight=False)
    figures = []
    for name in names or BENCHMARKS:
        benchmark = BENCHMARKS[name]
        console.print(f"\n[bold]{name}[/]: {benchmark.__doc__.splitlines()[0]}", highlight=False)
        table = Table("What", "Figure", "Baseline", "Ratio", "Target", "Result", show_lines=True)
        with TemporaryDirectory(prefix="chasse-bench-") as folder:
            for figure in benchmark.measure(Path(folder)):
                figures.append(figure)
                table.add_row(*figure.cells())
        console.print(table)
    if chart:
        draw(figures, chart)
    raise SystemExit(0 if all(figure.met for figure in figures) else 1)


def describe_machine():
    return (
        f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores, "
        f"{psutil.virtual_memory().total / 2**30:.0f} GiB, Python {platform.python_version()}, "
        f"load {os.getloadavg()[0]:.1f} at the start"
    )


main(prog_name="python -m tests.benchmarks")
