"""Changing a player's nickname, by their own choice or by an operator's reset."""

from sqlalchemy import select, text, update

from domain.challenge import ruling_refusal
from domain.nicknames import propose, skeleton
from domain.places import Origin
from domain.refusals import Refusal
from infra.commands.players import change_player
from infra.identity.aliases import aliases_of, name_as_host, name_in_room
from infra.identity.credentials import digest
from infra.identity.players import lock_living
from infra.queries.challenges import load_challenge
from infra.store.rooms import load_room
from infra.store.streams import EventStore
from infra.store.tables import aliases, memberships, reset_nicknames

_FORBID = text("INSERT INTO reset_nicknames VALUES (:player_id, :digest) ON CONFLICT DO NOTHING")


def reset_refusal(store: EventStore, player_id: str, nickname: str | None) -> Refusal | None:
    """A name that an operator took away cannot come back, on the profile or in any place."""
    if nickname and store.rows(
        select(reset_nicknames).filter_by(**_forbidden(player_id, nickname))
    ):
        return Refusal.NICKNAME_WAS_RESET
    return None


def rename(store: EventStore, player_id: str, nickname: str) -> Refusal | None:
    if refusal := reset_refusal(store, player_id, nickname):
        return refusal
    with store.transaction() as transaction:
        # Before the rooms are read, so that none is joined or made stricter unseen.
        if not lock_living(transaction.connection, [player_id]):
            return Refusal.ERASED
        for row in transaction.rows(select(memberships.c.room).filter_by(player_id=player_id)):
            if room := load_room(transaction, row.room):
                name_in_room(transaction, row.room, room, [player_id], profile=nickname)
        change_player(transaction.connection, player_id, store.clock.now(), nickname=nickname)
    return None


def rename_challenger(
    store: EventStore, code: str, by: str, player_id: str, nickname: str
) -> Refusal | None:
    """A homework's teacher gives a pupil another name there."""
    challenge = load_challenge(store, code)
    if challenge is None:
        return Refusal.UNKNOWN_CHALLENGE
    if refusal := ruling_refusal(challenge, by, player_id):
        return refusal
    with store.database.write() as connection:
        if not name_as_host(connection, code, player_id, nickname):
            return Refusal.UNKNOWN_PLAYER
        change_player(connection, player_id, store.clock.now())
    return None


def reset_nickname(store: EventStore, player_id: str) -> None:
    """Replace every name that a player has or had, in any place. They cannot take one back."""
    with store.transaction() as transaction:
        connection, harmless = transaction.connection, propose(store.chance)
        if not (nickname := lock_living(connection, [player_id]).get(player_id)):
            return
        elsewhere = aliases_of(transaction, player_id)
        names = {nickname, *(each[field] for each in elsewhere for field in ("nickname", "typed"))}
        connection.execute(_FORBID, [_forbidden(player_id, name) for name in names if name])
        own = update(aliases).filter_by(player_id=player_id)
        connection.execute(own.values(nickname=harmless, origin=Origin.PROFILE.value, typed=None))
        change_player(connection, player_id, store.clock.now(), nickname=harmless)


def _forbidden(player_id: str, nickname: str) -> dict[str, str]:
    return {"player_id": player_id, "digest": digest(f"{player_id} {skeleton(nickname)}")}
