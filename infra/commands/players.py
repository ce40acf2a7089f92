"""Becoming a player, coming back on another device, changing one's name, and leaving for good."""

from random import SystemRandom

from sqlalchemy import Connection, delete, insert, select, text, update

from domain.nicknames import propose, skeleton
from domain.refusals import Refusal
from domain.room.names import filters_nicknames
from infra.identity.credentials import (
    cancel_transfer_code,
    device_id,
    digest,
    issue_token,
    replace_recovery_code,
    replace_transfer_code,
    spend_transfer_code,
)
from infra.identity.players import NOT_ERASED, Player, authenticate, room_nicknames
from infra.identity.room_nicknames import filter_nicknames
from infra.names import new_id, read_code
from infra.store.rooms import load_room
from infra.store.streams import EventStore
from infra.store.tables import (
    aliases,
    credentials,
    memberships,
    players,
    presence,
    reset_nicknames,
    room_names,
)

_VISIT_NOTED_EVERY = 3_600_000
_FORBID = text("INSERT INTO reset_nicknames VALUES (:player_id, :digest) ON CONFLICT DO NOTHING")


def sign_up(
    store: EventStore, nickname: str, device: str | None = None, bot: bool = False
) -> tuple[Player, str]:
    """The new player and their token."""
    player = Player(new_id(), nickname, store.clock.now(), bot=bot)
    row = {"player_id": player.player_id, "nickname": nickname, "created_at": player.created_at}
    with store.database.write() as connection:
        connection.execute(insert(players), row | {"bot": bot})
        return player, issue_token(connection, player.player_id, device, player.created_at)


def note_visit(store: EventStore, token: str, device: str | None) -> None:
    now, own = store.clock.now(), credentials.c.digest == digest(token)
    if not store.rows(
        select(credentials).where(own, credentials.c.seen_at > now - _VISIT_NOTED_EVERY)
    ):
        with store.database.write() as connection:
            connection.execute(update(credentials).where(own).values(seen_at=now, label=device))


def sign_out(store: EventStore, player_id: str, device: str) -> Refusal | None:
    tokens = select(credentials.c.digest).filter_by(player_id=player_id, kind="token")
    chosen = [each for each in store.database.scalars(tokens) if device_id(each) == device]
    if not chosen:
        return Refusal.UNKNOWN_DEVICE
    with store.database.write() as connection:
        change_player(connection, player_id, store.clock.now())
        connection.execute(delete(credentials).where(credentials.c.digest.in_(chosen)))
        # Otherwise that device could sign in again with a transfer code that it made.
        cancel_transfer_code(connection, player_id)
    return None


def new_recovery_code(store: EventStore, player_id: str) -> str:
    with store.database.write() as connection:
        _lock(connection, player_id)
        return replace_recovery_code(connection, player_id)


def new_transfer_code(store: EventStore, player_id: str) -> str:
    with store.database.write() as connection:
        _lock(connection, player_id)
        return replace_transfer_code(connection, player_id, store.clock.now())


def recover(store: EventStore, typed: str, device: str | None = None) -> tuple[Player, str] | None:
    """The player of a recovery code or of a transfer code, and a token for one more device."""
    code, now = read_code(typed) or "", store.clock.now()
    moving = authenticate(store.database, code, "transfer")
    player = moving or authenticate(store.database, code, "recovery")
    if player is None:
        return None
    with store.database.write() as connection:
        if moving and not spend_transfer_code(connection, code, now):
            return None
        return player, issue_token(connection, player.player_id, device, now)


def rename(store: EventStore, player_id: str, nickname: str) -> Refusal | None:
    if store.rows(select(reset_nicknames).filter_by(**_forbidden(player_id, nickname))):
        return Refusal.NICKNAME_WAS_RESET
    with store.transaction() as transaction:
        change_player(transaction.connection, player_id, store.clock.now(), nickname=nickname)
        for row in transaction.rows(select(memberships.c.room).filter_by(player_id=player_id)):
            if (room := load_room(transaction, row.room)) and filters_nicknames(room.options):
                filter_nicknames(transaction, row.room, room, [player_id])
    return None


def reset_nickname(store: EventStore, player: Player) -> None:
    """Replace a player's names, those given in rooms too. They cannot take any of them back."""
    player_id = player.player_id
    names = player.nickname, *room_nicknames(store.database, player_id).values()
    with store.database.write() as connection:
        change_player(connection, player_id, store.clock.now(), nickname=propose(SystemRandom()))
        connection.execute(delete(aliases).filter_by(player_id=player_id))
        connection.execute(_FORBID, [_forbidden(player_id, name) for name in names])


def ban(store: EventStore, player_id: str, banned: bool) -> None:
    now = store.clock.now()
    with store.database.write() as connection:
        change_player(connection, player_id, now, revoked_at=now if banned else None)


def erase(store: EventStore, player_id: str) -> None:
    """Only the opaque id is left, so that old rounds still add up."""
    now = store.clock.now()
    with store.database.write() as connection:
        change_player(connection, player_id, now, nickname=None, revoked_at=now)
        for table in (credentials, aliases, presence, reset_nicknames, room_names):
            connection.execute(delete(table).filter_by(player_id=player_id))


def change_player(connection: Connection, player_id: str, now: int, **values: object) -> bool:
    """Every change that open pages must follow goes through here. False for an erased player."""
    own = update(players).filter_by(player_id=player_id).where(NOT_ERASED)
    return connection.execute(own.values(**values, changed_at=now)).rowcount > 0


def _lock(connection: Connection, player_id: str) -> None:
    """Two requests for a code take turns on the player's row, so only the later code works."""
    connection.execute(select(players).filter_by(player_id=player_id).with_for_update())


def _forbidden(player_id: str, nickname: str) -> dict[str, str]:
    return {"player_id": player_id, "digest": digest(f"{player_id} {skeleton(nickname)}")}
