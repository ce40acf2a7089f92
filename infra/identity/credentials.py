"""Players' tokens and recovery codes. Only their digests are stored."""

import hashlib
import secrets
from typing import Literal

from sqlalchemy import Connection, delete, insert

from infra.names import new_code
from infra.store.tables import credentials

Kind = Literal["token", "recovery"]
_RECOVERY_LENGTH = 16


def issue_token(connection: Connection, player_id: str) -> str:
    return _store(connection, player_id, "token", secrets.token_urlsafe(24))


def replace_recovery_code(connection: Connection, player_id: str) -> str:
    connection.execute(delete(credentials).filter_by(player_id=player_id, kind="recovery"))
    code = _store(connection, player_id, "recovery", new_code(_RECOVERY_LENGTH))
    return "-".join(code[start : start + 4] for start in range(0, len(code), 4))


def digest(secret: str) -> str:
    # A fast hash will do: these secrets are long and random, unlike passwords.
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


def _store(connection: Connection, player_id: str, kind: Kind, secret: str) -> str:
    row = {"digest": digest(secret), "player_id": player_id, "kind": kind}
    connection.execute(insert(credentials), row)
    return secret
