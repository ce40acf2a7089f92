"""Identifiers, and the names of streams."""

import re
import secrets

ARENA = "arena"
GRID = "grid-"
ROUND = "round-"

_ALPHABET = "0123456789abcdefghjkmnpqrstvwxyz"
_ID = re.compile(f"[{_ALPHABET}]{{14}}")


def new_id() -> str:
    """70 random bits, safe in a URL, a file name or a command line."""
    return "".join(_ALPHABET[byte % len(_ALPHABET)] for byte in secrets.token_bytes(14))


def is_id(text: str) -> bool:
    """Checked before a stranger's text reaches a query: PostgreSQL fails on a NUL."""
    return _ID.fullmatch(text) is not None
