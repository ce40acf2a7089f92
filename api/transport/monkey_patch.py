"""Importing this makes eventlet patch the standard library, so import it first.

Elsewhere the code uses plain threads, locks, queues and sleeps, which the patch makes cooperative.
"""

import os
import sys
import warnings

# psycopg's default wait function is in C, and would block every socket of the process.
os.environ["PSYCOPG_WAIT_FUNC"] = "wait_select"
# Hook: only the bots need aiohttp, but Socket.IO would import it, adding a fifth to the start-up.
sys.modules["aiohttp"] = None  # type: ignore[assignment]
warnings.filterwarnings("ignore", message=r"\s*Eventlet is deprecated")

import eventlet  # noqa: E402

eventlet.monkey_patch()
