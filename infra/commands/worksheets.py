"""A grid to play on paper. It is taken for good, so no round is ever played on it."""

from domain.orders import Order
from domain.refusals import Refusal
from domain.solution import Deal, for_a_family
from domain.word_list import WordList
from infra.commands.grids import claim_grid
from infra.commands.orders import order_grid
from infra.queries.views import SolutionView
from infra.store.rounds import grid_solution
from infra.store.streams import EventStore


class Worksheet(SolutionView):
    """It leaves crude words out."""

    asked_words: tuple[str, ...]


def make_worksheet(
    store: EventStore, size: int, words: WordList, by: str | None = None
) -> Worksheet | Refusal:
    order = Order(size, words)
    deal = order_grid(store, order, by) if words else _easy_grid(store, size)
    if isinstance(deal, Refusal):
        return deal
    answers = SolutionView.of(
        deal.grid, for_a_family(grid_solution(store, deal.grid_id)), deal.scale
    )
    return Worksheet(**dict(answers), asked_words=order.hidden_in(deal.grid))


def _easy_grid(store: EventStore, size: int) -> Deal | Refusal:
    with store.transaction() as transaction:
        return claim_grid(transaction, size, by="paper", easy=True) or Refusal.NO_GRID
