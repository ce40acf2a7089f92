"""A player's devices: signing one in with a code, noting its visits, and signing it out."""

from sqlalchemy import delete, select, update

from domain.refusals import Refusal
from infra.commands.players import change_player
from infra.identity.credentials import (
    cancel_transfer_code,
    code_holder,
    device_id,
    digest,
    issue_token,
    replace_recovery_code,
    replace_transfer_code,
    use_code,
)
from infra.identity.players import Player, find_player, lock_living
from infra.names import read_code
from infra.store.streams import EventStore
from infra.store.tables import credentials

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


def new_recovery_code(store: EventStore, player_id: str) -> str | Refusal:
    with store.database.write() as connection:
        if not lock_living(connection, [player_id]):
            return Refusal.ERASED
        return replace_recovery_code(connection, player_id)


def new_transfer_code(store: EventStore, player_id: str) -> str | Refusal:
    with store.database.write() as connection:
        if not lock_living(connection, [player_id]):
            return Refusal.ERASED
        return replace_transfer_code(connection, player_id, store.clock.now())


def holder_of(store: EventStore, typed: str) -> Player | None:
    """Whose recovery code or transfer code this is. Asking does not spend it."""
    player_id = code_holder(store.database, read_code(typed) or "", store.clock.now())
    return find_player(store.database, player_id) if player_id else None


def recover(store: EventStore, typed: str, device: str | None = None) -> tuple[Player, str] | None:
    """The player of a recovery code or of a transfer code, and a token for one more device."""
    if (player := holder_of(store, typed)) is None:
        return None
    with store.database.write() as connection:
        lock_living(connection, [player.player_id])
        # Under the lock, since the code may just have been spent, replaced or erased.
        if not use_code(connection, read_code(typed) or ""):
            return None
        return player, issue_token(connection, player.player_id, device, store.clock.now())
