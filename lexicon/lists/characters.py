"""One sign for each job, by Unicode category: documents have hundreds of bullets and dashes."""

import re
import unicodedata
from functools import lru_cache

SIGNS = " \t,;:.·/|°#()[]•'-"
"""All that `plain` leaves between the words of a line."""


def plain(text: str) -> str:
    """With composed letters too: "ﬂeur" from a PDF is "fleur"."""
    signs = "".join(map(_sign, text.replace("\r\n", "\n")))
    # No letter has more accents than this, and a long run of them takes quadratic time.
    return unicodedata.normalize("NFKC", re.sub(r"([^\w -~\s]{4})[^\w -~\s]+", r"\1", signs))


def visible(text: str) -> str:
    """Without what shows as nothing: soft hyphens, byte-order marks, DOS's end of file…"""
    return text if text.isascii() and text.isprintable() else "".join(filter(_sign, text))


def without_bullet(text: str) -> str:
    """A word as it is copied from a document. An ASCII sign that touches it is part of it."""
    text = visible(text)
    start = next((at for at, char in enumerate(text) if _sign(char) not in SIGNS), 0)
    bullet = text[:start].lstrip()
    return text[start:] if not bullet.isascii() or bullet[-1:].isspace() else text


@lru_cache(maxsize=1024)
def _sign(char: str) -> str:
    category = unicodedata.category(char)
    if char in SIGNS or char == "\N{REPLACEMENT CHARACTER}":
        return char
    if char.splitlines() != [char]:
        return "\n"
    for alike in ("'’‘ʼ´`", ".!?…", ":=", "°º", ' "*'):
        if char in alike:
            return alike[0]
    if category in ("Zs", "Pi", "Pf", "Pc"):
        return " "
    if category[0] in "PS" or category in ("Co", "No", "Me"):
        return "-" if category == "Pd" else "•"
    # A mark that combines with no letter chooses how a symbol is drawn.
    is_unseen = category in ("Cf", "Cc") or (category == "Mn" and not unicodedata.combining(char))
    return "" if is_unseen else char
