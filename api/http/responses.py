"""Answers that a whole arena asks for at once."""

import struct
import zlib
from threading import Lock
from typing import Any

from cachetools import LRUCache, cached
from flask import Response, request
from pydantic import BaseModel

_GZIP = 16 + zlib.MAX_WBITS
_SMALL_BARE_BLOCKS: dict[str, Any] = {"wbits": -10, "memLevel": 2}
"""For a few kilobytes, setting up zlib's usual tables takes longer than compressing."""


def as_json(view: BaseModel) -> Response:
    """Straight from the model, where APIFlask would go through dictionaries first."""
    return Response(view.model_dump_json(), mimetype="application/json")


@cached(LRUCache(8), key=id, lock=Lock())
def encoded_once(shared: BaseModel) -> "SharedFields":
    """For a view that a query keeps, and hands to everyone who asks."""
    return SharedFields(shared)


class SharedFields:
    """The fields of an answer that are the same for everyone, written and compressed."""

    def __init__(self, shared: BaseModel) -> None:
        self._shared = shared  # Held, so that no other object gets its `id` while it is cached.
        self._fields = set(type(shared).model_fields)
        self._plain = shared.model_dump_json().encode().removesuffix(b"}")
        packer = zlib.compressobj(wbits=_GZIP)
        self._packed = packer.compress(self._plain) + packer.flush(zlib.Z_SYNC_FLUSH)
        self._checksum = zlib.crc32(self._plain)

    def response(self, own: BaseModel | None = None) -> Response:
        """The shared fields, followed by the other fields of `own`."""
        rest = b"}"
        if own:
            rest = b"," + own.model_dump_json(exclude=self._fields).encode().removeprefix(b"{")
        if not request.accept_encodings["gzip"]:
            return Response(self._plain + rest, mimetype="application/json")
        # A gzip file ends with a last block, then the checksum and the length of all its text.
        packer = zlib.compressobj(level=1, **_SMALL_BARE_BLOCKS)
        last_block = packer.compress(rest) + packer.flush()
        trailer = struct.pack("<II", zlib.crc32(rest, self._checksum), len(self._plain) + len(rest))
        packed = self._packed + last_block + trailer
        return Response(packed, mimetype="application/json", headers={"Content-Encoding": "gzip"})
