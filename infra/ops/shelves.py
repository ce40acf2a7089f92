"""Where backups are kept: in a folder on this machine, and in a repository on another."""

import fcntl
import os
import re
import secrets
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

from infra.settings import Settings
from infra.store.backup.drafts import draft_in
from infra.store.backup.file_format import TransferError
from infra.store.backup.restic import Repository, Snapshot

Copy = Snapshot | Path
"""A file is what a migration writes first, and what release 0.2 wrote every night."""

REGULAR, AFTER_A_LOSS, ANY = "", ".after-loss", r"(\.after-loss|\.schema-\d+)?"
"""What follows the date in a name. Only regular backups count among those that are kept."""
KEY_FILE, _REPOSITORY = "key", "restic"
"""In the folder of backups."""


@dataclass(frozen=True)
class Shelf:
    repository: Repository
    copies: list[Copy]
    """Those that were there when it was opened, and had been read back."""

    @classmethod
    def opened(cls, repository: Repository, files: Collection[Path] = ()) -> "Shelf":
        """What a killed backup left is cleared away."""
        snapshots = repository.snapshots_or_create()
        repository.unlock()
        repository.delete([each for each in snapshots if not each.is_checked])
        return cls(repository, [*(each for each in snapshots if each.is_checked), *files])

    def delete(self, copies: Collection[Copy]) -> None:
        self.repository.delete([each for each in copies if isinstance(each, Snapshot)])
        for file in copies:
            if isinstance(file, Path):
                file.unlink(missing_ok=True)


def name_at(now: int, kind: str) -> str:
    return f"chasse-{datetime.fromtimestamp(now // 1000, UTC):%Y-%m-%d-%H%M%S}{kind}"


def of_kind(copies: Collection[Copy], kind: str) -> list[Copy]:
    """Latest first."""
    name = re.compile(rf"chasse-\d{{4}}-\d\d-\d\d-\d{{6}}{kind}(\.jsonl\.gz)?")
    ours = (each for each in copies if name.fullmatch(each.name))
    return sorted(ours, key=lambda each: each.name, reverse=True)


def surplus(copies: Collection[Copy], new: str, kept: int) -> list[Copy]:
    """A copy that is named apart goes with the first regular one that is later."""
    # Never the new one, which a clock that was set back would name first.
    others = [each for each in copies if each.name != new]
    too_many = of_kind(others, REGULAR)[kept - 1 :]
    return [each for each in of_kind(others, ANY) if too_many and each.name <= too_many[0].name]


def files_in(folder: Path) -> list[Path]:
    """One that we may not read can't be compared, so it is left alone."""
    return [each for each in folder.glob("chasse-*.jsonl.gz") if os.access(each, os.R_OK)]


@contextmanager
def using(folder: Path) -> Iterator[None]:
    """One backup at a time."""
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            fcntl.flock(descriptor, fcntl.LOCK_EX)
            yield
        finally:
            os.close(descriptor)
    except OSError as error:
        raise TransferError(f"cannot keep backups in {folder}: {error.strerror}") from None


def make_key(settings: Settings) -> None:
    """It lies beside what it opens, so that a copy of the folder is enough to restore from."""
    file = settings.backups / KEY_FILE
    if not file.exists():
        with draft_in(settings.backups) as (draft, written):
            written.write(f"{settings.backup_key or secrets.token_urlsafe(24)}\n".encode())
            written.flush()
            os.fsync(written)
            draft.replace(file)


def has_repository(settings: Settings) -> bool:
    return (settings.backups / _REPOSITORY).exists()


def here(settings: Settings) -> Repository:
    return Repository(str(settings.backups), str(settings.backups / _REPOSITORY), _key(settings))


def away(settings: Settings) -> Repository | None:
    if not settings.backup_to:
        return None
    return Repository("CHASSE_BACKUP_TO", settings.backup_to, settings.backup_key or _key(settings))


def restorable(settings: Settings, from_away: bool) -> list[Copy]:
    """Latest first. It changes nothing, so it is safe beside a backup."""
    repository = away(settings) if from_away else None
    if from_away and not repository:
        raise TransferError("set CHASSE_BACKUP_TO and CHASSE_BACKUP_KEY as they were on the site")
    if not repository and has_repository(settings):
        repository = here(settings)
    snapshots = [each for each in repository.snapshots() if each.is_checked] if repository else []
    return of_kind([*snapshots, *([] if from_away else files_in(settings.backups))], ANY)


def _key(settings: Settings) -> str:
    file = settings.backups / KEY_FILE
    try:
        return file.read_text(encoding="utf-8").strip()
    except OSError as error:
        advice = "On a new machine, set CHASSE_BACKUP_KEY"
        raise TransferError(f"cannot read {file}: {error.strerror}. {advice}.") from None
