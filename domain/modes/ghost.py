"""The ghost race: alone on the grid of a past round or day, against its recorded players."""

from domain.modes.mode import Mode, Plan, SoloFacts, SoloRequest
from domain.occasions import Race
from domain.refusals import Refusal
from domain.round.state import State


def _a_past_round_or_day(request: SoloRequest, facts: SoloFacts) -> Plan | Refusal:
    if facts.past_day:
        day, deal = facts.past_day
        return Plan(Race(owner=request.player_id, ghosts_of=day.isoformat()), deal)
    if request.day:
        return Refusal.NO_GHOSTS
    if request.round_id is None:
        return Refusal.NOTHING_TO_RACE
    source = facts.named_round
    if source is None:
        return Refusal.UNKNOWN_ROUND
    if not source.mode.can_be_raced or source.state is not State.SETTLED:
        return Refusal.NO_GHOSTS
    occasion = Race(owner=request.player_id, ghosts_of=source.round_id)
    return Plan(occasion, source.start.deal, source.start.rules.duration)


GHOST = Mode(name="ghost", plan=_a_past_round_or_day, has_secret_grid=False, counts_bots=True)
