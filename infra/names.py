"""Random identifiers and codes, and the names of streams."""

import re
from random import Random

ARENA_STREAM = "arena"
GRID_PREFIX = "grid-"
ROUND_PREFIX = "round-"
TOURNAMENT_PREFIX = "tournament-"
ROOM_PREFIX = "room-"
DAILY_PREFIX = "daily-"
SOLO_PREFIX = "solo-"
CHALLENGE_PREFIX = "challenge-"
CONDUCT_PREFIX = "conduct-"

ROOM_CODE_LENGTH = 6
CHALLENGE_CODE_LENGTH = 10

_ALPHABET = "0123456789abcdefghjkmnpqrstvwxyz"
_CODE_ALPHABET = "ACDEFGHJKMNPQRTUWXY3479"
_ID = re.compile(f"[{_ALPHABET}]{{14}}")


def new_id(chance: Random) -> str:
    """70 random bits, safe in a URL, a file name or a command line."""
    return "".join(_ALPHABET[byte % len(_ALPHABET)] for byte in chance.randbytes(14))


def new_code(length: int, chance: Random) -> str:
    """To be read aloud or off a screen: none of its characters looks like another."""
    return "".join(chance.choice(_CODE_ALPHABET) for _ in range(length))


def read_code(text: str) -> str | None:
    """A code as someone typed or pasted it: in any case, with any spaces and punctuation."""
    code = "".join(filter(str.isalnum, text)).upper()
    return code if code and set(code) <= set(_CODE_ALPHABET) else None


def is_id(text: str) -> bool:
    """Checked before a stranger's text reaches a query: PostgreSQL fails on a NUL."""
    return _ID.fullmatch(text) is not None


def sort_key_of(round_id: str, started_at: int) -> str:
    """A key for a round that sorts by its start, and so in the order of the arena's stream."""
    return f"{started_at:014}{round_id}"


def round_of_sort_key(sort_key: str) -> str:
    return sort_key[14:]


def read_id(text: str) -> str:
    """An id, or its beginning, as someone pasted or typed it."""
    return text.strip().lower()
