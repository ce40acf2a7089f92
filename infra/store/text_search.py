"""Finding a text whatever its case and accents, by each database's own means.

SQLite's regular expressions would call Python for every row, and so hold up the words.
"""

import re
from collections import defaultdict
from functools import cache
from typing import Any

from sqlalchemy import ColumnElement, func

from domain.words import fold
from infra.store.database import Database


def holds_key(database: Database, text: ColumnElement[Any], key: str) -> ColumnElement[bool]:
    for ligature in "œŒæÆ":
        text = func.replace(text, ligature, fold(ligature))
    if database.is_sqlite:
        parts = (_any_of(char) or (f"[{char}]" if char in "*?[" else char) for char in key)
        return text.bool_op("GLOB")(f"*{''.join(parts)}*")
    return text.regexp_match("".join(_any_of(char) or re.escape(char) for char in key))


def _any_of(letter: str) -> str | None:
    """A class of characters, which both kinds of pattern write in the same way."""
    if not letter.isalpha():
        return None
    return f"[{letter}{letter.lower()}{_latin_by_key().get(letter, '')}]"


@cache
def _latin_by_key() -> dict[str, str]:
    found: dict[str, str] = defaultdict(str)
    for char in map(chr, (*range(0xC0, 0x250), *range(0x1E00, 0x1F00))):
        found[fold(char)] += char
    return found
