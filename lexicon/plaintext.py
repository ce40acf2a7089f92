"""Reads lines of text as people save them, from a file or as they come down a pipe."""

import codecs
import re
import unicodedata
from collections.abc import Callable, Iterator
from io import BufferedIOBase, IncrementalNewlineDecoder
from itertools import chain

_CONTROL = re.compile("[\x00-\x08]")
_NOT_TEXT = "not text in UTF-8, Windows-1252, or UTF-16 with a byte-order mark: save it as UTF-8"


class NotTextError(ValueError):
    """The bytes are not text in a supported encoding."""


def visible(text: str) -> str:
    """Without what shows as nothing: soft hyphens, byte-order marks, DOS's end of file…"""
    return text if text.isascii() and text.isprintable() else "".join(filter(_shows, text))


def without_bullet(text: str) -> str:
    """A word as it is copied from a document, whichever sign its list was made with."""
    text = visible(text)
    start = next((at for at, char in enumerate(text) if char.isalnum()), 0)
    bullet = text[:start].lstrip()
    is_symbol = not bullet.isascii() and "\N{REPLACEMENT CHARACTER}" not in bullet
    return text[start:] if is_symbol or bullet[-1:].isspace() else text


def _shows(char: str) -> bool:
    if unicodedata.category(char) == "Mn":
        return bool(unicodedata.combining(char))  # The others choose how a symbol is drawn.
    return char.isspace() or unicodedata.category(char) not in ("Cf", "Cc")


def read_lines(
    stream: BufferedIOBase, before_waiting: Callable[[], None] = lambda: None
) -> Iterator[tuple[int, str]]:
    """Yield each line that is not blank, with its number, as soon as it arrives."""
    try:
        for number, line in enumerate(_split(_decode(stream), before_waiting), start=1):
            if (line := visible(line)).strip():
                yield number, line
    except UnicodeError as error:
        raise NotTextError(_NOT_TEXT) from error


def _decode(stream: BufferedIOBase) -> Iterator[str]:
    # A pipe cannot be read to its end first, so the first bytes beyond ASCII decide.
    while (chunk := stream.read1()).isascii():
        if not chunk:
            return
        yield chunk.decode()
    if not chunk[-1:].isascii():
        chunk += stream.readline(2**16)  # The read may have ended inside a character.
    from ftfy import guess_bytes  # It is slow to import.

    _, encoding = guess_bytes(chunk + b" " * (len(chunk) % 2))  # UTF-16 has no odd length.
    yield from codecs.iterdecode(chain([chunk], iter(stream.read1, b"")), encoding)


def _split(texts: Iterator[str], before_waiting: Callable[[], None]) -> Iterator[str]:
    newlines, unfinished = IncrementalNewlineDecoder(None, translate=True), ""
    for text in texts:
        if _CONTROL.search(text):
            raise NotTextError(_NOT_TEXT)
        *lines, unfinished = (unfinished + newlines.decode(text)).split("\n")
        yield from lines
        before_waiting()
    yield unfinished
