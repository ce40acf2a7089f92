"""The journey: fixed levels, each opened by a star on the one before, or by a high score."""

from domain.journey import ALL_STARS, is_unlocked
from domain.modes.mode import Mode, Plan, SoloFacts, SoloRequest
from domain.occasions import AtLevel
from domain.records import RecordsKept
from domain.refusals import Refusal
from domain.visibility import Audience, Viewing, with_the_results


def _an_unlocked_level(request: SoloRequest, facts: SoloFacts) -> Plan | Refusal:
    number = 1 if request.level is None else request.level
    if not 1 <= number <= len(facts.levels):
        return Refusal.UNKNOWN_LEVEL
    if not is_unlocked(facts.levels, number, facts.best_scores):
        return Refusal.LEVEL_LOCKED
    return Plan(AtLevel(owner=request.player_id, level=number), facts.levels[number - 1].deal)


def _after_three_stars(viewing: Viewing) -> Refusal | None:
    lacks_stars = viewing.stars is not None and viewing.stars < ALL_STARS
    return with_the_results(viewing) or (Refusal.SOLUTION_NEEDS_STARS if lacks_stars else None)


JOURNEY = Mode(
    name="journey",
    plan=_an_unlocked_level,
    counts_bots=True,
    audience=Audience.PLAYERS,
    solution_refusal=_after_three_stars,
    scope=lambda start: str(start.occasion.level),
    records=RecordsKept.BY_SCOPE,
)
