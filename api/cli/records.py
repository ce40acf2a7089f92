"""The commands that look after what is stored."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import chain
from typing import TYPE_CHECKING

import click

from api.cli.console import Command, counted, operator, say
from api.cli.settings import opened_store, store_flags

if TYPE_CHECKING:
    from rich.progress import Progress


@click.command(cls=Command)
@store_flags
def verify() -> None:
    """Recompute every round from its events. Exits with 1 on any difference."""
    from infra.names import ROUND_PREFIX
    from infra.projections.verify import event_differences, table_differences

    rounds = faults = 0
    with opened_store() as (_, store), progress_bar() as progress:
        events = progress.add_task("Events", total=store.size())
        for stream, version in store.all_heads():
            rounds += stream.startswith(ROUND_PREFIX)
            for difference in event_differences(store, stream):
                faults += 1
                _say_above(progress, f"{stream}: {difference}")
            progress.advance(events, version)
        for difference in table_differences(store):
            faults += 1
            _say_above(progress, difference)
    say(f"Rounds checked: {rounds}. Differences: {faults}.")
    raise SystemExit(1 if faults else 0)


@click.command(cls=Command)
@store_flags
def rebuild() -> None:
    """Make every projection again from the events. Safe beside a server, and to interrupt."""
    from infra.commands.ratings import any_rating_due, rate_due_rounds
    from infra.commands.recounts import any_recount_due, recount_due_rounds
    from infra.projections.rebuild import rebuild
    from infra.projections.tallies import PLAYER_RESULTS

    players = skipped = 0
    with opened_store() as (_, store), progress_bar() as progress:
        events, done = store.size(), progress.add_task("Grids, rounds and players", total=None)
        for step in rebuild(store):
            progress.advance(done, step.keys)
            players += step.keys if step.source is PLAYER_RESULTS else 0
            for stream, reason in step.unreadable.items():
                skipped += 1
                _say_above(progress, f"{stream} is left as it was: {reason}")
        while any_recount_due(store):
            recount_due_rounds(store)
        while any_rating_due(store):
            rate_due_rounds(store)
    say(f"Rebuilt from {events:,} events, for {players:,} players.")
    raise SystemExit(1 if skipped else 0)


@click.command(cls=Command)
@click.option(
    "--older-than",
    type=click.IntRange(0, 10**10),
    metavar="SECONDS",
    help="Since a round's settlement or a grid's claim. Workers wait for a day.",
)
@click.option(
    "--accept-differences",
    is_flag=True,
    help="Leave what still differs unpacked for good, and end its alarm.",
)
@store_flags
def pack(older_than: int | None, accept_differences: bool) -> None:
    """Verify and pack old rounds now. With no server running, give the room back to the disk."""
    from infra.commands import packing
    from infra.commands.admin import Admin
    from infra.names import ROUND_PREFIX
    from infra.ops.heartbeats import processes
    from infra.ops.verification import verification

    age = packing.PACK_AFTER if older_than is None else 1000 * older_than
    events = rounds = 0
    with opened_store() as (_, store):
        with progress_bar() as progress:
            done = progress.add_task("Rounds and grids", total=None)
            for step in chain(packing.try_differing_again(store), packing.pack(store, age)):
                progress.advance(done)
                events += step.events
                if step.difference:
                    _say_above(progress, f"{step.stream} is left unpacked: {step.difference}")
                else:
                    rounds += step.stream.startswith(ROUND_PREFIX)
        say(f"Verified {counted(rounds, 'round')}, and packed {counted(events, 'event')}.")
        # Workers may have found some too.
        differing = verification(store).differing
        if differing and accept_differences:
            say(Admin(store, operator()).accept_differences().message)
        if any(each.state == "alive" for each in processes(store)):
            say("A server is running, so the room stays in the database, for new events.")
        else:
            store.database.compact()
            say("The room is given back to the disk.")
    raise SystemExit(1 if differing and not accept_differences else 0)


def _say_above(progress: "Progress", line: str) -> None:
    # Only `print` knows how to write above the bar.
    (say if progress.disable else print)(line)


@contextmanager
def progress_bar() -> Iterator["Progress"]:
    """Drawn only on a terminal."""
    from rich.progress import MofNCompleteColumn, Progress

    columns = *Progress.get_default_columns(), MofNCompleteColumn()
    with Progress(*columns, transient=True, disable=not sys.stdout.isatty()) as progress:
        yield progress
