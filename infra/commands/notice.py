"""Setting and clearing the operator's notice to players."""

import re
import unicodedata

from sqlalchemy import delete, text

from infra.errors import AdminError
from infra.store.streams import EventStore
from infra.store.tables import notices

MAX_LENGTH = 200
MAX_MINUTES = 30 * 24 * 60

_REPLACE = text(
    "INSERT INTO notices VALUES ('everyone', :text, :ends_at, :now) ON CONFLICT (audience) "
    "DO UPDATE SET text = excluded.text, ends_at = excluded.ends_at, posted_at = :now"
)


def set_notice(store: EventStore, typed: str, minutes: int | None) -> str:
    """Return the text as players see it: on one line."""
    # Not `split()`, which would take the no-break spaces of French for ordinary ones.
    line = re.sub(r"\s+", " ", typed, flags=re.ASCII).strip()
    if not 0 < len(line) <= MAX_LENGTH:
        raise AdminError(f"a notice has 1 to {MAX_LENGTH} characters", "bad_request")
    if any(unicodedata.category(char) in ("Cc", "Cs") for char in line):
        raise AdminError("a notice holds printable text only", "bad_request")
    if minutes is not None and not 0 < minutes <= MAX_MINUTES:
        raise AdminError(f"a notice lasts 1 to {MAX_MINUTES:,} minutes", "bad_request")
    now = store.clock.now()
    ends_at = None if minutes is None else now + minutes * 60_000
    with store.database.write() as connection:
        connection.execute(_REPLACE, {"text": line, "ends_at": ends_at, "now": now})
    return line


def clear_notice(store: EventStore) -> None:
    with store.database.write() as connection:
        connection.execute(delete(notices))
