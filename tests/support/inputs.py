"""The time and chance of a test's folder, which its servers, commands and stores all get.

Outside pytest, as in the benchmarks and the long fault run, there is no seed and both are real.
"""

import os
import sys
from pathlib import Path
from random import Random

from infra.runtime.inputs import REAL, Inputs
from tests.support.clock import SharedClock

SEED = "TEST_SEED"
"""The variable through which `pytest --seed` reaches every process."""
PROGRAM = Path(__file__).with_name("chasse.py")


def keep_real(folder):
    """For a test of the real clock, or of a program that the tests cannot hand anything to."""
    (_own(folder) / "real").touch()


def are_real(folder):
    return SEED not in os.environ or (_own(folder) / "real").exists()


def inputs_of(folder, role, clock=SharedClock):
    """Each call has a seed of its own, so that a restarted server draws no id a second time."""
    if are_real(folder):
        return REAL
    chance = Random(f"{os.environ[SEED]} {role} {_next_number(_own(folder), role)}")
    return Inputs(clock(_own(folder)), chance, (sys.executable, "-P", str(PROGRAM), "worker"))


def _own(folder):
    """Beside the folder, since some tests look at what is in it."""
    own = folder.resolve().with_name(f"{folder.name}.inputs")
    own.mkdir(parents=True, exist_ok=True)
    return own


def _next_number(folder, role):
    number = len(list(folder.glob(f"{role}-*")))
    try:
        (folder / f"{role}-{number}").touch(exist_ok=False)
    except FileExistsError:  # Another process has just taken it.
        return _next_number(folder, role)
    return number
