"""The hidden file in which a copy is written. Its writer locks it, and the system drops that lock
however the process ends: so a draft that can be locked is one that nobody will finish."""

import fcntl
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import mkstemp
from typing import IO

_PREFIX, _SUFFIX = ".chasse-", ".partial"


@contextmanager
def draft_in(folder: Path) -> Iterator[tuple[Path, IO[bytes]]]:
    """For its owner's eyes alone. It is deleted unless the block renames it."""
    _delete_abandoned(folder)
    while True:
        descriptor, name = mkstemp(_SUFFIX, _PREFIX, folder)
        draft = Path(name)
        try:
            with os.fdopen(descriptor, "wb") as file:
                # Where a file system has no locks, no draft is taken for abandoned.
                with suppress(OSError):
                    fcntl.flock(file, fcntl.LOCK_EX)
                # Another copy may have deleted it in the instant before it was locked.
                if draft.exists():
                    yield draft, file
                    return
        finally:
            draft.unlink(missing_ok=True)


def _delete_abandoned(folder: Path) -> None:
    for draft in folder.glob(f"{_PREFIX}*{_SUFFIX}"):
        with suppress(OSError), draft.open("r+b") as file:
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
            draft.unlink()
