"""Doing one thing from several threads at the same moment."""

import threading
from concurrent.futures import ThreadPoolExecutor


def race(work, runners=6):
    """What `work(n)` returned in each thread."""
    gate = threading.Barrier(runners)

    def run(number):
        gate.wait()
        return work(number)

    with ThreadPoolExecutor(runners) as pool:
        return list(pool.map(run, range(runners)))
