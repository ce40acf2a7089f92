"""Opening a challenge. An attempt at one is a solo round: see `infra.commands.solo`."""

from domain.days import DAY
from domain.events import ChallengeOpened
from domain.hares import run_hares
from domain.orders import BadWords, ListFlaw, Order
from domain.refusals import Refusal
from infra.commands.grids import claim_grid
from infra.commands.orders import order_grid
from infra.names import CHALLENGE_CODE_LENGTH, CHALLENGE_PREFIX, new_code
from infra.queries.challenges import ChallengeLink
from infra.store.rounds import grid_solution
from infra.store.streams import EventStore


def open_challenge(
    store: EventStore, creator: str, days: int, duration: int, words: tuple[str, ...] = ()
) -> ChallengeLink | BadWords | Refusal:
    ordered = order_grid(store, Order(4, words)) if words else None
    if isinstance(ordered, BadWords) and ordered.flaw is ListFlaw.NEEDS_5X5:
        # A challenge has one size, so that advice could not be followed.
        return BadWords(ListFlaw.NO_ROOM, ordered.word)
    if isinstance(ordered, BadWords | Refusal):
        return ordered
    now = store.clock.now()
    while store.head(stream := CHALLENGE_PREFIX + new_code(CHALLENGE_CODE_LENGTH, store.chance)):
        pass
    with store.transaction() as transaction:
        deal = ordered or claim_grid(transaction, size=4, by=stream)
        if deal is None:
            return Refusal.NO_GRID
        hares = run_hares(grid_solution(transaction, deal.grid_id), duration, store.chance)
        opened = ChallengeOpened(now, creator, now + days * DAY, *deal, hares, words)
        transaction.create(stream, opened)
    return ChallengeLink(code=stream.removeprefix(CHALLENGE_PREFIX), ends_at=opened.ends_at)
