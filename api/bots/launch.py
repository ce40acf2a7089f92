"""Sets this process up for thousands of bots, and runs them."""

import asyncio
import gc
import resource
import signal
from collections.abc import Callable
from contextlib import suppress

from api.bots import BotsError
from api.bots.simulation import Plan, Simulation
from api.bots.tally import Tally

SPARE_FILES = 64


def launch(plan: Plan, tally: Tally, say: Callable[[str], None]) -> None:
    """Return at the plan's end, on Ctrl-C or on SIGTERM. Raises BotsError."""
    _allow_sockets(plan.players)
    # Garbage collection pauses here would be counted in the server's latency.
    gc.freeze()
    gc.set_threshold(100_000, 50, 100)
    # asyncio allocates 256 KiB for each read. glibc maps and unmaps every block that large,
    # until it has seen a larger one freed.
    bytes(4 * 2**20)
    try:
        asyncio.run(_run(plan, tally, say))
    # Not `except*`: before Python 3.11.4, it wraps what it raises in another group.
    except ExceptionGroup as errors:
        if errors.split(BotsError)[1]:
            raise
        raise _first(errors) from None  # Thousands of bots may fail at once, all for one reason.


async def _run(plan: Plan, tally: Tally, say: Callable[[str], None]) -> None:
    run = asyncio.create_task(Simulation(plan, tally, say).run())
    for signal_number in (signal.SIGINT, signal.SIGTERM):
        asyncio.get_running_loop().add_signal_handler(signal_number, run.cancel)
    with suppress(asyncio.CancelledError):
        await run


def _allow_sockets(players: int) -> None:
    needed = players + SPARE_FILES
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if soft != resource.RLIM_INFINITY and soft < needed:
        try:
            resource.setrlimit(resource.RLIMIT_NOFILE, (needed, hard))
        except (ValueError, OverflowError, OSError):
            limit = "more than `ulimit -Hn` allows"
            raise BotsError(f"{players} players need {needed} open files, {limit}") from None


def _first(error: BaseException) -> BaseException:
    return _first(error.exceptions[0]) if isinstance(error, BaseExceptionGroup) else error
