"""Backups: dated exports in one folder, each read back before any older one is deleted."""

import re
from collections.abc import Callable
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from sqlalchemy import func, select

from infra.runtime.inputs import Inputs
from infra.store.audit import record_action
from infra.store.backup.dump import dump
from infra.store.backup.file_format import TransferError
from infra.store.backup.restore import check
from infra.store.database import Database
from infra.store.tables import audit

OLD_AFTER = 36 * 3_600_000
"""A daily backup has been missed. `infra/deploy/alerts.yml` has the same age."""

IS_BACKUP = audit.c.action == "backup"

_NAME = "chasse-%Y-%m-%d-%H%M%S.jsonl.gz"
_NAMED_BY_US = re.compile(r"chasse-\d{4}-\d\d-\d\d-\d{6}\.jsonl\.gz")


class Backup(NamedTuple):
    file: Path
    rows: dict[str, int]
    deleted: int
    """How many older ones."""


def back_up(
    database: Database,
    inputs: Inputs,
    folder: Path,
    kept: int,
    actor: str,
    advance: Callable[[int], None],
) -> Backup:
    """It takes no `EventStore`, since it must also work on the schema of an earlier release."""
    now = inputs.clock_for(database.time).now()
    file = folder / datetime.fromtimestamp(now / 1000, UTC).strftime(_NAME)
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        rows = dump(database, file, advance)
        _check_or_delete(file)
        # Never the new one, which a clock that was set back would name first.
        others = {each for each in folder.iterdir() if _NAMED_BY_US.fullmatch(each.name)} - {file}
        surplus = sorted(others, reverse=True)[kept - 1 :]
        for old in surplus:
            old.unlink(missing_ok=True)
    except OSError as error:
        raise TransferError(f"cannot keep backups in {folder}: {error.strerror}") from None
    record_action(
        database, inputs.chance, now, actor, "backup", file.name, "Written, and read back."
    )
    return Backup(file, rows, len(surplus))


def last_backup_at(database: Database) -> int | None:
    at: int | None = database.scalars(select(func.max(audit.c.at)).where(IS_BACKUP))[0]
    return at


def _check_or_delete(file: Path) -> None:
    """A damaged file must not pass for a backup, nor take the place of a sound one."""
    try:
        check(file)
    except BaseException:
        file.unlink()
        raise
