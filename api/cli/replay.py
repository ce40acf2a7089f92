"""The `replay` command."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

import click

from api.cli.console import Command, say
from api.cli.failure import Failure
from api.cli.settings import opened_game, store_flags

if TYPE_CHECKING:
    from infra.bootstrap import Game

_PAGE = 500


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
    from domain.round.state import State
    from infra.queries.replays import Replays

    with opened_game() as game, _damage_explained(game, round_id):
        start = game.rounds.started(round_id)
        progress = game.results.progress(round_id) if start else None
        if start is None or progress is None:
            raise Failure(f"there is no round {round_id!r}")
        if progress[0] is State.RUNNING:
            raise Failure(f"round {round_id} is not finished")
        replays = Replays(game)
        recording = replays.of(round_id, start)
        steps = recording.replay.steps
        pages = (steps[first : first + _PAGE] for first in range(0, len(steps), _PAGE))
        views = (view for page in pages for view in replays.show(recording, page, viewer=None))
        if as_json:
            for view in views:
                say(view.model_dump_json())
        elif sys.stdout.isatty():
            terminal.animate(start, views, speed)
        else:
            for line in terminal.transcript(start, views):
                say(line)


@contextmanager
def _damage_explained(game: "Game", round_id: str) -> Iterator[None]:
    """Events that were altered may name a player or a word that the round never had."""
    from infra.names import ROUND
    from infra.projections.verify import differences

    try:
        yield
    except LookupError:
        if difference := next(differences(game, ROUND + round_id), None):
            raise Failure(f"round {round_id} is damaged: {difference}") from None
        raise
