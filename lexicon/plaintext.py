"""Turns bytes into lines of text, from a file or as they come down a pipe."""

import codecs
import re
from collections.abc import Callable, Iterator
from io import BufferedIOBase, IncrementalNewlineDecoder
from itertools import chain

_CONTROL = re.compile("[\x00-\x08]")


def read_lines(
    stream: BufferedIOBase, before_waiting: Callable[[], None] = lambda: None
) -> Iterator[str]:
    """Yields each line as soon as it arrives. Raises UnicodeError for what is not text."""
    newlines, unfinished = IncrementalNewlineDecoder(None, translate=True), ""
    for text in _decode(stream):
        if _CONTROL.search(text):
            raise UnicodeError("control characters")
        *lines, unfinished = (unfinished + newlines.decode(text)).split("\n")
        yield from lines
        before_waiting()
    yield unfinished


def _decode(stream: BufferedIOBase) -> Iterator[str]:
    chunks = iter(stream.read1, b"")
    for chunk in chunks:
        if chunk.isascii():  # It tells nothing, and a pipe cannot be read to its end first.
            yield chunk.decode()
            continue
        from ftfy import guess_bytes  # It is slow to import.

        # The read may have ended inside a character, and UTF-16 has no odd length.
        start = chunk if chunk[-1:].isascii() else chunk + stream.readline(2**16)
        _, encoding = guess_bytes(start + b" " * (len(start) % 2))
        yield from codecs.iterdecode(chain([start], chunks), encoding)
