"""Opening a challenge or its rematch, and what its creator does to it.

An attempt is a solo round: see `infra.commands.solo`.
"""

from typing import NamedTuple

from sqlalchemy import insert

from domain.challenge import USUAL_DAYS, Challenge, rematch_refusal, removal_refusal, shorten
from domain.days import days_later
from domain.events import (
    ChallengeOpened,
    ChallengeRematched,
    ChallengerRemovalSet,
    ChallengersInvited,
    Ground,
)
from domain.hares import run_hares
from domain.orders import Order
from domain.refusals import Refusal
from domain.solution import Deal
from infra.commands.grids import claim_grid
from infra.commands.orders import order_grid
from infra.commands.settlement import prepare_revision
from infra.identity.players import lock_living
from infra.names import CHALLENGE_CODE_LENGTH, CHALLENGE_PREFIX, new_code
from infra.queries.challenges import ChallengeLink, link_to, load_challenge
from infra.store.rounds import grid_solution, load_round
from infra.store.streams import EventStore, Transaction
from infra.store.tables import room_names


class Rematch(NamedTuple):
    link: ChallengeLink
    is_new: bool


def open_challenge(
    store: EventStore, creator: str, days: int, duration: int, order: Order, name: str = ""
) -> tuple[str, ChallengeOpened] | Refusal:
    """Gives its code, and its first event."""
    ordered = order_grid(store, order, creator) if order.words else None
    if isinstance(ordered, Refusal):
        return ordered
    with store.transaction() as transaction:
        new = _open(transaction, creator, days, duration, order, ordered)
        connection = transaction.connection
        if name and not isinstance(new, Refusal) and lock_living(connection, [creator]):
            # It may hold a person's name, so it stays out of events, and goes with its creator.
            connection.execute(insert(room_names).values((new[0], creator, name)))
        return new


def open_rematch(store: EventStore, code: str, by: str, duration: int) -> Rematch | Refusal:
    """The first to ask opens it for all who played. The others are given that one."""
    with store.transaction() as transaction:
        challenge = locked_challenge(transaction, code)
        if challenge is None:
            return Refusal.UNKNOWN_CHALLENGE
        if refusal := rematch_refusal(challenge, by):
            return refusal
        if challenge.rematch:
            return Rematch(link_to(transaction, challenge.rematch), is_new=False)
        new = _open(transaction, by, USUAL_DAYS, duration, Order(challenge.opened.grid.size))
        if isinstance(new, Refusal):
            return new
        rematch, opened = new
        invited = ChallengersInvited(opened.at, code, tuple(challenge.attempts))
        transaction.lock(CHALLENGE_PREFIX + rematch).append(invited)
        transaction.lock(CHALLENGE_PREFIX + code).append(ChallengeRematched(opened.at, rematch))
        return Rematch(link_to(transaction, rematch), is_new=True)


def shorten_homework(store: EventStore, code: str, by: str, days: int) -> ChallengeLink | Refusal:
    with store.transaction() as transaction:
        challenge = locked_challenge(transaction, code)
        if challenge is None:
            return Refusal.UNKNOWN_CHALLENGE
        decision = shorten(challenge, by, days, store.clock.now())
        if isinstance(decision, Refusal):
            return decision
        transaction.lock(CHALLENGE_PREFIX + code).append(*decision)
        return link_to(transaction, code)


def set_removal(
    store: EventStore, code: str, by: str, player_id: str, removed: bool
) -> Refusal | None:
    """Disqualify an attempt, or undo that. A creator cannot undo what an operator did."""
    with store.transaction() as transaction:
        challenge = locked_challenge(transaction, code)
        if challenge is None:
            return Refusal.UNKNOWN_CHALLENGE
        if refusal := removal_refusal(challenge, by, player_id):
            return refusal
        if not (removed or player_id in challenge.removed):
            return None
        round_ = load_round(transaction, round_id := challenge.attempts[player_id])
        assert round_ is not None
        now = store.clock.now()
        append = prepare_revision(round_id, round_, player_id, removed, Ground.RULING, now)
        revision = append(transaction)
        if isinstance(revision, Refusal):
            return revision
        if revision:
            ruling = ChallengerRemovalSet(now, player_id, removed)
            transaction.lock(CHALLENGE_PREFIX + code).append(ruling)
        return None


def locked_challenge(transaction: Transaction, code: str) -> Challenge | None:
    """Held and not locked, since a lock would leave a stream behind for any code that is tried."""
    transaction.hold([CHALLENGE_PREFIX + code])
    return load_challenge(transaction, code)


def _open(
    transaction: Transaction,
    creator: str,
    days: int,
    duration: int,
    order: Order,
    ordered: Deal | None = None,
) -> tuple[str, ChallengeOpened] | Refusal:
    now, chance = transaction.clock.now(), transaction.chance
    while transaction.head(stream := CHALLENGE_PREFIX + new_code(CHALLENGE_CODE_LENGTH, chance)):
        pass
    deal = ordered or claim_grid(transaction, order.size, by=stream)
    if deal is None:
        return Refusal.NO_GRID
    hares = run_hares(grid_solution(transaction, deal.grid_id), duration, chance)
    hidden = order.hidden_in(deal.grid)
    listed = hidden, order.words.left_over(hidden)
    opened = ChallengeOpened(now, creator, days_later(now, days), *deal, hares, *listed)
    transaction.create(stream, opened)
    return stream.removeprefix(CHALLENGE_PREFIX), opened
