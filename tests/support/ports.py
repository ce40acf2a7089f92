"""Loopback ports for the servers that tests start."""

import os
import socket
from itertools import cycle
from random import Random

# Below the range that the system hands to outgoing connections, and apart for each xdist worker:
# nobody takes the port of a server that a test has stopped and is about to start again.
# Browsers refuse some ports as unsafe, of which the highest is 10,080.
_WORKER = int(os.environ.get("PYTEST_XDIST_WORKER", "gw0").removeprefix("gw"))
_PORTS = range(10_100 + _WORKER, 32_000, int(os.environ.get("PYTEST_XDIST_WORKER_COUNT", 1)))
_candidates = cycle(Random().sample(_PORTS, len(_PORTS)))


def free_port():
    return next(port for port in _candidates if _is_free(port))


def _is_free(port):
    with socket.socket() as probe:
        try:
            probe.bind(("127.0.0.1", port))
        except OSError:
            return False
    return True
