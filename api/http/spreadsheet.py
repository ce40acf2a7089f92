"""CSV as a French spreadsheet expects it."""

import re
from collections.abc import Iterable, Iterator, Sequence
from unicodedata import normalize

Cell = str | int | float | None

_FORMULA_SIGNS = ("=", "+", "-", "@")


def french_csv(header: Sequence[str], pages: Iterable[Iterable[Sequence[Cell]]]) -> Iterator[bytes]:
    """The mark at the start is how Excel knows that it is UTF-8."""
    yield "\N{BYTE ORDER MARK}".encode() + _lines([header])
    yield from map(_lines, pages)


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
        case int():
            return str(value)
    text = re.sub(r"[\x00-\x1f]", " ", value)
    # A spreadsheet may trim spaces and read full-width signs. The apostrophe shows in the cell.
    could_be_formula = normalize("NFKC", text).lstrip().startswith(_FORMULA_SIGNS)
    return f"'{text}" if could_be_formula else text
