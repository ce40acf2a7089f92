"""Training: hints and no timer, on a new grid of either size or on one that is made to order."""

from domain.modes.mode import Mode, Plan, SoloFacts, SoloRequest
from domain.occasions import Practice
from domain.orders import Order
from domain.refusals import Refusal
from domain.word_list import WordList

_ENOUGH_TO_REVISE = {4: 6, 5: 8}
"""By size. More words would leave no cell free."""


def _order(request: SoloRequest, facts: SoloFacts) -> Order | Refusal:
    if sum(map(bool, (request.grid, request.words, request.revise))) > 1:
        return Refusal.SEVERAL_ORDERS
    if request.grid:
        return Order(request.grid.size, grid=request.grid)
    if request.words:
        return Order(request.size, request.words)
    if not facts.study_list:
        return Refusal.NOTHING_TO_REVISE
    return Order(request.size, WordList(facts.study_list), most=_ENOUGH_TO_REVISE[request.size])


def _plan(request: SoloRequest, facts: SoloFacts) -> Plan:
    occasion = Practice(
        owner=request.player_id,
        words=facts.hidden,
        listed=request.words.spellings,
        revision=request.revise,
    )
    return Plan(occasion, facts.ordered)


TRAINING = Mode(
    name="training",
    plan=_plan,
    order=_order,
    sizes=(4, 5),
    timed=False,
    gives_hints=True,
    counts_bots=True,
)
