"""The `ops` commands: all that the ops pages' buttons do."""

import os
import pwd
from collections.abc import Callable
from functools import wraps
from typing import TYPE_CHECKING

import click

from api.cli.console import Command, say
from api.cli.settings import opened_store, store_flags

if TYPE_CHECKING:
    from infra.commands.admin import Admin, Outcome

_round_id, _player_id = click.argument("round_id"), click.argument("player_id")


@click.group()
def ops() -> None:
    """Watch and mend settlement. Every change is safe to repeat, and goes in the audit log."""


@ops.command(cls=Command)
@store_flags
def token() -> None:
    """Print the token that opens /ops, the ops API and /metrics."""
    from infra.identity.secrets import Secrets

    with opened_store() as (settings, store):
        say(Secrets.load(settings, store.database).ops_token)


@ops.command(cls=Command)
@store_flags
def status() -> None:
    """Print the health line and the unsettled rounds. Exits with 1 unless all is well."""
    from infra.ops.health import health
    from infra.ops.status import status

    with opened_store() as (settings, store):
        now = status(store, settings.grid_stock)
    verdict = health(now)
    say(verdict.line)
    for entry in now.unsettled:
        say(f"{entry.round_id}  {entry.mode:<8}  {entry.trouble or entry.state}")
    raise SystemExit(0 if verdict.level == "ok" else 1)


def _action(act: Callable[..., "Outcome"]) -> click.Command:
    """Make a command of a function that is handed an `Admin`, and print its outcome."""

    @wraps(act)
    def run(**arguments: str) -> None:
        from infra.commands.admin import Admin

        with opened_store() as (_, store):
            outcome = act(Admin(store, actor=f"command {_system_user()}"), **arguments)
        say("\n".join([*outcome.differences, outcome.message]))
        raise SystemExit(1 if outcome.differences else 0)

    return ops.command(cls=Command)(store_flags(run))


def _system_user() -> str:
    try:
        return pwd.getpwuid(os.getuid()).pw_name
    except KeyError:
        return f"uid {os.getuid()}"


@_action
@_round_id
def retry(admin: "Admin", round_id: str) -> "Outcome":
    """Send an unsettled round to a worker again."""
    return admin.retry(round_id)


@_action
@_round_id
def verify(admin: "Admin", round_id: str) -> "Outcome":
    """Hold a round against its events. Exits with 1 on any difference."""
    return admin.verify(round_id)


@_action
def pause(admin: "Admin") -> "Outcome":
    """Pause the arena after the current round."""
    return admin.pause(True)


@_action
def resume(admin: "Admin") -> "Outcome":
    """Open the arena again."""
    return admin.pause(False)


@_action
@_round_id
@_player_id
def disqualify(admin: "Admin", round_id: str, player_id: str) -> "Outcome":
    """Take a player out of a round's results."""
    return admin.disqualify(round_id, player_id, True)


@_action
@_round_id
@_player_id
def reinstate(admin: "Admin", round_id: str, player_id: str) -> "Outcome":
    """Undo a disqualification."""
    return admin.disqualify(round_id, player_id, False)


@_action
@_player_id
def ban(admin: "Admin", player_id: str) -> "Outcome":
    """Ban a player."""
    return admin.ban(player_id, True)


@_action
@_player_id
def unban(admin: "Admin", player_id: str) -> "Outcome":
    """Lift a ban."""
    return admin.ban(player_id, False)


@_action
@_player_id
def reset_nickname(admin: "Admin", player_id: str) -> "Outcome":
    """Give a player a harmless nickname."""
    return admin.reset_nickname(player_id)
