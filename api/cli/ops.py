"""The `ops` commands: all that the ops pages' buttons do."""

import os
import pwd
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

import click

from api.cli.console import Command, say
from api.cli.failure import Failure
from api.cli.settings import opened_game, store_flags

if TYPE_CHECKING:
    from infra.commands.admin import Actions


@click.group()
def ops() -> None:
    """Watch and mend settlement. Every change is safe to repeat, and goes in the audit log."""


@ops.command(cls=Command)
@store_flags
def token() -> None:
    """Print the token that opens /ops, the ops API and /metrics."""
    with opened_game() as game:
        say(game.ops_token)


@ops.command(cls=Command)
@store_flags
def status() -> None:
    """Print the health line and the unsettled rounds. Exits with 1 unless all is well."""
    from infra.ops.health import health
    from infra.ops.status import status

    with opened_game() as game:
        now = status(game)
    verdict = health(now)
    say(verdict.line)
    for entry in now.unsettled:
        say(f"{entry.round_id}  {entry.mode:<8}  {entry.trouble or entry.state}")
    raise SystemExit(0 if verdict.level == "ok" else 1)


def _system_user() -> str:
    try:
        return pwd.getpwuid(os.getuid()).pw_name
    except KeyError:
        return f"uid {os.getuid()}"


@contextmanager
def _acting() -> Iterator["Actions"]:
    from infra.commands.admin import Actions, NoSuchError, NotNowError

    with opened_game() as game:
        try:
            yield Actions(game, actor=f"command {_system_user()}")
        except (NoSuchError, NotNowError) as error:
            raise Failure(str(error)) from None


@ops.command(cls=Command)
@click.argument("round_id")
@store_flags
def retry(round_id: str) -> None:
    """Send an unsettled round to a worker again."""
    with _acting() as actions:
        say(actions.retry(round_id).message)


@ops.command(cls=Command)
@click.argument("round_id")
@store_flags
def verify(round_id: str) -> None:
    """Hold a round against its events. Exits with 1 on any difference."""
    with _acting() as actions:
        outcome = actions.verify(round_id)
    say("\n".join([*outcome.differences, outcome.message]))
    raise SystemExit(1 if outcome.differences else 0)


@ops.command(cls=Command)
@store_flags
def pause() -> None:
    """Pause the arena after the current round."""
    with _acting() as actions:
        say(actions.pause(True).message)


@ops.command(cls=Command)
@store_flags
def resume() -> None:
    """Open the arena again."""
    with _acting() as actions:
        say(actions.pause(False).message)


@ops.command(cls=Command)
@click.argument("round_id")
@click.argument("player_id")
@store_flags
def disqualify(round_id: str, player_id: str) -> None:
    """Take a player out of a round's results."""
    with _acting() as actions:
        say(actions.disqualify(round_id, player_id, True).message)


@ops.command(cls=Command)
@click.argument("round_id")
@click.argument("player_id")
@store_flags
def reinstate(round_id: str, player_id: str) -> None:
    """Undo a disqualification."""
    with _acting() as actions:
        say(actions.disqualify(round_id, player_id, False).message)


@ops.command(cls=Command)
@click.argument("player_id")
@store_flags
def ban(player_id: str) -> None:
    """Ban a player."""
    with _acting() as actions:
        say(actions.ban(player_id, True).message)


@ops.command(cls=Command)
@click.argument("player_id")
@store_flags
def unban(player_id: str) -> None:
    """Lift a ban."""
    with _acting() as actions:
        say(actions.ban(player_id, False).message)


@ops.command(cls=Command)
@click.argument("player_id")
@store_flags
def reset_nickname(player_id: str) -> None:
    """Give a player a harmless nickname."""
    with _acting() as actions:
        say(actions.reset_nickname(player_id).message)
