"""The command behind `make bench`."""

import os
import pkgutil
import platform
from importlib import import_module
from pathlib import Path

import click
import psutil
from rich.console import Console

from tests.benchmarks._chart import draw
from tests.benchmarks._report import report

_MODULES = {
    name: import_module(f"{__package__}.{name}")
    for _, name, _ in pkgutil.iter_modules([str(Path(__file__).parent)])
    if not name.startswith(("_", "test_"))
}
BENCHMARKS = {name: module for name, module in _MODULES.items() if hasattr(module, "measure")}


@click.command(context_settings={"token_normalize_func": lambda name: name.replace("-", "_")})
@click.argument("names", nargs=-1, type=click.Choice(list(BENCHMARKS)))
@click.option("--chart", type=click.Path(dir_okay=False), help="Draw the headline figures here.")
def main(names, chart):
    """Run the named benchmarks, or all. The exit status is 1 if a guard is broken."""
    console = Console(highlight=False)
    console.print(describe_machine())
    figures, broken = report({name: BENCHMARKS[name] for name in names or BENCHMARKS}, console)
    if chart:
        draw(figures, chart)
    raise SystemExit(1 if broken else 0)


def describe_machine():
    return (
        f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores, "
        f"{psutil.virtual_memory().total / 2**30:.0f} GiB, Python {platform.python_version()}, "
        f"load {os.getloadavg()[0]:.1f} at the start"
    )


main(prog_name="python -m tests.benchmarks")
