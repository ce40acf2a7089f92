"""One line that says whether rounds are being settled, and if not, why."""

from typing import Literal

from pydantic import BaseModel

from infra.ops.ledger import Trouble
from infra.ops.status import Status

_LOW_DISK_BYTES = 2**30


class Health(BaseModel):
    level: Literal["ok", "warning", "critical"]
    line: str
    round_id: str | None = None
    """The round to look at first."""


def health(status: Status) -> Health:
    return (
        _settlement_trouble(status)
        or _looming_trouble(status)
        or Health(level="ok", line=_all_is_well(status))
    )


def _settlement_trouble(status: Status) -> Health | None:
    troubled = [each for each in status.unsettled if each.trouble]
    if not troubled:
        return None
    oldest, number = troubled[0], sum(status.rounds[trouble] for trouble in Trouble)
    failed = next((each for each in troubled if each.trouble is not Trouble.OVERDUE), None)
    waited = _span(status.server_time - (oldest.closed_at or 0))
    fact = f"{number} rounds are unsettled, the oldest" if number > 1 else "1 round is unsettled"
    if not (cause := _blockage(status)) and failed:
        oldest, error = failed, (failed.error or "its worker died").splitlines()[0][:160]
        parked = failed.trouble is Trouble.PARKED
        cause = (
            f"settlement is parked until you retry it, after {error}"
            if parked
            else f"settlement is being retried after {error}"
        )
    cause = cause or f"the workers are behind, with {status.queue_depth} tasks queued"
    return Health(level="critical", line=f"{fact} for {waited}: {cause}.", round_id=oldest.round_id)


def _blockage(status: Status) -> str | None:
    if not status.alive("clock"):
        return "no web process is running its clock"
    if status.queue_depth is None:
        return "the queue does not answer"
    return None if status.alive("worker") else "no worker is running"


def _looming_trouble(status: Status) -> Health | None:
    low = min(status.stock, key=lambda shelf: shelf.ready / shelf.target)
    blockage = _blockage(status)
    if low.ready == 0:
        cause = blockage or "the workers have not caught up"
        return Health(level="critical", line=f"No {low.size}×{low.size} grid is ready: {cause}.")
    if blockage:
        return Health(level="warning", line=f"No round is late yet, but {blockage}.")
    if status.disk and status.disk.free < max(_LOW_DISK_BYTES, status.disk.total // 20):
        return Health(
            level="warning",
            line=f"The disk is filling: {status.disk.free / 2**30:.1f} GiB are left.",
        )
    if low.ready < low.target / 4:
        return Health(
            level="warning", line=f"Only {low.ready} grids of {low.size}×{low.size} are ready."
        )
    return None


def _all_is_well(status: Status) -> str:
    return "Rounds are being settled on time." + (
        " The arena is paused." if status.arena_paused else ""
    )


def _span(milliseconds: int) -> str:
    seconds = milliseconds // 1000
    if seconds < 120:
        return f"{seconds} s"
    return f"{seconds // 60} min" if seconds < 7_200 else f"{seconds // 3_600} h"
