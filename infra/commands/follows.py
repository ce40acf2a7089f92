"""Following a player, and ceasing to."""

from sqlalchemy import delete, insert

from domain.follows import refusal_to_follow
from domain.refusals import Refusal
from infra.identity.players import lock_living
from infra.names import is_id
from infra.queries.follows import followed_by
from infra.store.streams import EventStore
from infra.store.tables import follows


def follow(store: EventStore, player_id: str, wanted: str) -> Refusal | None:
    if not is_id(wanted):
        return Refusal.UNKNOWN_PLAYER
    with store.transaction() as transaction:
        # The follower's lock also keeps two requests from taking the last place.
        living = lock_living(transaction.connection, [player_id, wanted])
        if player_id not in living:
            return Refusal.ERASED
        if wanted not in living:
            return Refusal.UNKNOWN_PLAYER
        followed = followed_by(transaction, player_id)
        if refusal := refusal_to_follow(player_id, wanted, followed):
            return refusal
        if wanted not in followed:
            row = {"player_id": player_id, "followed_id": wanted}
            transaction.connection.execute(insert(follows), row)
    return None


def unfollow(store: EventStore, player_id: str, followed_id: str) -> None:
    if is_id(followed_id):
        with store.database.write() as connection:
            row = {"player_id": player_id, "followed_id": followed_id}
            connection.execute(delete(follows).filter_by(**row))
