"""Backups: dated exports in one folder. None is deleted before a later one that holds all its
events has been read back."""

import os
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from sqlalchemy import func, select

from infra.runtime.inputs import Inputs
from infra.store import schema
from infra.store.audit import record_action
from infra.store.backup.dump import dump
from infra.store.backup.file_format import TransferError
from infra.store.backup.loss import events_lost_since
from infra.store.backup.restore import check
from infra.store.database import Database
from infra.store.tables import audit

OLD_AFTER = 36 * 3_600_000
"""A daily backup has been missed. `infra/deploy/alerts.yml` has the same age."""

BACKUP, ALARM = "backup", "backup-alarm"
"""The audit log's actions."""
ALARM_REMEDY = (
    "Bring the data back, or restore that file. If the loss is meant, "
    "run `chasse backup --accept-loss`"
)

_REGULAR, _AFTER_A_LOSS, _ANY = "", ".after-loss", r"(\.after-loss|\.schema-\d+)?"
"""What follows the date in a name. Only regular backups count among those that are kept."""


class Backup(NamedTuple):
    file: Path
    rows: dict[str, int]
    deleted: int
    """How many older ones."""
    alarm: str | None = None


def back_up(
    database: Database,
    inputs: Inputs,
    folder: Path,
    kept: int,
    actor: str,
    advance: Callable[[int], None],
    accept_loss: bool = False,
) -> Backup:
    """It takes no `EventStore`, since it must also work on the schema of an earlier release.

    After a loss the copy is named apart, so the next one is compared with the same backup.
    """
    schema.require_game(database)
    now = inputs.clock_for(database.time).now()
    with _using(folder):
        loss = _loss(database, folder)
        alarm = None if accept_loss else loss
        file = _name(folder, now, _AFTER_A_LOSS if alarm else _REGULAR)
        rows = _write(database, file, advance)
        deleted = 0 if loss else _delete_the_oldest(file, kept)
    action, outcome = (ALARM, alarm) if alarm else (BACKUP, "Written, and read back.")
    record_action(database, inputs.chance, now, actor, action, file.name, outcome)
    return Backup(file, rows, deleted, alarm)


def back_up_schema(database: Database, inputs: Inputs, folder: Path, version: str) -> Path:
    """Before a migration. One that fails may be tried every few seconds, so this pushes no regular
    backup out, and takes the place of the earlier tries' copies."""
    kind = f".schema-{version}"
    with _using(folder):
        file = _name(folder, inputs.clock_for(database.time).now(), kind)
        earlier = set(_listed(folder, kind)) - {file}
        _write(database, file, lambda _rows: None)
        for copy in earlier:
            with suppress(TransferError):
                if not events_lost_since(copy, database):
                    copy.unlink(missing_ok=True)
    return file


def last_at(database: Database, action: str) -> int | None:
    at: int | None = database.scalars(select(func.max(audit.c.at)).filter_by(action=action))[0]
    return at


def standing_alarm(database: Database) -> str | None:
    """What the latest backup found to be lost, if anything."""
    latest = select(audit).where(audit.c.action.in_([BACKUP, ALARM])).order_by(audit.c.at.desc())
    entries = database.rows(latest.limit(1))
    return next((each.outcome for each in entries if each.action == ALARM), None)


@contextmanager
def _using(folder: Path) -> Iterator[None]:
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        yield
    except OSError as error:
        raise TransferError(f"cannot keep backups in {folder}: {error.strerror}") from None


def _name(folder: Path, now: int, kind: str) -> Path:
    date = datetime.fromtimestamp(now / 1000, UTC)
    return folder / f"chasse-{date:%Y-%m-%d-%H%M%S}{kind}.jsonl.gz"


def _listed(folder: Path, kind: str) -> list[Path]:
    """Latest first. One that we may not read can't be compared, so it is left alone."""
    name = re.compile(rf"chasse-\d{{4}}-\d\d-\d\d-\d{{6}}{kind}\.jsonl\.gz")
    ours = (each for each in folder.iterdir() if name.fullmatch(each.name))
    return sorted((each for each in ours if os.access(each, os.R_OK)), reverse=True)


def _loss(database: Database, folder: Path) -> str | None:
    for earlier in _listed(folder, _REGULAR):
        # A damaged one says nothing: the one before it will.
        with suppress(TransferError):
            lost = events_lost_since(earlier, database)
            return f"The site lacks {lost:,} of the events in {earlier.name}." if lost else None
    return None


def _write(database: Database, file: Path, advance: Callable[[int], None]) -> dict[str, int]:
    """A damaged file must not pass for a backup, nor take the place of a sound one."""
    rows = dump(database, file, advance)
    try:
        check(file)
    except BaseException:
        file.unlink()
        raise
    return rows


def _delete_the_oldest(new: Path, kept: int) -> int:
    """A copy that is named apart goes with the first regular one that is later."""
    # Never the new one, which a clock that was set back would name first.
    surplus = [each for each in _listed(new.parent, _REGULAR) if each != new][kept - 1 :]
    old = {each for each in _listed(new.parent, _ANY) if surplus and each <= surplus[0]} - {new}
    for each in old:
        each.unlink(missing_ok=True)
    return len(old)
