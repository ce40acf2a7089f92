"""Time and chance, which a process is given and does not fetch for itself."""

import sys
from collections.abc import Callable
from random import Random, SystemRandom
from typing import NamedTuple

from infra.runtime.clock import Clock


class Inputs(NamedTuple):
    """A real site always has the defaults: no setting and no flag leads here.

    Only a program that calls ours, as the tests' does, can hand in others.
    """

    clock: Clock | None = None
    """With none, time is the database's."""
    chance: Random = SystemRandom()
    """For grids, hares, ids, codes to share and proposed names. Never for a credential."""
    # -P keeps a folder named `workers` in the current directory from standing in for ours.
    worker_command: tuple[str, ...] = (sys.executable, "-P", "-m", "workers")
    """Starts a worker that has these inputs too."""

    def clock_for(self, database_time: Callable[[], float]) -> Clock:
        return self.clock or Clock(database_time)


REAL = Inputs()
