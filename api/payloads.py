"""Reading what a client sends, the same way over HTTP and over sockets."""

from typing import Any

from pydantic import BaseModel, ConfigDict
from pydantic_core import from_json

from api.errors import ApiError

MAX_BYTES = 16 * 1024


class Payload(BaseModel):
    """Types are not coerced, and unknown fields are ignored."""

    model_config = ConfigDict(strict=True, frozen=True)


def parse(raw: bytes) -> Any:
    if len(raw) > MAX_BYTES:
        raise ApiError("too_large")
    try:
        # Unlike the standard parser, this one refuses lone surrogates and bottomless nesting.
        return from_json(raw, allow_inf_nan=False)
    except ValueError:
        raise ApiError("bad_request", "Cette requête n’est pas du JSON valide.") from None
