"""A player's devices: signing one in with a code, noting its visits, and signing it out."""

from sqlalchemy import Connection, delete, select, update

from domain.refusals import Refusal
from infra.commands.players import change_player
from infra.identity.credentials import (
    cancel_transfer_code,
    device_id,
    digest,
    issue_token,
    replace_recovery_code,
    replace_transfer_code,
    spend_transfer_code,
)
from infra.identity.players import Player, authenticate
from infra.names import read_code
from infra.store.streams import EventStore
from infra.store.tables import (
    credentials,
    players,
)

_VISIT_NOTED_EVERY = 3_600_000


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


def _lock(connection: Connection, player_id: str) -> None:
    """Two requests for a code take turns on the player's row, so only the later code works."""
    connection.execute(select(players).filter_by(player_id=player_id).with_for_update())
