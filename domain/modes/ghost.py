"""The ghost race: alone on the grid of a past round or day, against its recorded players."""

from domain.modes.mode import Mode, Plan, RoundStatus, SoloFacts, SoloRequest
from domain.occasions import Race
from domain.refusals import Refusal
from domain.round.state import State
from domain.visibility import Viewing


def can_race_one_of(source: RoundStatus, viewing: Viewing, usual_duration: int) -> bool:
    """Whether a visitor may race one runner of a settled round. A race gives the solution away."""
    rules = source.start.rules
    is_usual = rules.size in GHOST.sizes and rules.duration == usual_duration
    is_open = source.mode.raced_by_insiders and viewing.sees_names and viewing.grid_is_spent
    return source.mode.can_be_raced or (is_open and is_usual)


def _one_rival(player_id: str, rival: str, facts: SoloFacts) -> Plan | Refusal:
    """A hare runs again as a hare, so that every screen marks it as one."""
    source = facts.named_round
    if not (source and facts.can_race_rival):
        return Refusal.NO_SUCH_GHOST
    start, hare = source.start, source.start.hare_named(rival)
    race = Race(owner=player_id, ghosts_of=source.round_id, rival=rival)
    return Plan(race, start.deal, start.rules.duration, (hare,) if hare else ())


def _a_past_round_or_day(request: SoloRequest, facts: SoloFacts) -> Plan | Refusal:
    if request.rival is not None:
        return _one_rival(request.player_id, request.rival, facts)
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
