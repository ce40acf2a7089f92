"""The long run: `make faults`."""

import os
import sys
import time
from collections import Counter
from pathlib import Path
from shutil import rmtree
from statistics import median
from tempfile import mkdtemp

import click
from rich.console import Console
from rich.table import Table

from domain.events import PlayerRemoved
from tests.faults import schedule

BOUNDS = {
    "PostgreSQL": 10,
    "disk": 10,
    "descriptors": 5,
    "Redis": 5,
    "partition from Redis": 10,
    "workers": 5,
    "silence": 10,
    "SIGTERM": 15,
    "every process": 45,
}
"""In seconds. docs/faults.md says from what to what each is measured."""


@click.command()
@click.option("--passes", default=16, show_default=True, help="How often each fault strikes.")
@click.option("--seed", default=1, show_default=True, help="It picks the schedule and the words.")
def main(passes, seed):
    """Exits with 1 if a promise is broken or a recovery is too slow, and then keeps the logs."""
    console, folder, began = Console(), Path(mkdtemp(prefix="chasse-faults-")), time.monotonic()
    console.print(f"Seed {seed}. The logs are in {folder}.")
    trials = [
        schedule.run(each, folder / each.__name__, passes, seed, slow=True)
        for each in schedule.FAULTS
    ]
    recoveries = {of: seconds for each in trials for of, seconds in each.recoveries.items()}
    breaches = [line for each in trials for line in each.breaches]
    console.print(
        _faults(trials), _traffic(trials), _recoveries(recoveries), _footprints(trials), *breaches
    )
    console.print(
        f"{len(breaches)} breaches in {time.monotonic() - began:.0f} s. Load over the last five "
        f"minutes: {os.getloadavg()[1]:.1f} on {os.cpu_count()} cores."
    )
    if breaches or any(max(seconds) > BOUNDS[of] for of, seconds in recoveries.items()):
        sys.exit(1)
    rmtree(folder)


def _faults(trials):
    struck = sum((each.struck for each in trials), Counter())
    table = Table("Fault", "At any time", "Aimed at a close", caption=f"{struck.total()} in all")
    for name in sorted({name for name, _ in struck}):
        table.add_row(name.replace("_", " "), str(struck[name, False]), str(struck[name, True]))
    return table


def _traffic(trials):
    attempts = [attempt for each in trials for attempt in each.history.attempts]
    outcomes = Counter(each.verdict or each.error or "no answer" for each in attempts)
    records = [record for each in trials for record in each.evidence.rounds.values()]
    modes = Counter(record.events[0].rules.mode for record in records)
    table = Table("Traffic", "Count")
    for what, number in [
        ("rounds", modes.total()),
        *((f"  {mode}", number) for mode, number in modes.most_common()),
        ("guests removed", sum(len(record.of_kind(PlayerRemoved)) for record in records)),
        ("submissions", len({attempt.submission for attempt in attempts})),
        ("sendings", len(attempts)),
        *((f"  {outcome}", number) for outcome, number in outcomes.most_common()),
    ]:
        table.add_row(what, f"{number:,}")
    return table


def _recoveries(recoveries):
    table = Table("Wait", "Times", "Median", "Worst", "Bound")
    for of, seconds in recoveries.items():
        figures = (f"{each:.1f} s" for each in (median(seconds), max(seconds), BOUNDS[of]))
        table.add_row(of, str(len(seconds)), *figures)
    return table


def _footprints(trials):
    table = Table("Process", "Descriptors", "Kept", "Memory, MiB", caption="before → after")
    for trial in trials:
        before, after = trial.footprints
        for role in before:
            start, end = (
                each[role]._replace(memory=each[role].memory >> 20) for each in (before, after)
            )
            table.add_row(role, *(f"{a} → {b}" for a, b in zip(start[:3], end[:3], strict=True)))
    return table


main()
