"""`chasse web` or `chasse worker`, whose wall clock SIGUSR2 sets off by the seconds in ./skew.

As when a machine's time is stepped, its monotonic clock runs on. libfaketime would do the same
from outside, but under that setting Python's `sleep` fails.
"""

import runpy
import signal
import sys
import time
from contextlib import ExitStack
from pathlib import Path

is_web = sys.argv[1] == "web"
if is_web:
    import api.transport.monkey_patch  # noqa: F401

import time_machine  # noqa: E402

journey = ExitStack()


def skew(*_):
    journey.close()
    truth = time.time()
    if seconds := int(Path("skew").read_text()):
        journey.enter_context(time_machine.travel(truth + seconds))
    Path("skewed").write_text(str(round(time.time() - truth)))


signal.signal(signal.SIGUSR2, skew)
runpy.run_module("api" if is_web else "workers", run_name="__main__")
