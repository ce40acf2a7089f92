"""Opening a challenge. An attempt at one is a solo round: see `infra.commands.solo`."""

from domain.days import DAY
from domain.events import ChallengeOpened
from domain.hares import run_hares
from domain.orders import Order
from domain.refusals import Refusal
from infra.commands.grids import claim_grid
from infra.commands.orders import order_grid
from infra.names import CHALLENGE_CODE_LENGTH, CHALLENGE_PREFIX, new_code
from infra.store.rounds import grid_solution
from infra.store.streams import EventStore


def open_challenge(
    store: EventStore, creator: str, days: int, duration: int, order: Order
) -> tuple[str, ChallengeOpened] | Refusal:
    """Gives its code, and its first event."""
    ordered = order_grid(store, order) if order.words else None
    if isinstance(ordered, Refusal):
        return ordered
    now = store.clock.now()
    while store.head(stream := CHALLENGE_PREFIX + new_code(CHALLENGE_CODE_LENGTH, store.chance)):
        pass
    with store.transaction() as transaction:
        deal = ordered or claim_grid(transaction, order.size, by=stream)
        if deal is None:
            return Refusal.NO_GRID
        hares = run_hares(grid_solution(transaction, deal.grid_id), duration, store.chance)
        hidden = order.hidden_in(deal.grid)
        listed = hidden, order.words.left_over(hidden)
        opened = ChallengeOpened(now, creator, now + days * DAY, *deal, hares, *listed)
        transaction.create(stream, opened)
    return stream.removeprefix(CHALLENGE_PREFIX), opened
