"""Lines of text as people save them: UTF-8, UTF-16, UTF-32 or Windows-1252, any line ending."""

import codecs
import re
from collections.abc import Callable, Iterator
from io import BufferedIOBase, IncrementalNewlineDecoder
from itertools import chain

BYTE_ORDER_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32-le",  # Before UTF-16's, with which it begins.
    codecs.BOM_UTF32_BE: "utf-32-be",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
}
BINARY = re.compile("[\x00-\x08]")
INVISIBLE = re.compile("[\ufeff\u200b\x1a]")
"""Byte-order marks, which joined files have anywhere; zero-width spaces; DOS's end of file."""


class NotTextError(ValueError):
    """The bytes are no text in an encoding we read. The message says why."""


def read_lines(
    stream: BufferedIOBase, before_waiting: Callable[[], None] = lambda: None
) -> Iterator[tuple[int, str]]:
    """Each line that is not blank, with its number, as soon as it arrives."""
    for number, raw in enumerate(_split(_decode(stream), before_waiting), start=1):
        is_plain = raw.isascii() and raw.isprintable()
        line = raw if is_plain else INVISIBLE.sub("", _mend(raw, number))
        if line.strip():
            yield number, line


def _decode(stream: BufferedIOBase) -> Iterator[str]:
    head = stream.read1()
    encoding = _guess_encoding(head)
    # Bytes that are not UTF-8 are carried along as surrogates, for _mend.
    errors = "surrogateescape" if encoding == "utf-8" else "strict"
    decoder = IncrementalNewlineDecoder(codecs.getincrementaldecoder(encoding)(errors), True)
    try:
        for chunk in chain([head], iter(stream.read1, b"")) if head else ():
            yield decoder.decode(chunk)
        yield decoder.decode(b"", final=True)
    except UnicodeDecodeError as error:
        raise NotTextError(f"not text, or damaged {encoding.upper()}") from error


def _guess_encoding(head: bytes) -> str:
    for mark, encoding in BYTE_ORDER_MARKS.items():
        if head.startswith(mark):
            return encoding
    # In UTF-16 nearly every other byte of a French text is zero.
    even, odd = head[0::2].count(0), head[1::2].count(0)
    if abs(even - odd) > len(head) / 4:
        return "utf-16-be" if even > odd else "utf-16-le"
    return "utf-8"


def _split(chunks: Iterator[str], before_waiting: Callable[[], None]) -> Iterator[str]:
    unfinished = ""
    for chunk in chunks:
        if BINARY.search(chunk):
            raise NotTextError("not text: it holds control bytes")
        *lines, unfinished = (unfinished + chunk).split("\n")
        yield from lines
        before_waiting()
    yield unfinished


def _mend(line: str, number: int) -> str:
    """Read as Windows-1252 a line that is not UTF-8."""
    raw = line.encode(errors="surrogateescape")
    try:
        return raw.decode()
    except UnicodeDecodeError:
        mended = raw.decode("cp1252", errors="replace")
    # Mac Roman's é, û and ä would pass for these letters, and "été" would become the key ZTZ.
    if any(sign in mended for sign in "ŽžŠ\ufffd"):
        raise NotTextError(f"line {number} is neither UTF-8 nor Windows-1252: save it as UTF-8")
    return mended
