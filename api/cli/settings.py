"""Flags that stand for settings, and one-line failures for the commands that use a store."""

import os
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from typing import TYPE_CHECKING, Any, TypeVar

import click

from api.cli.console import Failure, inputs
from domain.events import UnreadableEventError

if TYPE_CHECKING:
    from infra.settings import Settings
    from infra.store.streams import EventStore

F = TypeVar("F", bound=Callable[..., Any])


def _flag(name: str, metavar: str, meaning: str) -> Callable[[F], F]:
    variable = "CHASSE_" + name.upper().replace("-", "_")

    # A flag sets its variable: it is checked in the same place, and child processes inherit it.
    def export(_context: click.Context, _option: click.Parameter, value: str | None) -> None:
        if value is not None:
            os.environ[variable] = value

    help_ = f"{meaning} [{variable}]"
    return click.option(
        f"--{name}", metavar=metavar, help=help_, expose_value=False, callback=export
    )


def store_flags(command: F) -> F:
    command = _flag("redis-url", "URL", "Redis, in place of the embedded queue.")(command)
    command = _flag("database-url", "URL", "PostgreSQL, in place of SQLite.")(command)
    return _flag("data-dir", "FOLDER", "Where the embedded database and queue live.")(command)


def web_flags(command: F) -> F:
    command = _flag("break-seconds", "N", "Time between arena rounds.")(command)
    command = _flag("round-seconds", "N", "Length of a round.")(command)
    command = _flag("port", "PORT", "Port to listen on.")(command)
    return _flag("host", "ADDRESS", "Address to listen on.")(command)


@contextmanager
def loaded_settings() -> Iterator["Settings"]:
    from infra.errors import AdminError, SetupError, StoreUnavailableError
    from infra.runtime import logs
    from infra.settings import Settings

    try:
        settings = Settings.load()
        logs.configure(settings.log_format)
        yield settings
    except (AdminError, SetupError, StoreUnavailableError, UnreadableEventError) as error:
        raise Failure(str(error)) from None


@contextmanager
def opened_store() -> Iterator[tuple["Settings", "EventStore"]]:
    from infra.bootstrap import bootstrap, connect

    with loaded_settings() as settings, closing(connect(settings)) as database:
        yield settings, bootstrap(database, inputs())
