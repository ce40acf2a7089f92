"""Making a backup. None is deleted before a later one that holds all its events is read back."""

from collections.abc import Callable, Collection
from contextlib import suppress
from datetime import UTC, datetime
from functools import partial
from pathlib import Path
from typing import NamedTuple

from sqlalchemy import func, select

from infra.ops import shelves
from infra.ops.disk import Disk
from infra.ops.shelves import AFTER_A_LOSS, REGULAR, Copy, Shelf, files_in, of_kind, surplus
from infra.runtime.inputs import Inputs
from infra.settings import Settings
from infra.store import schema
from infra.store.audit import record_action
from infra.store.backup.dump import dump, write_tables
from infra.store.backup.file_format import TransferError
from infra.store.backup.loss import events_lost_since
from infra.store.backup.restore import check
from infra.store.database import Database
from infra.store.tables import audit

OLD_AFTER = 36 * 3_600_000
"""A daily backup has been missed. `infra/deploy/alerts.yml` has the same age."""

BACKUP, ALARM = "backup", "backup-alarm"
"""The audit log's actions."""
KEPT_HERE, SENT = "Written, and read back.", "Written, read back, and sent away."
"""The outcomes of `BACKUP`."""
ALARM_REMEDY = (
    "Bring the data back, or restore that backup. If the loss is meant, "
    "run `chasse backup --accept-loss`"
)

_WHOLE_COPY, _A_NIGHTS_PART = 1 / 2, 1 / 50
"""The room to ask for, as a share of the database. A backup that needs more stops at the floor."""


class Backup(NamedTuple):
    name: str
    rows: dict[str, int]
    deleted: int
    """How many older ones."""
    alarm: str | None
    is_first_sent: bool


def back_up(
    database: Database,
    inputs: Inputs,
    settings: Settings,
    actor: str,
    advance: Callable[[int], None],
    accept_loss: bool = False,
) -> Backup:
    """It takes no `EventStore`, since it must also work on the schema of an earlier release.

    After a loss the copy is named apart, so the next one is compared with the same backup.
    """
    schema.require_game(database)
    now, folder, kept = (
        inputs.clock_for(database.time).now(),
        settings.backups,
        settings.backups_kept,
    )

    def go_on(rows: int) -> None:
        _require_room(folder, settings.disk_floor)
        advance(rows)

    with shelves.using(folder):
        share = _A_NIGHTS_PART if shelves.has_repository(settings) else _WHOLE_COPY
        _require_room(folder, settings.disk_floor + round(share * database.size()))
        shelves.make_key(settings)
        here, away = Shelf.opened(shelves.here(settings), files_in(folder)), _reach(settings)
        loss = _loss(database, here.copies) or _loss_away(database, away, here)
        alarm = None if accept_loss else loss
        name = shelves.name_at(now, AFTER_A_LOSS if alarm else REGULAR)
        write = partial(write_tables, database, advance=go_on)
        rows = here.repository.add(name, datetime.fromtimestamp(now // 1000, UTC), write, check)
        here.delete(old := [] if loss else surplus(here.copies, name, kept))
        if away and not alarm:
            _send(here, away, name, None if loss else kept)
    action, outcome = (ALARM, alarm) if alarm else (BACKUP, SENT if away else KEPT_HERE)
    record_action(database, inputs.chance, now, actor, action, name, outcome)
    return Backup(name, rows, len(old), alarm, isinstance(away, Shelf) and not away.copies)


def back_up_schema(database: Database, inputs: Inputs, folder: Path, version: str) -> Path:
    """Before a migration: a plain export, which the earlier release can import.

    A migration that fails may be tried every few seconds, so this pushes no regular backup out, and
    takes the place of the earlier tries' copies.
    """
    kind = f".schema-{version}"
    with shelves.using(folder):
        _require_room(folder, round(_WHOLE_COPY * database.size()))
        file = folder / f"{shelves.name_at(inputs.clock_for(database.time).now(), kind)}.jsonl.gz"
        earlier = [each for each in files_in(folder) if each != file and of_kind([each], kind)]
        dump(database, file, lambda _rows: None)
        try:
            check(file)
        except BaseException:
            file.unlink()
            raise
        for copy in earlier:
            with suppress(TransferError):
                if not events_lost_since(copy, database):
                    copy.unlink(missing_ok=True)
    return file


def last_at(database: Database, action: str) -> int | None:
    at: int | None = database.scalars(select(func.max(audit.c.at)).filter_by(action=action))[0]
    return at


def last_outcome(database: Database) -> tuple[str | None, str | None]:
    """The latest backup's action and outcome."""
    latest = select(*audit.c["action", "outcome"]).where(audit.c.action.in_([BACKUP, ALARM]))
    entries = database.rows(latest.order_by(audit.c.at.desc()).limit(1))
    return (entries[0].action, entries[0].outcome) if entries else (None, None)


def _require_room(folder: Path, needed: int) -> None:
    if (free := Disk.holding(folder).free) < needed:
        raise TransferError(
            f"a backup needs {needed // 2**20:,} MB free in {folder}, which has {free // 2**20:,}"
        )


def _reach(settings: Settings) -> Shelf | TransferError | None:
    """An error is kept for later: another machine's outage must not stop the backup here."""
    try:
        repository = shelves.away(settings)
        return Shelf.opened(repository) if repository else None
    except TransferError as error:
        return error


def _send(here: Shelf, away: Shelf | TransferError, new: str, kept: int | None) -> None:
    """A backup that is not sent is not recorded, so the last one grows old and the alert fires."""
    try:
        if isinstance(away, TransferError):
            raise away
        away.repository.take_from(here.repository)
        if kept:
            away.delete(surplus(away.repository.snapshots(), new, kept))
    except TransferError as error:
        raise TransferError(f"{new} is on this machine, but was not sent: {error}") from None


def _loss_away(database: Database, away: Shelf | TransferError | None, here: Shelf) -> str | None:
    """On a new machine that was not restored, only the backups that were sent can tell."""
    sent = of_kind(away.copies, REGULAR) if isinstance(away, Shelf) else []
    is_here_too = sent and sent[0].name in {each.name for each in here.copies}
    return None if is_here_too else _loss(database, sent)


def _loss(database: Database, copies: Collection[Copy]) -> str | None:
    for earlier in of_kind(copies, REGULAR):
        # A damaged one says nothing: the one before it will.
        with suppress(TransferError):
            lost = events_lost_since(earlier, database)
            return f"The site lacks {lost:,} of the events in {earlier.name}." if lost else None
    return None
