"""CSV as a French spreadsheet expects it."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence

Cell = str | int | float | None

_READ_AS_TRUTH = {"VRAI", "FAUX", "TRUE", "FALSE"}
_MONTH = re.compile(r"(jan|f[ée]v|mar|avr|mai|jui|ao[uû]|sep|oct|nov|d[ée]c)\w*[ ./-]*\d+$", re.I)


def french_csv(header: Sequence[str], pages: Iterable[Iterable[Sequence[Cell]]]) -> Iterator[bytes]:
    """The mark at the start is how Excel knows that it is UTF-8."""
    yield "\N{BYTE ORDER MARK}".encode() + _lines([header])
    yield from map(_lines, pages)


def _lines(rows: Iterable[Sequence[Cell]]) -> bytes:
    text = io.StringIO()
    csv.writer(text, delimiter=";").writerows(map(_cell, row) for row in rows)
    return text.getvalue().encode()


def _cell(value: Cell) -> str:
    match value:
        case None | "":
            return ""
        case float():
            return f"{value:.3f}".replace(".", ",")
        case int():
            return str(value)
    # Unless it plainly begins as a word, it could be taken for a formula, a number or a date.
    plain = value[0].isalpha() and value.upper() not in _READ_AS_TRUTH and not _MONTH.match(value)
    return ("" if plain else "'") + re.sub(r"[\x00-\x1f]", " ", value)
