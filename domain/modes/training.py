"""Training: hints and no timer, on a new grid of either size or on one that is made to order."""

from domain.modes.mode import Mode, Plan, SoloFacts, SoloRequest
from domain.orders import MAX_WORDS, Order
from domain.refusals import Refusal
from domain.rules import Occasion


def _order(request: SoloRequest, facts: SoloFacts) -> Order | Refusal:
    if sum(map(bool, (request.grid, request.words, request.revise))) > 1:
        return Refusal.SEVERAL_ORDERS
    if request.grid:
        return Order(request.grid.size, grid=request.grid)
    if request.words:
        return Order(request.size, request.words)
    if not facts.study_list:
        return Refusal.NOTHING_TO_REVISE
    return Order(request.size, facts.study_list, may_leave_out=True)


def _plan(request: SoloRequest, facts: SoloFacts) -> Plan:
    deal, wanted = facts.ordered, request.words or facts.study_list
    held = [key for key in wanted if deal and deal.grid.find(key)][:MAX_WORDS]
    return Plan(Occasion(owner=request.player_id, words=tuple(held), revision=request.revise), deal)


TRAINING = Mode(
    name="training",
    plan=_plan,
    order=_order,
    sizes=(4, 5),
    timed=False,
    gives_hints=True,
    counts_bots=True,
)
