"""The command that checks a whole site."""

from collections.abc import Iterator
from contextlib import closing
from typing import TYPE_CHECKING

import click

from api.cli.console import Command, say
from api.cli.settings import loaded_settings, store_flags

if TYPE_CHECKING:
    from api.doctor.finding import Finding
    from infra.settings import Settings


@click.command(cls=Command)
@store_flags
def doctor() -> None:
    """Say what is wrong with this site, and how to mend it. Exits with 1 if anything is."""
    is_sound = True
    with loaded_settings() as settings:
        for finding in _findings(settings):
            is_sound &= finding.remedy is None
            say(str(finding))
    raise SystemExit(0 if is_sound else 1)


def _findings(settings: "Settings") -> Iterator["Finding"]:
    import asyncio

    from api.doctor.finding import Finding
    from api.doctor.machine import examine, legal_notices, unknown_settings
    from api.doctor.visit import visit
    from infra.bootstrap import bootstrap, connect
    from infra.errors import SetupError, StoreUnavailableError
    from infra.identity.secrets import Secrets
    from infra.store.database import WORKER_STATEMENT_SECONDS

    yield from unknown_settings()
    try:
        with closing(connect(settings, statement_seconds=WORKER_STATEMENT_SECONDS)) as database:
            store = bootstrap(database)
            yield from asyncio.run(visit(settings, Secrets.load(settings, database)))
            yield from examine(settings, store)
    except (SetupError, StoreUnavailableError) as error:
        yield Finding("Database", str(error), "Mend that first: most other checks need it")
    yield legal_notices(settings)
