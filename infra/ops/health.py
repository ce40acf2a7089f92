"""The ops overview, and its one line that says whether rounds are being settled, or why not."""

from typing import Literal

from pydantic import BaseModel

from domain.round.state import State
from infra.names import ROUND_PREFIX
from infra.ops.backups import OLD_AFTER
from infra.ops.charts import Point, chart
from infra.ops.round_list import RoundSummary, Trouble
from infra.ops.status import Status, status
from infra.store.streams import EventStore

_MANY_TO_RATE = 10
"""Each round waits a moment for its rating, and a correction makes a few wait together."""


class Health(BaseModel):
    level: Literal["ok", "warning", "critical"]
    line: str
    round_id: str | None = None
    """The round to look at first."""


class Dashboard(Status):
    health: Health
    chart: list[Point]


def dashboard(store: EventStore, grid_stock: int, span: str) -> Dashboard:
    now = status(store, grid_stock)
    points = chart(store.database, span, now.server_time)
    return Dashboard(**dict(now), health=health(now), chart=points)


def health(status: Status) -> Health:
    if status.backup_alarm:
        return Health(level="critical", line=status.backup_alarm)
    return (
        _settlement_trouble(status)
        or _difference(status)
        or _looming_trouble(status)
        or Health(level="ok", line=_all_is_well(status))
    )


def _settlement_trouble(status: Status) -> Health | None:
    troubled = [each for each in status.unsettled if each.trouble]
    if not troubled:
        return None
    number = sum(status.rounds[trouble] for trouble in Trouble)
    waited = time_span(troubled[0].waited(status.server_time))
    fact = f"{number} rounds are unsettled, the oldest" if number > 1 else "1 round is unsettled"
    first, cause = _first_cause(status, troubled)
    return Health(level="critical", line=f"{fact} for {waited}: {cause}.", round_id=first.round_id)


def _first_cause(status: Status, troubled: list[RoundSummary]) -> tuple[RoundSummary, str]:
    if blockage := _blockage(status):
        return troubled[0], blockage
    for each in troubled:
        error = (each.error or "its worker died").splitlines()[0][:160]
        if each.state is State.RUNNING:
            return each, "the clocks have not closed it, though its time is up"
        if each.trouble is Trouble.PARKED:
            return each, f"settlement is parked until you retry it, after {error}"
        if each.trouble is Trouble.FAILING:
            return each, f"settlement is being retried after {error}"
    tasks = "1 task" if status.queue_depth == 1 else f"{status.queue_depth} tasks"
    return troubled[0], f"the workers are behind, with {tasks} queued"


def _blockage(status: Status) -> str | None:
    if not status.alive("clock"):
        return "no web process is running its clock"
    if status.queue_depth is None:
        return "the queue does not answer"
    return None if status.alive("worker") else "no worker is running"


def _difference(status: Status) -> Health | None:
    stream, number = status.verification.oldest_differing, status.verification.differing
    if stream is None:
        return None
    others = f", like {number - 1:,} more" if number > 1 else ""
    return Health(
        level="critical",
        line=f"{stream} differs from its events{others}: it is left unpacked, "
        "and “chasse pack” says why.",
        round_id=stream.removeprefix(ROUND_PREFIX) if stream.startswith(ROUND_PREFIX) else None,
    )


def _looming_trouble(status: Status) -> Health | None:
    low = min(status.stock, key=lambda level: level.ready / level.target)
    blockage = _blockage(status)
    if low.ready == 0:
        cause = blockage or "the workers have not caught up"
        return Health(level="critical", line=f"No {low.size}×{low.size} grid is ready: {cause}.")
    if blockage:
        return Health(level="warning", line=f"No round is late yet, but {blockage}.")
    if status.disk and status.disk.is_filling:
        return Health(level="warning", line=f"The disk is filling. Left: {status.disk}.")
    if low.ready < low.target / 4:
        line = f"The stock of {low.size}×{low.size} grids is down to {low.ready}."
        return Health(level="warning", line=line)
    # While rounds are counted again, their ratings are meant to wait.
    if status.rounds_to_rate >= _MANY_TO_RATE and not status.rounds_to_recount:
        line = f"{status.rounds_to_rate} rounds wait to be rated: the workers have not caught up."
        return Health(level="warning", line=line)
    if (age := status.backup_age) and age > OLD_AFTER:
        return Health(level="warning", line=f"The last backup is {time_span(age)} old.")
    return None


def _all_is_well(status: Status) -> str:
    """What waits for a moderator is no fault of the site's, so it is only mentioned."""
    told, cases, waited = (
        ["Rounds are being settled on time."],
        status.cases.waiting,
        status.longest_case_wait,
    )
    if status.arena_paused:
        told.append("The arena is paused.")
    if status.rounds_to_recount:
        told.append(f"Rounds to count again: {status.rounds_to_recount:,}.")
    if cases:
        fact = (
            "1 case waits for a moderator,"
            if cases == 1
            else f"{cases} cases wait for a moderator, the oldest"
        )
        told.append(f"{fact} for {time_span(waited)}.")
    return " ".join(told)


def time_span(milliseconds: int) -> str:
    seconds = milliseconds // 1000
    if seconds < 120:
        return f"{seconds} s"
    return f"{seconds // 60} min" if seconds < 7_200 else f"{seconds // 3_600} h"
