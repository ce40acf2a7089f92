"""CSV as a French spreadsheet expects it."""

import re
from collections.abc import Iterable, Iterator, Sequence
from datetime import date
from typing import Any
from unicodedata import normalize

from flask import Response

from domain.words import fold

Cell = str | int | float | date | None
CSV_ANSWER: Any = {
    200: {"description": "A table", "content": {"text/csv": {"schema": {"type": "string"}}}}
}
"""How a route that answers with a table is described."""

_SIGNS = ("=", "+", "-", "@", "#", "'")
"""How formulas and errors begin. The apostrophe too, so a program can always take one off."""
_TRUTHS = {"VRAI", "FAUX", "TRUE", "FALSE"}
_MONTHS = """JANVIER FEVRIER MARS AVRIL MAI JUIN JUILLET AOUT SEPTEMBRE OCTOBRE NOVEMBRE DECEMBRE
JANUARY FEBRUARY MARCH APRIL MAY JUNE JULY AUGUST SEPTEMBER OCTOBER NOVEMBER DECEMBER"""
_DAYS = """LUNDI MARDI MERCREDI JEUDI VENDREDI SAMEDI DIMANCHE
MONDAY TUESDAY WEDNESDAY THURSDAY FRIDAY SATURDAY SUNDAY"""
_IN_A_VALUE = {"E", "T", "Z", "A", "P", "AM", "PM", "EUR", "USD"} | {
    name[:length] for name in f"{_MONTHS} {_DAYS}".split() for length in range(3, len(name) + 1)
}
"""The letters that a number, a sum of money, a date or a time may hold."""


def french_csv(header: Sequence[str], pages: Iterable[Iterable[Sequence[Cell]]]) -> Iterator[bytes]:
    """The mark at the start is how Excel knows that it is UTF-8."""
    yield "\N{BYTE ORDER MARK}".encode() + _lines([header])
    yield from map(_lines, pages)


def csv_download(name: str, content: Iterator[bytes]) -> Response:
    headers = {"Content-Disposition": f'attachment; filename="{name}.csv"'}
    return Response(content, mimetype="text/csv", headers=headers)


def _lines(rows: Iterable[Sequence[Cell]]) -> bytes:
    return "".join(
        ";".join(_quoted(_cell(value)) for value in row) + "\r\n" for row in rows
    ).encode()


def _quoted(cell: str) -> str:
    """For a comma too, since a spreadsheet may be set to split at commas as well as semicolons."""
    return '"' + cell.replace('"', '""') + '"' if re.search(r'[;,"]', cell) else cell


def _cell(value: Cell) -> str:
    match value:
        case None | "":
            return ""
        case float():
            return f"{value:.3f}".replace(".", ",")
        case int() | date():
            return str(value)
    text = re.sub(r"[\x00-\x1f]", " ", value)
    # Quotes would not do: a spreadsheet converts what is inside them. The apostrophe shows.
    return f"'{text}" if _could_be_converted(text) else text


def _could_be_converted(text: str) -> bool:
    """By a spreadsheet in French or in English, which may trim spaces and read full-width signs."""
    plain = fold(normalize("NFKC", text))
    if plain.startswith(_SIGNS) or plain in _TRUTHS:
        return True
    # No value begins with a lone letter, and a path does: "A1 A2".
    if re.match(r"[A-Z](?![A-Z])", plain) or not re.search(r"\d", plain):
        return False
    return _IN_A_VALUE.issuperset(re.findall(r"[^\W\d_]+", plain))
