"""What the running test has asked for, and of which sites. repeatable.py prints it on a failure."""

from collections import deque
from contextlib import contextmanager

requests = deque(maxlen=40)
sites = []
"""Those that are open, and those that closed during the running test."""
_open = set()


def note(*words):
    requests.append(" ".join(map(str, words))[:300])


@contextmanager
def following(site):
    sites.append(site)
    _open.add(site)
    try:
        yield
    finally:
        _open.remove(site)


def start_afresh():
    requests.clear()
    sites[:] = [site for site in sites if site in _open]
