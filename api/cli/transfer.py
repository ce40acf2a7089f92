"""The commands that copy a whole site: for a backup, or to move it."""

import signal
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import click

from api.cli.console import Command, Failure, counted, inputs, operator, say
from api.cli.records import progress_bar
from api.cli.settings import loaded_settings, store_flags

if TYPE_CHECKING:
    from infra.settings import Settings
    from infra.store.backup.file_format import Export
    from infra.store.database import Database

_file = click.argument("file", type=click.Path(path_type=Path, readable=False))


@click.command(cls=Command)
@_file
@store_flags
def export(file: Path) -> None:
    """Copy all stored data to FILE, secrets included. Safe beside a server."""
    from infra.store.backup.dump import dump

    with _refusals(), loaded_settings() as settings, _copying(settings) as (database, advance):
        rows = dump(database, file, advance)
    say(f"Exported {_summary(rows)} to {click.format_filename(file)}.")


@click.command(cls=Command)
@click.option(
    "--accept-loss",
    is_flag=True,
    help="After a deliberate restore: go on, though the site lacks events of the last backup.",
)
@store_flags
def backup(accept_loss: bool) -> None:
    """Add a backup, read it back, send it away if so set, and delete the oldest ones."""
    from infra.ops.backups import ALARM_REMEDY, back_up
    from infra.ops.shelves import KEY_FILE

    with _refusals(), loaded_settings() as settings, _copying(settings) as (database, advance):
        made = back_up(database, inputs(), settings, operator(), advance, accept_loss)
    if made.alarm:
        raise Failure(f"{made.alarm} No backup was deleted. {ALARM_REMEDY}.")
    sent = " and sent it away" if settings.backup_to else ""
    deleted = f" Deleted {counted(made.deleted, 'older backup')}." if made.deleted else ""
    say(f"Backed up {_summary(made.rows)} as {made.name}{sent}.{deleted}")
    if made.is_first_sent:
        key = "CHASSE_BACKUP_KEY" if settings.backup_key else settings.backups / KEY_FILE
        say(f"Keep the key in {key} somewhere else too: nothing can be restored without it.")


@click.command(cls=Command)
@click.argument("name", default="")
@click.option("--away", is_flag=True, help="From CHASSE_BACKUP_TO, and not from this machine.")
@click.option("--list", "listing", is_flag=True, help="Only list the backups, latest first.")
@store_flags
def restore(name: str, away: bool, listing: bool) -> None:
    """Fill a new database from the latest backup, or the latest whose name holds NAME."""
    from infra.ops.shelves import ANY, REGULAR, of_kind, restorable

    with _refusals(), loaded_settings() as settings:
        # Unless it is asked for, never the copy of a site that had lost events.
        copies = of_kind(restorable(settings, away), ANY if name or listing else REGULAR)
    if not (copies := [each for each in copies if name in each.name]):
        place = "CHASSE_BACKUP_TO" if away else click.format_filename(settings.backups)
        raise Failure(f"{place} has no backup" + (f" whose name holds {name!r}" if name else ""))
    if listing:
        say("\n".join(each.name for each in copies))
    else:
        say(f"Restored {_summary(_fill_from(copies[0]))} from {copies[0].name}.")


@click.command("import", cls=Command)
@_file
@store_flags
def import_(file: Path) -> None:
    """Fill a new database from an export: all of it, or nothing."""
    say(f"Imported {_summary(_fill_from(file))}.")


def _fill_from(export: "Export") -> dict[str, int]:
    from infra.bootstrap import migrate
    from infra.store.backup.restore import check, restore

    with _refusals():
        # First, since opening SQLite creates its file.
        rows = check(export)
        with (
            loaded_settings() as settings,
            _copying(settings, sum(rows.values()), create=True) as (database, advance),
        ):
            restore(database, export, advance)
            migrate(database)
    return rows


@contextmanager
def _refusals() -> Iterator[None]:
    from infra.store.backup.file_format import TransferError

    try:
        yield
    except TransferError as error:
        raise Failure(str(error)) from None


@contextmanager
def _copying(
    settings: "Settings", total: int | None = None, create: bool = False
) -> Iterator[tuple["Database", Callable[[int], None]]]:
    from infra.bootstrap import connect

    # Like Ctrl-C, so that a backup stopped by its timer leaves no draft behind.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with closing(connect(settings, create=create)) as database, progress_bar() as bar:
        yield database, partial(bar.advance, bar.add_task("Rows", total=total))


def _summary(rows: dict[str, int]) -> str:
    return f"{counted(rows['events'], 'event')} and {counted(rows['players'], 'player')}"
