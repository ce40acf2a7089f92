"""Which solo round each mode starts, and who sees what of it."""

from datetime import date

import pytest

from domain.challenge import Challenge
from domain.days import end_of
from domain.events import ChallengeOpened
from domain.journey import Level
from domain.modes import MODES
from domain.modes.mode import Plan, RoundStatus, SoloFacts, SoloRequest
from domain.occasions import Attempt, OfTheDay
from domain.refusals import Refusal
from domain.round.state import State
from domain.visibility import Viewing
from tests.domain.given import ANA, DEADLINE, GRID, started

DAY = date(1970, 1, 1)
LEVELS = [Level(number, GRID, targets=(5, 10, 20)) for number in (1, 2)]


def plan(mode, request=None, now=DEADLINE, **facts):
    return MODES[mode].plan(SoloRequest(ANA, **request or {}), SoloFacts(now, **facts))


def a_round(mode, state=State.SETTLED, occasion=None):
    return RoundStatus("id", MODES[mode], started(mode, occasion=occasion), state)


def viewing(mode, spent=True, **visitor):
    return Viewing(audience=MODES[mode].audience, grid_is_spent=spent, **visitor)


def test_the_daily_has_one_attempt_a_day_which_is_resumed_while_it_runs():
    attempt = a_round("daily", State.RUNNING, OfTheDay(ANA, str(DAY)))
    assert plan("daily") == Plan(OfTheDay(ANA, "1970-01-01"))
    assert plan("daily", now=DEADLINE - 1, previous=attempt) is attempt
    assert plan("daily", now=end_of(DAY) - 1, previous=attempt) is Refusal.DAILY_PLAYED
    assert plan("daily", now=end_of(DAY), previous=attempt).occasion.day == "1970-01-02"


def test_a_star_opens_the_next_level():
    assert plan("journey", levels=LEVELS).deal == LEVELS[0].deal
    assert plan("journey", {"level": 2}, levels=LEVELS, best_scores={1: 4}) is Refusal.LEVEL_LOCKED
    assert plan("journey", {"level": 2}, levels=LEVELS, best_scores={1: 5}).occasion.level == 2
    assert plan("journey", {"level": 3}, levels=LEVELS) is Refusal.UNKNOWN_LEVEL


def test_ghosts_come_from_a_settled_arena_round_or_from_a_day_that_is_over():
    race, arena = {"round_id": "id"}, a_round("arena")
    assert plan("ghost", race, named_round=arena).occasion.ghosts_of == "id"
    assert plan("ghost", {"day": DAY}, past_day=(DAY, arena.start.deal)).deal == arena.start.deal
    for secret in (a_round("arena", State.CLOSED), a_round("room"), a_round("training")):
        assert plan("ghost", race, named_round=secret) is Refusal.NO_GHOSTS
    assert plan("ghost", {"day": DAY}) is Refusal.NO_GHOSTS
    assert plan("ghost", race) is Refusal.UNKNOWN_ROUND
    assert plan("ghost") is Refusal.NOTHING_TO_RACE


@pytest.mark.parametrize(
    ("mode", "stranger", "with_link"),
    [
        ("arena", True, True),
        ("room", False, True),
        ("daily", False, True),
        ("training", False, True),
        ("ghost", False, True),
        ("journey", False, False),
    ],
)
def test_who_sees_results(mode, stranger, with_link):
    assert viewing(mode).sees_results is stranger
    assert viewing(mode, has_link=True).sees_results is with_link
    assert viewing(mode, is_insider=True).sees_results
    assert viewing(mode, took_part=True).sees_results
    assert viewing(mode, is_operator=True).sees_results


def test_a_link_opens_nothing_while_the_grid_is_in_play():
    assert not viewing("daily", spent=False, has_link=True).sees_results


@pytest.mark.parametrize(
    ("mode", "visitor", "refusal"),
    [
        ("arena", {"spent": False}, Refusal.SOLUTION_AFTER_ROUND),
        ("arena", {}, None),
        ("room", {}, Refusal.PRIVATE_ROUND),
        ("room", {"has_link": True}, None),
        ("daily", {"spent": False, "is_insider": True}, Refusal.SOLUTION_TOMORROW),
        ("daily", {}, None),
        ("journey", {"is_insider": True, "stars": 2}, Refusal.SOLUTION_NEEDS_STARS),
        ("journey", {"is_insider": True, "stars": 3}, None),
        ("journey", {"stars": 3}, Refusal.PRIVATE_ROUND),
    ],
)
def test_who_sees_the_solution(mode, visitor, refusal):
    assert MODES[mode].solution_refusal(viewing(mode, **visitor)) is refusal


def test_a_challenge_has_one_attempt_each_for_two_hundred_players_until_it_ends():
    def answer(attempts, **facts):
        opened = ChallengeOpened(0, "bob", 2 * DEADLINE, *started().deal, hares=())
        return plan("challenge", {"code": "C"}, challenge=Challenge(opened, attempts), **facts)

    running = a_round("challenge", State.RUNNING)
    assert answer({}).occasion == Attempt(ANA, "C")
    assert answer({ANA: "id"}, previous=running, now=DEADLINE - 1) is running
    assert answer({ANA: "id"}, previous=running) is Refusal.CHALLENGE_PLAYED
    assert answer({ANA: "earlier"}, previous=running, now=1) is Refusal.CHALLENGE_PLAYED
    assert isinstance(answer({}, previous=running, now=1), Plan)
    assert answer({}, now=2 * DEADLINE) is Refusal.CHALLENGE_OVER
    assert isinstance(answer(dict.fromkeys(range(199), "id")), Plan)
    assert answer(dict.fromkeys(range(200), "id")) is Refusal.CHALLENGE_FULL
    assert plan("challenge") is Refusal.UNKNOWN_CHALLENGE
