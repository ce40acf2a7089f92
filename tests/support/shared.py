"""Servers that several files share. Each runs only while those files do.

pytest's wider scopes would keep it to the end, and an idle server takes a twentieth of a core.
"""

from contextlib import ExitStack, contextmanager
from functools import wraps

import pytest

_running, _stack = {}, ExitStack()


def shared_server(start):
    """Like `pytest.fixture`, for a function that yields. List its name in selection.py."""

    @pytest.fixture(scope="module")
    @wraps(start)
    def fixture(**fixtures):
        if start not in _running:
            _running[start] = _stack.enter_context(contextmanager(start)(**fixtures))
        return _running[start]

    return fixture


def stop_shared_servers():
    _running.clear()
    _stack.close()
