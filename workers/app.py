"""A worker process."""

import os
import signal
import sys
import threading
import warnings

from celery import signals
from celery.exceptions import SecurityWarning

from infra.bootstrap import bootstrap, connect
from infra.errors import SetupError, StoreUnavailableError
from infra.ops.heartbeats import BEAT_SECONDS, Heartbeat
from infra.runtime import logs
from infra.runtime.inputs import Inputs
from infra.runtime.loops import repeat
from infra.runtime.queue import celery_app
from infra.runtime.shutdown import limit_stop
from infra.settings import Settings
from infra.store.database import WORKER_STATEMENT_SECONDS
from infra.store.streams import EventStore
from lexicon.dictionary import french
from workers import tasks
from workers.consumer import Consumer


def main(inputs: Inputs) -> None:
    if "--supervised" in sys.argv:
        _stop_with_parent()
    try:
        settings = Settings.load()
        logs.configure(settings.log_format)
        store = bootstrap(connect(settings, statement_seconds=WORKER_STATEMENT_SECONDS), inputs)
    except (SetupError, StoreUnavailableError) as error:
        print(f"Error: {error}", file=sys.stderr)
        sys.exit(2)
    _run(settings, store)


def _run(settings: Settings, store: EventStore) -> None:
    """Work until SIGTERM or Ctrl-C, one task at a time. More processes give more speed."""
    app, heartbeat = celery_app(settings), Heartbeat(store, "worker")
    tasks.register(app, store, french(), settings.grid_stock, heartbeat.name, settings.holds_runs)
    # A receiver, even an idle one, tells Celery to leave our logging alone.
    signals.setup_logging.connect(lambda **_: None, weak=False)
    # Celery warns anyone in the sudo group, for fear of pickled messages. Ours are JSON.
    warnings.simplefilter("ignore", SecurityWarning)
    # Unset, this costs a page of warning whenever Redis goes. It only acts on `acks_late` tasks.
    app.conf.worker_cancel_long_running_tasks_on_connection_loss = True
    stopping = threading.Event()
    signals.worker_shutting_down.connect(lambda **_: stopping.set(), weak=False)
    limit_stop(stopping.is_set)
    repeat(store.clock, "The heartbeat", heartbeat.beat, pause=BEAT_SECONDS)
    app.Worker(
        consumer_cls=Consumer,
        pool_cls="solo",
        concurrency=1,
        quiet=True,
        redirect_stdouts=False,
        without_gossip=True,
        without_heartbeat=True,
        without_mingle=True,
    ).start()
    heartbeat.stop()
    store.database.close()


def _stop_with_parent() -> None:
    """The parent holds the other end of standard input, which closes however the parent dies."""

    def wait() -> None:
        os.read(sys.stdin.fileno(), 1)
        os.kill(os.getpid(), signal.SIGTERM)

    threading.Thread(target=wait, daemon=True).start()
