"""A restic repository: it shares the parts that exports have in common, and encrypts them."""

import os
import subprocess
from collections.abc import Callable, Collection, Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from dataclasses import dataclass, field
from datetime import datetime
from tempfile import TemporaryFile
from typing import IO, TypeVar

from pydantic import BaseModel, TypeAdapter

from infra.store.backup.file_format import TransferError

T = TypeVar("T")

_FILE = "/chasse.jsonl"
_OURS = "chasse-aux-mots"
"""The host of our snapshots. A repository may hold others, which are left alone."""
_UNCHECKED = "unchecked"
"""restic takes a writer's death for the end of its file, so a snapshot begins with this tag."""


class _Listed(BaseModel):
    id: str
    tags: list[str] = []


@dataclass(frozen=True)
class Snapshot:
    repository: "Repository"
    id: str
    name: str
    is_checked: bool = True

    def __str__(self) -> str:
        return self.name

    def open(self, _mode: str = "rb", /) -> AbstractContextManager[IO[bytes]]:
        # A lock would fail a backup that runs meanwhile, or later if this reader is stopped.
        return self.repository.output_of("dump", "--no-lock", self.id, _FILE)


@dataclass(frozen=True)
class Repository:
    title: str
    """For messages, since its address may hold a password."""
    address: str = field(repr=False)
    key: str = field(repr=False)

    def snapshots(self) -> list[Snapshot]:
        listed = TypeAdapter(list[_Listed]).validate_json(
            self.run("snapshots", "--json", "--no-lock", "--host", _OURS)
        )
        return [
            Snapshot(self, each.id, each.tags[0], _UNCHECKED not in each.tags)
            for each in listed
            if each.tags
        ]

    def snapshots_or_create(self) -> list[Snapshot]:
        try:
            return self.snapshots()
        except TransferError:
            # It refuses to create one that exists, and the first error then says what is wrong.
            with suppress(TransferError):
                self.run("init")
                return []
            raise

    def add(
        self,
        name: str,
        at: datetime,
        write: Callable[[IO[bytes]], object],
        check: Callable[[Snapshot], T],
    ) -> T:
        """It counts only once `check` has read it back."""
        options = "--stdin", "--stdin-filename", _FILE[1:], "--host", _OURS, "--quiet"
        labels = "--time", f"{at:%Y-%m-%d %H:%M:%S}", "--tag", f"{name},{_UNCHECKED}"
        with self._process("backup", *options, *labels, stdin=subprocess.PIPE) as restic:
            assert restic.stdin is not None
            write(restic.stdin)
        [new] = (each for each in self.snapshots() if not each.is_checked)
        checked = check(new)
        self.run("tag", "--remove", _UNCHECKED, new.id)
        return checked

    def take_from(self, source: "Repository") -> None:
        """Every snapshot that is missing here, so that it catches up after an outage."""
        variables = {"RESTIC_FROM_REPOSITORY": source.address, "RESTIC_FROM_PASSWORD": source.key}
        self.run("copy", "--host", _OURS, variables=variables)
        self.run("check")

    def unlock(self) -> None:
        """Only the locks of processes that have died, which restic never lifts by itself."""
        self.run("unlock")

    def delete(self, snapshots: Collection[Snapshot]) -> None:
        if snapshots:
            self.run("forget", "--prune", *(each.id for each in snapshots))

    def run(self, *arguments: str, variables: dict[str, str] | None = None) -> bytes:
        with self.output_of(*arguments, variables=variables) as output:
            return output.read()

    @contextmanager
    def output_of(
        self, *arguments: str, variables: dict[str, str] | None = None
    ) -> Iterator[IO[bytes]]:
        with self._process(*arguments, stdout=subprocess.PIPE, variables=variables) as restic:
            assert restic.stdout is not None
            yield restic.stdout

    @contextmanager
    def _process(
        self,
        *arguments: str,
        stdin: int = subprocess.DEVNULL,
        stdout: int = subprocess.DEVNULL,
        variables: dict[str, str] | None = None,
    ) -> Iterator["subprocess.Popen[bytes]"]:
        chosen_here = "RESTIC_PASSWORD", "RESTIC_REPOSITORY", "RESTIC_FROM"
        ambient = {k: v for k, v in os.environ.items() if not k.startswith(chosen_here)}
        own = {"RESTIC_REPOSITORY": self.address, "RESTIC_PASSWORD": self.key, "TZ": "UTC"}
        with TemporaryFile() as errors:
            try:
                restic = subprocess.Popen(
                    ["restic", "--no-cache", *arguments],
                    stdin=stdin,
                    stdout=stdout,
                    stderr=errors,
                    env=ambient | own | (variables or {}),
                )
            except FileNotFoundError:
                raise TransferError(
                    "backups need restic 0.14 or later: `apt-get install restic`, or "
                    "`brew install restic`. `chasse export` needs nothing."
                ) from None
            # Where a pipe ends early, restic has failed, and knows why.
            with suppress(BrokenPipeError), restic:
                try:
                    yield restic
                except (BrokenPipeError, EOFError):
                    if not restic.wait():
                        raise
                except BaseException:
                    restic.terminate()
                    raise
            if restic.wait():
                errors.seek(0)
                raise TransferError(f"restic failed on {self.title}: {_cause(errors.read())}")


def _cause(errors: bytes) -> str:
    lines = errors.decode(errors="replace").splitlines() or ["it was stopped"]
    return next((line.removeprefix("Fatal: ") for line in lines if "Fatal: " in line), lines[0])
