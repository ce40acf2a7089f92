"""All that knows of eventlet. Importing this patches the standard library, so import it first.

Elsewhere the code uses plain threads, locks, queues and sleeps, which the patch makes cooperative.
"""

import os
import sys
import warnings

# psycopg's own way of waiting would block every socket of the process.
os.environ["PSYCOPG_WAIT_FUNC"] = "wait_select"
# The bots need aiohttp. Finding it installed, Socket.IO would load it here too, at a cost of 0.3 s.
sys.modules["aiohttp"] = None  # type: ignore[assignment]
warnings.filterwarnings("ignore", message=r"\s*Eventlet is deprecated")

import eventlet  # noqa: E402

eventlet.monkey_patch()
