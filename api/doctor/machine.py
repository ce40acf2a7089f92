"""What the doctor finds in the settings, in the store and on the machine."""

import os
import subprocess
import time
from collections.abc import Iterator
from contextlib import suppress
from difflib import get_close_matches

from api.doctor.finding import Finding
from infra.ops.backups import ALARM_REMEDY, OLD_AFTER
from infra.ops.disk import Disk
from infra.ops.health import health, time_span
from infra.ops.status import Status, status
from infra.settings import PREFIX, Settings
from infra.store.database import Database
from infra.store.streams import EventStore

_OLDEST_POSTGRES_TESTED = 15
_CLOCKS_APART = 2_000
_LEGAL_SETTINGS = "publisher", "publication_director", "contact", "hosting_provider"


def examine(settings: Settings, store: EventStore) -> Iterator[Finding]:
    now = status(store, settings.grid_stock)
    yield _database(store.database)
    yield _settlement(now)
    yield from _disks(settings, now)
    yield clock(store.clock.now() - int(time.time() * 1000), _is_synchronised())
    yield _backups(now)


def unknown_settings() -> Iterator[Finding]:
    """A mistyped name stops nothing, and leaves its setting at the default."""
    known = [name.upper() for name in Settings.model_fields]
    for variable in sorted(os.environ):
        if variable.startswith(PREFIX) and (name := variable.removeprefix(PREFIX)) not in known:
            near = get_close_matches(name, known, n=1)
            remedy = f"Rename it {PREFIX}{near[0]}, or unset it" if near else "Unset it"
            yield Finding("Settings", f"{variable} is not one, and is ignored", remedy)


def legal_notices(settings: Settings) -> Finding:
    if unset := [PREFIX + name.upper() for name in _LEGAL_SETTINGS if not getattr(settings, name)]:
        return Finding("Legal notices", "they are incomplete", f"Set {', '.join(unset)}")
    return Finding("Legal notices", "they are filled in")


def clock(database_ahead_by: int, is_synchronised: bool | None) -> Finding:
    remedy = "Turn time synchronisation on, with `timedatectl set-ntp true`"
    if (apart := abs(database_ahead_by)) > _CLOCKS_APART:
        fact = f"the database's and this machine's are {time_span(apart)} apart"
        return Finding("Clock", fact, f"{remedy}, on both")
    if is_synchronised is None:
        return Finding("Clock", "it agrees with the database's; synchronisation was not checked")
    if not is_synchronised:
        return Finding("Clock", "it is not synchronised, so midnight may come late", remedy)
    return Finding("Clock", "it is synchronised")


def _is_synchronised() -> bool | None:
    """None on a machine without systemd."""
    command = ["timedatectl", "show", "--property=NTPSynchronized", "--value"]
    with suppress(OSError, subprocess.SubprocessError):
        return (
            subprocess.run(command, capture_output=True, check=True, timeout=5).stdout == b"yes\n"
        )
    return None


def _database(database: Database) -> Finding:
    version = database.version()
    fact = f"{'SQLite' if database.is_sqlite else 'PostgreSQL'} {'.'.join(map(str, version))}"
    # A SQLite that is too old does not even open.
    if database.is_sqlite or version[0] >= _OLDEST_POSTGRES_TESTED:
        return Finding("Database", f"{fact}, with this release's schema")
    return Finding("Database", f"{fact} is untested", f"Use {_OLDEST_POSTGRES_TESTED} or later")


def _settlement(now: Status) -> Finding:
    # The disk and the backups have findings of their own.
    verdict = health(
        now.model_copy(update=dict.fromkeys(["disk", "last_backup_at", "backup_alarm"]))
    )
    remedy = "Follow the runbook in docs/operations.md"
    return Finding("Rounds", _as_fact(verdict.line), None if verdict.level == "ok" else remedy)


def _disks(settings: Settings, now: Status) -> Iterator[Finding]:
    disks = {"the database": now.disk}
    with suppress(OSError):  # The folder is made by the first backup.
        disks["backups"] = Disk.holding(settings.backups)
    for use, disk in disks.items():
        if disk and disk.free < settings.disk_floor:
            fact = f"the room left for {use}, {disk}, is under the floor"
            yield Finding("Disk", fact, "Free some space, or lower CHASSE_DISK_FLOOR_MB")
        elif disk:
            fact = f"{use} can still take {disk}"
            yield Finding("Disk", fact, "Free some space" if disk.is_filling else None)


def _backups(now: Status) -> Finding:
    if now.backup_alarm:
        return Finding("Backups", _as_fact(now.backup_alarm), ALARM_REMEDY)
    remedy = "Run `chasse backup`, and see to its timer: “Backups” in docs/hosting.md"
    if (age := now.backup_age) is None:
        return Finding("Backups", "none has been made", remedy)
    fact = f"the last is {time_span(age)} old"
    if age > OLD_AFTER:
        return Finding("Backups", fact, remedy)
    if not now.backup_sent:
        fact += ", but they only sit beside the database, and would be lost with this machine"
        return Finding("Backups", fact, "Set CHASSE_BACKUP_TO, and run `chasse backup`")
    return Finding("Backups", f"{fact}, and was sent away")


def _as_fact(sentence: str) -> str:
    return sentence[0].lower() + sentence[1:].removesuffix(".")
