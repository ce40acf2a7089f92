"""The `ops` commands: all that the ops pages' buttons do."""

import click

from api.cli.console import Command, Failure, counted, operator, say
from api.cli.settings import opened_store, store_flags
from infra.names import read_id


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


@ops.command("wanted-words", cls=Command)
@store_flags
def wanted() -> None:
    """List the words most often refused as not in the dictionary, from three players up."""
    from infra.ops.wanted_words import wanted_words

    with opened_store() as (_, store):
        found = wanted_words(store)
    say(f"{counted(found.rounds, 'round')} read, {counted(len(found.words), 'wanted word')}.")
    for word in found.words:
        reason = (word.reason or "").replace("_", " ")
        say(f"{word.key:<16} {counted(word.players, 'player'):<14} {reason}".rstrip())


@ops.command(cls=Command)
@click.argument("text", required=False)
@click.option("--minutes", type=int, help="Take it down after this long.")
@click.option("--clear", is_flag=True, help="Take it down now.")
@store_flags
def notice(text: str | None, minutes: int | None, clear: bool) -> None:
    """Show players a short notice, in French. Without TEXT, print the current one."""
    from infra.commands.admin import Admin
    from infra.queries.notice import current_notice

    if clear and text is not None:
        raise Failure("give a text or --clear, not both")
    if minutes is not None and text is None:
        raise Failure("--minutes needs a text")
    with opened_store() as (_, store):
        admin = Admin(store, actor=operator())
        if text is not None:
            say(admin.set_notice(text, minutes).message)
        elif clear:
            say(admin.clear_notice().message)
        else:
            shown = current_notice(store)
            say(shown.text if shown else "Players see no notice.")


@ops.command(cls=Command)
@click.option("--at", metavar="TIME", help="Such as 18:30 or 2027-03-20T18:30, in Paris.")
@click.option("--rounds", type=int, metavar="N", help="5 by default.")
@click.option("--name", metavar="TEXT", help="What players see, in French.")
@click.option("--call-off", metavar="ID", help="Call this one off, or cut it short.")
@store_flags
def tournament(at: str | None, rounds: int | None, name: str | None, call_off: str | None) -> None:
    """Add a tournament. Without --at, it begins with the arena's next round."""
    from infra.commands.admin import Admin

    if call_off is not None and (at, rounds, name) != (None, None, None):
        raise Failure("--call-off takes no other option")
    with opened_store() as (settings, store):
        admin = Admin(store, actor=operator())
        if call_off is None:
            say(admin.plan_tournament(at, rounds, name).message)
        else:
            say(admin.call_off_tournament(read_id(call_off), settings.tournament_times).message)


@ops.group()
def moderator() -> None:
    """Name those who may open /moderation."""


@moderator.command("add", cls=Command)
@click.argument("name")
@store_flags
def add_moderator(name: str) -> None:
    """Print a new moderator's token. It is shown this once."""
    from infra.commands.admin import Admin

    with opened_store() as (_, store):
        say(Admin(store, actor=operator()).add_moderator(name))


@moderator.command("remove", cls=Command)
@click.argument("name")
@store_flags
def remove_moderator(name: str) -> None:
    """End a moderator's token and sessions. Their decisions stand."""
    from infra.commands.admin import Admin

    with opened_store() as (_, store):
        say(Admin(store, actor=operator()).remove_moderator(name).message)


@moderator.command("list", cls=Command)
@store_flags
def list_moderators() -> None:
    """Print each moderator's name."""
    from infra.identity.moderators import all_moderators

    with opened_store() as (_, store):
        for each in all_moderators(store):
            say(each.name)


def _add_action(name: str, help_: str, *arguments: str) -> None:
    """Add the command for a decision or a method of `Admin`, too slow to import for `--help`."""

    def run(**ids: str) -> None:
        from domain.conduct import Action
        from infra.commands.admin import Admin

        tidied = {name: read_id(text) for name, text in ids.items()}
        with opened_store() as (_, store):
            admin = Admin(store, actor=operator())
            if name in list(Action):
                outcome = admin.decide(tidied["player_id"], Action(name))
            else:
                outcome = getattr(admin, name)(**tidied)
        say("\n".join([*outcome.differences, outcome.message]))
        raise SystemExit(1 if outcome.differences else 0)

    options = {"help": help_, "params": [click.Argument([each]) for each in arguments]}
    ops.command(name.replace("_", "-"), cls=Command, **options)(store_flags(run))


_add_action("retry", "Send an unsettled round to a worker again.", "round_id")
_add_action("retry_parked", "Send every parked round to a worker again.")
_add_action("verify", "Hold a round against its events. Exits with 1 if they differ.", "round_id")
_add_action("pause", "Pause the arena after the current round.")
_add_action("resume", "Open the arena again.")
_add_action("disqualify", "Take a player out of a round's results.", "round_id", "player_id")
_add_action("reinstate", "Undo a disqualification.", "round_id", "player_id")
_add_action("clear", "Close a player's case, and give back what was held.", "player_id")
_add_action("set_aside", "Take a player out of every public result.", "player_id")
_add_action("restore", "Put back a player who was set aside.", "player_id")
_add_action("ban", "Ban a player.", "player_id")
_add_action("unban", "Lift a ban.", "player_id")
_add_action("reset_nickname", "Give a player a harmless nickname.", "player_id")
