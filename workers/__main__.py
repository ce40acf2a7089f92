"""What `chasse worker` runs. It is a program of its own, so the web side never imports it."""

# ruff: noqa: E402

import atexit
import gc
import signal

# Until Celery takes over, there is nothing to finish: Ctrl-C may end us without a traceback.
signal.signal(signal.SIGINT, signal.SIG_DFL)
# Imports and settlements make many objects and little garbage.
gc.set_threshold(50_000)
atexit.register(gc.freeze)

from infra.runtime.inputs import REAL
from workers.app import main

main(REAL)
