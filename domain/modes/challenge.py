"""A shared grid: one attempt for each player who has its link, against hares and earlier runs."""

from domain.modes.mode import Mode, Plan, RoundStatus, SoloFacts, SoloRequest
from domain.occasions import Attempt
from domain.refusals import Refusal
from domain.visibility import Viewing, with_the_results


def _one_attempt_each(request: SoloRequest, facts: SoloFacts) -> Plan | RoundStatus | Refusal:
    challenge, previous = facts.challenge, facts.previous
    if challenge is None or request.code is None:
        return Refusal.UNKNOWN_CHALLENGE
    if attempt := challenge.attempts.get(request.player_id):
        if previous and previous.round_id == attempt and previous.is_running(facts.now):
            return previous
        return Refusal.CHALLENGE_PLAYED
    if challenge.is_over(facts.now):
        return Refusal.CHALLENGE_OVER
    if challenge.is_full:
        return Refusal.CHALLENGE_FULL
    occasion = Attempt(
        owner=request.player_id, challenge=request.code, words=challenge.opened.words
    )
    return Plan(occasion, challenge.deal, hares=challenge.opened.hares)


def _for_those_it_confides_in(viewing: Viewing) -> Refusal | None:
    return None if viewing.is_confided_in else with_the_results(viewing)


CHALLENGE = Mode(
    name="challenge",
    plan=_one_attempt_each,
    has_hares=True,
    raced_by_insiders=True,
    solution_refusal=_for_those_it_confides_in,
    scope=lambda start: start.occasion.challenge,
    board_scopes=lambda _code: (),
)
