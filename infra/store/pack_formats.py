"""A pack's bytes. Packs are never rewritten, so a format never changes: add another.

Both formats are JSON through a compressor that keeps a checksum.
"""

import bz2
import json
import zlib
from collections.abc import Sequence
from contextlib import suppress
from itertools import accumulate, pairwise, takewhile

from pydantic_core import from_json, to_json

from domain.events import GridSolved, UnreadableEventError

Entry = tuple[str, int, str]
"""An event's type, schema version and text."""

ANY_EVENTS = 1
"""The entries as they are, whatever their text holds."""
A_SOLUTION = 2
"""One `GridSolved`, in under half the room: a solo round's largest part by far."""

_USUAL_TEXT = (
    rb'["HintGiven",1,"{\"stage\":1}"],[["PlayerJoined",1,"{\"at\":1'
    rb'\",\"typed\":\"\",\"path\":null,\"verdict\":\"not_in_grid\"}"],duplicate'
    rb'],\"verdict\":\"not_a_word\"}"],["WordRejected",1,"{\"at\":1'
    rb"\",\"key\":\"\",\"path\":[10,11,12,13,14,15,"
    rb'],\"points\":1,\"spelling\":null}"],["WordAccepted",2,"{\"at\":1'
    rb",\"player_id\":\"\",\"submission_id\":\""
)
"""zlib's preset dictionary, which a short pack need not spell out. It is part of the format."""
_FIRST_CELL = ord("a")
_MALFORMED = ArithmeticError, AttributeError, LookupError, TypeError, ValueError


def encode(entries: Sequence[Entry]) -> tuple[int, bytes]:
    """A format, and the bytes."""
    if entries[0][0] == GridSolved.__name__:
        with suppress(*_MALFORMED):
            pack = _encode_solution(*entries[0])
            if [_decode_solution(pack)] == list(entries):
                return A_SOLUTION, pack
    compressor = zlib.compressobj(9, zdict=_USUAL_TEXT)
    return ANY_EVENTS, compressor.compress(to_json(entries)) + compressor.flush()


def decode(format_: int, pack: bytes, name: str) -> list[Entry]:
    try:
        if format_ == ANY_EVENTS:
            return _decode_entries(pack)
        if format_ == A_SOLUTION:
            return [_decode_solution(pack)]
    except (OSError, zlib.error, *_MALFORMED) as error:
        raise UnreadableEventError(f"{name} is damaged: {error}") from None
    raise UnreadableEventError(f"{name} has format {format_}, which needs a newer release")


def _decode_entries(pack: bytes) -> list[Entry]:
    decompressor = zlib.decompressobj(zdict=_USUAL_TEXT)
    entries = decompressor.decompress(pack)
    if not decompressor.eof:
        raise ValueError("it ends before its checksum")
    return [(kind, schema_version, text) for kind, schema_version, text in from_json(entries)]


def _encode_solution(kind: str, schema_version: int, text: str) -> bytes:
    """The words become a list for each field, without what one field says of another.

    A path resembles the one before and spells the key. Spellings and lemmas resemble the key.
    """
    solved = json.loads(text)
    words = solved["words"]
    keys = [word["key"] for word in words]
    paths = ["".join(chr(_FIRST_CELL + cell) for cell in word["path"]) for word in words]
    fields = {name: [word[name] for word in words] for name in words[0]}
    fields["key"] = list(dict(zip("".join(paths), "".join(keys), strict=True)).items())
    fields["path"] = [_change(before, path) for before, path in pairwise(["", *paths])]
    for name in ("spellings", "lemmas"):
        fields[name] = [
            [_change(word["key"].lower(), each) for each in word[name]] for word in words
        ]
    return bz2.compress(to_json([kind, schema_version, solved | {"words": fields}]), 1)


def _decode_solution(pack: bytes) -> Entry:
    kind, schema_version, solved = from_json(bz2.decompress(pack))
    fields = solved["words"]
    letters = str.maketrans(dict(fields["key"]))
    paths = list(accumulate(fields["path"], _changed, initial=""))[1:]
    fields["key"] = [path.translate(letters) for path in paths]
    fields["path"] = [[cell - _FIRST_CELL for cell in path.encode()] for path in paths]
    for name in ("spellings", "lemmas"):
        by_key = zip(map(str.lower, fields["key"]), fields[name], strict=True)
        fields[name] = [[_changed(key, each) for each in changes] for key, changes in by_key]
    words = [dict(zip(fields, each, strict=True)) for each in zip(*fields.values(), strict=True)]
    # The standard library's JSON, whose output no upgrade of a dependency can change.
    text = json.dumps(solved | {"words": words}, ensure_ascii=False, separators=(",", ":"))
    return kind, schema_version, text


def _change(base: str, text: str) -> str:
    """From porte to portait is "Bait": A drops no letter from the end, B one, and so on."""
    kept = len(list(takewhile(bool, map(str.__eq__, base, text))))
    return chr(ord("A") + len(base) - kept) + text[kept:]


def _changed(base: str, change: str) -> str:
    return base[: len(base) - (ord(change[0]) - ord("A"))] + change[1:]
