"""The daily challenge: one grid for everyone each day in Paris, and one attempt each."""

from domain.days import day_of
from domain.modes.mode import Mode, Plan, RoundStatus, SoloFacts, SoloRequest
from domain.occasions import OfTheDay
from domain.records import RecordsKept
from domain.refusals import Refusal
from domain.visibility import Viewing


def _one_attempt_a_day(request: SoloRequest, facts: SoloFacts) -> Plan | RoundStatus | Refusal:
    today, previous = day_of(facts.now).isoformat(), facts.previous
    if previous and previous.is_running(facts.now):
        return previous
    if previous and (previous.start.occasion.day or "") >= today:
        return Refusal.DAILY_PLAYED
    return Plan(OfTheDay(owner=request.player_id, day=today))


def _public_once_the_day_is_over(viewing: Viewing) -> Refusal | None:
    return None if viewing.grid_is_spent else Refusal.SOLUTION_TOMORROW


DAILY = Mode(
    name="daily",
    plan=_one_attempt_a_day,
    solution_refusal=_public_once_the_day_is_over,
    scope=lambda start: start.occasion.day,
    competitive=True,
    records=RecordsKept.BY_MODE,
)
