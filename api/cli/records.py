"""The commands that look after what is stored."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

import click

from api.cli.console import Command, say
from api.cli.settings import opened_game, store_flags

if TYPE_CHECKING:
    from rich.progress import Progress


@click.command(cls=Command)
@store_flags
def verify() -> None:
    """Recompute every round from its events. Exits with 1 on any difference."""
    from infra.names import ROUND
    from infra.projections.verify import differences, loose_ends

    rounds = faults = 0
    with opened_game() as game, progress_bar() as progress:
        events = progress.add_task("Events", total=game.store.size())
        for stream, version in game.store.all_heads():
            rounds += stream.startswith(ROUND)
            for difference in differences(game, stream):
                faults += 1
                _tell(progress, f"{stream}: {difference}")
            progress.advance(events, version)
        for difference in loose_ends(game):
            faults += 1
            _tell(progress, difference)
    say(f"Rounds checked: {rounds}. Differences: {faults}.")
    raise SystemExit(1 if faults else 0)


@click.command(cls=Command)
@store_flags
def rebuild() -> None:
    """Make every projection again from the events. Safe beside a server, and to interrupt."""
    from infra.projections.rebuild import rebuild_streams, rebuild_tallies

    skipped = 0
    with opened_game() as game, progress_bar() as progress:
        events = progress.add_task("Events", total=game.store.size())
        for step in rebuild_streams(game.store):
            progress.advance(events, step.events)
            for stream, reason in step.unreadable.items():
                skipped += 1
                _tell(progress, f"{stream} is left as it was: {reason}")
        players = progress.add_task("Players", total=None)
        for count in rebuild_tallies(game.database):
            progress.advance(players, count)
        done = [int(task.completed) for task in progress.tasks]
    say("Rebuilt from {:,} events, for {:,} players.".format(*done))
    raise SystemExit(1 if skipped else 0)


def _tell(progress: "Progress", line: str) -> None:
    # Only `print` knows how to write above the bar.
    (say if progress.disable else print)(line)


@contextmanager
def progress_bar() -> Iterator["Progress"]:
    """Drawn only on a terminal."""
    from rich.progress import MofNCompleteColumn, Progress

    columns = *Progress.get_default_columns(), MofNCompleteColumn()
    with Progress(*columns, transient=True, disable=not sys.stdout.isatty()) as progress:
        yield progress
