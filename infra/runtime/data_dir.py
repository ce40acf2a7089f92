"""The folder that holds the embedded database and queue."""

import fcntl
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from infra.errors import SetupError


def prepare(folder: Path) -> None:
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        reason = "it is not a folder" if isinstance(error, FileExistsError) else error.strerror
        raise SetupError(f"cannot write to the data folder {folder}: {reason}") from None


@contextmanager
def reserved(folder: Path) -> Iterator[None]:
    """Keep any other `chasse serve` out. The system drops the lock however the process ends."""
    prepare(folder)
    with (folder / "serve.lock").open("a") as file:
        try:
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            message = f"another `chasse serve` is already running on the data folder {folder}"
            raise SetupError(message) from None
        yield
