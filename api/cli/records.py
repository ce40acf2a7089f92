"""The commands that look after what is stored."""

import click

from api.cli.console import Command
from api.cli.settings import opened_game, store_flags


@click.command(cls=Command)
@store_flags
def verify() -> None:
    """Recompute every round from its events. Exits with 1 on any difference."""
    from infra.names import ROUND
    from infra.verification import differences

    rounds = faults = 0
    with opened_game() as game:
        for stream in game.store.names():
            rounds += stream.startswith(ROUND)
            for difference in differences(game, stream):
                faults += 1
                click.echo(f"{stream}: {difference}")
    click.echo(f"Rounds checked: {rounds}. Differences: {faults}.")
    raise SystemExit(1 if faults else 0)
