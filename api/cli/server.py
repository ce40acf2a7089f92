"""The commands that run the game."""

import os
import signal
import sys
from importlib import import_module

import click

from api.cli.console import Command, inputs, say
from api.cli.settings import loaded_settings, store_flags, web_flags


@click.command(cls=Command)
@web_flags
@store_flags
def serve() -> None:
    """Run everything on this machine: migrate, then the web process and a worker."""
    _run_web(with_worker=True)


@click.command(cls=Command)
@web_flags
@store_flags
def web() -> None:
    """Run a web process: pages, API, sockets and the clock."""
    _run_web(with_worker=False)


@click.command(cls=Command)
@store_flags
def worker() -> None:
    """Run a worker, which solves new grids and settles closed rounds."""
    os.execv(sys.executable, inputs().worker_command)


@click.command(cls=Command)
@store_flags
def migrate() -> None:
    """Create the database's tables, or back them up and bring them up to this release."""
    from infra.bootstrap import set_up

    with loaded_settings() as settings:
        set_up(settings, inputs())
    say("The database is up to date.")


def _run_web(with_worker: bool) -> None:
    # A handler may interrupt anything, a commit included, so it only takes note.
    received: list[int] = []
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda number, _frame: received.append(number))

    import_module("api.transport.monkey_patch")
    from api.process.serve import run

    with loaded_settings() as settings:
        run(settings, inputs(), lambda: bool(received), with_worker)
