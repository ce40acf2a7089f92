"""The `replay` command."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

import click

from api.cli.console import Command, Failure, say
from api.cli.settings import opened_store, store_flags
from infra.names import read_id

if TYPE_CHECKING:
    from infra.store.streams import EventStore


@click.command(cls=Command)
@click.argument("round_id")
@click.option("--json", "as_json", is_flag=True, help="Print each step as a line of JSON.")
@click.option(
    "--speed",
    type=click.FloatRange(0.1, 1000),
    default=4,
    show_default=True,
    help="Times real time.",
)
@store_flags
def replay(round_id: str, as_json: bool, speed: float) -> None:
    """Show a finished round word by word: drawn on a terminal, or else listed."""
    from api.cli import replay_screen as terminal
    from domain.refusals import Refusal
    from infra.queries.access import Visit
    from infra.queries.replays import all_steps

    round_id = read_id(round_id)
    with opened_store() as (_, store), _damage_explained(store, round_id):
        found = all_steps(store, Visit(round_id, is_operator=True))
        if found is Refusal.UNKNOWN_ROUND:
            raise Failure(f"there is no round {round_id!r}")
        if isinstance(found, Refusal):
            raise Failure(f"round {round_id} is not finished")
        start, views = found[0], (view for page in found[1] for view in page)
        if as_json:
            for view in views:
                say(view.model_dump_json())
        elif sys.stdout.isatty():
            terminal.animate(start, views, speed)
        else:
            for line in terminal.transcript(start, views):
                say(line)


@contextmanager
def _damage_explained(store: "EventStore", round_id: str) -> Iterator[None]:
    """Events that were altered may name a player or a word that the round never had."""
    from infra.names import ROUND_PREFIX
    from infra.projections.verify import event_differences

    try:
        yield
    except LookupError:
        if difference := next(event_differences(store, ROUND_PREFIX + round_id), None):
            raise Failure(f"round {round_id} is damaged: {difference}") from None
        raise
