"""Running a web process until it is told to stop, alone or with its worker."""

import time
from collections.abc import Callable
from contextlib import ExitStack, suppress

import click

from api.process.supervisor import Supervisor
from api.transport.server import listen
from api.transport.sqlite import SqliteConnection
from infra.bootstrap import bootstrap, connect, set_up
from infra.errors import StoreUnavailableError
from infra.queries.stock import has_first_grids
from infra.runtime import data_dir
from infra.runtime.inputs import Inputs
from infra.runtime.shutdown import limit_stop
from infra.settings import Settings, http_address
from infra.store.database import WEB_STATEMENT_SECONDS
from infra.store.streams import EventStore


def run(
    settings: Settings, inputs: Inputs, stopping: Callable[[], bool], with_worker: bool
) -> None:
    limit_stop(stopping)
    with ExitStack() as stack:
        if with_worker:
            stack.enter_context(data_dir.reserved(settings.data_dir))
        listener = listen(settings.host, settings.port)
        if with_worker:
            set_up(settings, inputs)
        database = connect(settings, SqliteConnection, statement_seconds=WEB_STATEMENT_SECONDS)
        stack.callback(database.close)
        supervisor = None
        if with_worker:
            supervisor = Supervisor(inputs.worker_command)
            stack.callback(supervisor.stop)
        store = bootstrap(database, inputs)

        # Imported this late so that the worker starts up in the meantime.
        from api.process.web import Web

        web = Web(settings, store)
        web.start(listener)
        stack.callback(web.stop)
        announced = False
        while not stopping():
            # First, with no wait since `stopping`: the same Ctrl-C ends the worker too.
            if supervisor:
                supervisor.revive()
            if not announced and (supervisor is None or _is_ready(store)):
                address = http_address(*listener.getsockname()[:2])
                click.echo(f"Chasse aux mots is at {address}  (Ctrl-C stops it)")
                announced = True
            time.sleep(0.1)
        if supervisor:
            supervisor.ask_to_stop()


def _is_ready(store: EventStore) -> bool:
    with suppress(StoreUnavailableError):
        return has_first_grids(store)
    return False
