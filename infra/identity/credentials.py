"""What opens a player's profile. Only digests are stored.

Each device has a token. A recovery code gets a token for any number of new devices. A transfer code
is shorter, and gets one token within a few minutes.
"""

import hashlib
import secrets
from typing import Literal

from pydantic import BaseModel
from sqlalchemy import Connection, delete, insert, select

from infra.names import new_code
from infra.store.database import Database
from infra.store.tables import credentials

Kind = Literal["token", "recovery", "transfer"]
TRANSFER_LIFETIME = 10 * 60_000
_RECOVERY_LENGTH = 16
_TRANSFER_LENGTH = 9
_DEVICE_ID_LENGTH = 16
_DEVICES_LISTED = 100


class Device(BaseModel):
    """The label and the times are null for a device that has not come back since release 0.1."""

    device_id: str
    label: str | None
    created_at: int | None
    seen_at: int | None
    current: bool


class Devices(BaseModel):
    devices: list[Device]


def issue_token(connection: Connection, player_id: str, label: str | None, now: int) -> str:
    token = secrets.token_urlsafe(24)
    _store(connection, player_id, "token", token, label=label, created_at=now, seen_at=now)
    return token


def replace_recovery_code(connection: Connection, player_id: str) -> str:
    code = _secret_code(_RECOVERY_LENGTH)
    connection.execute(delete(credentials).filter_by(player_id=player_id, kind="recovery"))
    _store(connection, player_id, "recovery", code)
    return _in_groups(code, 4)


def replace_transfer_code(connection: Connection, player_id: str, now: int) -> str:
    code = _secret_code(_TRANSFER_LENGTH)
    cancel_transfer_code(connection, player_id)
    _store(connection, player_id, "transfer", code, created_at=now)
    return _in_groups(code, 3)


def cancel_transfer_code(connection: Connection, player_id: str) -> None:
    connection.execute(delete(credentials).filter_by(player_id=player_id, kind="transfer"))


def code_holder(database: Database, code: str, now: int) -> str | None:
    """The id of the player whom a recovery code, or a transfer code that has not expired, opens."""
    kind, is_fresh = credentials.c.kind, credentials.c.created_at > now - TRANSFER_LIFETIME
    query = select(credentials.c.player_id).filter_by(digest=digest(code))
    valid = (kind == "recovery") | ((kind == "transfer") & is_fresh)
    return next(iter(database.scalars(query.where(valid))), None)


def use_code(connection: Connection, code: str) -> bool:
    """Whether it is still there. A transfer code then is no more."""
    kind = connection.scalar(select(credentials.c.kind).filter_by(digest=digest(code)))
    connection.execute(delete(credentials).filter_by(digest=digest(code), kind="transfer"))
    return kind is not None


def devices(database: Database, player_id: str, own_token: str = "") -> Devices:
    """The latest seen first."""
    query = select(credentials).filter_by(player_id=player_id, kind="token")
    rows = database.rows(
        query.order_by(credentials.c.seen_at.desc().nulls_last()).limit(_DEVICES_LISTED)
    )
    return Devices(
        devices=[
            Device(
                **row._asdict(),
                device_id=device_id(row.digest),
                current=row.digest == digest(own_token),
            )
            for row in rows
        ]
    )


def device_id(token_digest: str) -> str:
    return token_digest[:_DEVICE_ID_LENGTH]


def digest(secret: str) -> str:
    # A fast hash will do: unlike passwords, these secrets are random, and long or short-lived.
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


def _secret_code(length: int) -> str:
    return new_code(length, secrets.SystemRandom())


def _in_groups(code: str, length: int) -> str:
    return "-".join(code[start : start + length] for start in range(0, len(code), length))


def _store(connection: Connection, player_id: str, kind: Kind, secret: str, **more: object) -> None:
    row = {"digest": digest(secret), "player_id": player_id, "kind": kind}
    connection.execute(insert(credentials), row | more)
