"""Changing a player's nickname, by their own choice or by a moderator's reset."""

from sqlalchemy import delete, insert, select, update

from domain.challenge import renaming_refusal
from domain.nicknames import propose, skeleton
from domain.places import Origin
from domain.refusals import Refusal
from infra.commands.players import change_player
from infra.identity.aliases import FormerNames, aliases_of, name_as_host, name_in_room
from infra.identity.credentials import digest
from infra.identity.players import lock_living
from infra.queries.challenges import load_challenge
from infra.store.rooms import load_room
from infra.store.streams import EventStore, Transaction
from infra.store.tables import aliases, conduct, memberships, players, reset_nicknames


def reset_refusal(store: EventStore, player_id: str, nickname: str | None) -> Refusal | None:
    """A name that was taken away cannot come back, nor a locked one change, in any place."""
    if not nickname:
        return None
    locked = select(players.c.nickname).join(conduct, conduct.c.player_id == players.c.player_id)
    locked = locked.where(players.c.player_id == player_id, conduct.c.name_locked)
    if store.rows(locked.where(players.c.nickname != nickname)):
        return Refusal.NAME_LOCKED
    own = select(reset_nicknames).filter_by(player_id=player_id)
    was_reset = store.rows(own.filter_by(digest=_digest(player_id, nickname)))
    return Refusal.NICKNAME_WAS_RESET if was_reset else None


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
    if refusal := renaming_refusal(challenge, by, player_id):
        return refusal
    with store.database.write() as connection:
        if not name_as_host(connection, code, player_id, nickname):
            return Refusal.UNKNOWN_PLAYER
        change_player(connection, player_id, store.clock.now())
    return None


def reset_names(transaction: Transaction, player_id: str) -> FormerNames:
    """Replace every name that a living player has or had, in any place. None can be taken back."""
    connection, harmless = transaction.connection, propose(transaction.chance)
    [profile] = transaction.rows(select(players).filter_by(player_id=player_id))
    former = FormerNames(
        nickname=profile.nickname,
        stand_in=profile.stand_in,
        aliases=aliases_of(transaction, player_id),
        replaced_by=harmless,
    )
    forbidden = transaction.rows(select(reset_nicknames.c.digest).filter_by(player_id=player_id))
    digests = {_digest(player_id, name) for name in former.names()}
    former.digests = sorted(digests - {row.digest for row in forbidden})
    for each in former.digests:
        connection.execute(insert(reset_nicknames).values((player_id, each)))
    own = update(aliases).filter_by(player_id=player_id)
    connection.execute(own.values(nickname=harmless, origin=Origin.PROFILE.value, typed=None))
    change_player(connection, player_id, transaction.clock.now(), nickname=harmless)
    return former


def give_names_back(transaction: Transaction, player_id: str, former: FormerNames) -> None:
    """Undo a reset. A name that the player has chosen since stays."""
    connection, as_reset = (
        transaction.connection,
        {"player_id": player_id, "nickname": former.replaced_by},
    )
    allowed = reset_nicknames.c.digest.in_(former.digests)
    connection.execute(delete(reset_nicknames).filter_by(player_id=player_id).where(allowed))
    for alias in former.aliases:
        there = {"place": alias["place"], "last_match": alias["last_match"]}
        connection.execute(update(aliases).filter_by(**as_reset, **there).values(alias))
    if transaction.rows(select(players).filter_by(**as_reset)):
        profile = {"nickname": former.nickname, "stand_in": former.stand_in}
        change_player(connection, player_id, transaction.clock.now(), **profile)


def _digest(player_id: str, nickname: str) -> str:
    return digest(f"{player_id} {skeleton(nickname)}")
