"""What `chasse worker` runs. It is a program of its own, so the web side never imports it."""

# ruff: noqa: E402

import atexit
import gc
import signal
import sys

# Until Celery takes over, there is nothing to finish: Ctrl-C may end us without a traceback.
signal.signal(signal.SIGINT, signal.SIG_DFL)
# Imports and settlements make many objects and little garbage.
gc.set_threshold(50_000)
atexit.register(gc.freeze)

from infra.bootstrap import bootstrap, connect
from infra.errors import SetupError, StoreUnavailableError
from infra.runtime import logs
from infra.settings import Settings
from infra.store.database import WORKER_STATEMENT_SECONDS
from workers import app

if "--supervised" in sys.argv:
    app.stop_with_parent()
try:
    settings = Settings.load()
    logs.configure(settings.log_format)
    store = bootstrap(connect(settings, statement_seconds=WORKER_STATEMENT_SECONDS))
except (SetupError, StoreUnavailableError) as error:
    print(f"Error: {error}", file=sys.stderr)
    sys.exit(2)
app.run(settings, store)
