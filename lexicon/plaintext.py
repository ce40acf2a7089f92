"""Reads text as people save it: UTF-8, UTF-16, UTF-32 or Windows-1252, any line ending."""

import codecs
import math
import re
from collections.abc import Callable, Iterator
from io import BufferedIOBase, IncrementalNewlineDecoder
from itertools import chain

WIDE_ENCODINGS = ["utf_16", "utf_16_le", "utf_16_be", "utf_32"]
BINARY = re.compile("[\x00-\x08]")
INVISIBLE = re.compile("[\ufeff\u200b\x1a]")
"""Byte-order marks, which joined files have anywhere; zero-width spaces; DOS's end of file."""


class NotTextError(ValueError):
    """The bytes are not text in a supported encoding. The message says why."""


def read_lines(
    stream: BufferedIOBase, before_waiting: Callable[[], None] = lambda: None
) -> Iterator[tuple[int, str]]:
    """Yield each line that is not blank, with its number, as soon as it arrives."""
    for number, raw in enumerate(_split(_decode(stream), before_waiting), start=1):
        is_plain = raw.isascii() and raw.isprintable()
        line = raw if is_plain else INVISIBLE.sub("", _decode_line(raw, number))
        if line.strip():
            yield number, line


def _decode(stream: BufferedIOBase) -> Iterator[str]:
    head = stream.read1()
    encoding = _guess_encoding(head)
    # Bytes that are not UTF-8 are carried along as surrogates, for _decode_line.
    errors = "surrogateescape" if encoding == "utf-8" else "strict"
    decoder = IncrementalNewlineDecoder(codecs.getincrementaldecoder(encoding)(errors), True)
    try:
        for chunk in chain([head], iter(stream.read1, b"")) if head else ():
            yield decoder.decode(chunk)
        yield decoder.decode(b"", final=True)
    except UnicodeDecodeError as error:
        raise NotTextError(f"not text, or damaged {encoding.upper()}") from error


def _guess_encoding(head: bytes) -> str:
    # French in UTF-16 always holds zero bytes. Left to decide this, charset-normalizer takes some
    # short Windows-1252 texts for UTF-16, such as "coûtât".
    if 0 not in head and not head.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-8"
    from charset_normalizer import from_bytes  # It is slow to import, and seldom needed.

    whole_characters = head[: len(head) // 4 * 4] or head
    # Its own ranking refuses a list of grids as noise, and reads "eue" as Chinese. The right
    # reading is the one in Latin letters, which take one or two bytes in UTF-8.
    for match in from_bytes(whole_characters, cp_isolation=WIDE_ENCODINGS, threshold=math.inf):
        if match.bom or len(match.output()) <= 2 * len(str(match)):
            return codecs.lookup(match.encoding).name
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


def _decode_line(line: str, number: int) -> str:
    """UTF-8 or Windows-1252 is settled for each line: a stream may begin with plain ASCII."""
    raw = line.encode(errors="surrogateescape")
    try:
        return raw.decode()
    except UnicodeDecodeError:
        text = raw.decode("cp1252", errors="replace")
    # Mac Roman's é, û and ä would pass for these letters, and "été" would become the key ZTZ.
    if any(sign in text for sign in "ŽžŠ\ufffd"):
        raise NotTextError(f"line {number} is neither UTF-8 nor Windows-1252: save it as UTF-8")
    return text
