"""Pictures, drawn when they are first asked for."""

from collections.abc import Callable
from contextlib import suppress
from hashlib import sha256
from typing import Any

from cachetools import TTLCache
from flask import Response, request

from api.errors import granted
from api.http.blueprint import Routes
from api.http.callers import Callers, address
from api.limits import Limits
from api.pictures.drawing import draw
from api.pictures.picture import Picture
from api.pictures.wording import FIXED, of_own_round, of_public_round
from infra.errors import StoreUnavailableError
from infra.queries.pictures import PublicRound, own_round, public_round
from infra.runtime.concurrency_limit import ConcurrencyLimit
from infra.store.streams import EventStore

InAnotherThread = Callable[[Callable[[], bytes]], bytes]

_KEPT, _KEPT_SECONDS = 128, 3_600
_PATIENCE_SECONDS = 5
_PNG: Any = {
    200: {
        "description": "A picture of 1200 × 630",
        "content": {"image/png": {"schema": {"type": "string", "format": "binary"}}},
    }
}


def register(
    routes: Routes,
    store: EventStore,
    callers: Callers,
    limits: Limits,
    in_another_thread: InAnotherThread,
) -> None:
    drawn: TTLCache[Picture, bytes] = TTLCache(_KEPT, _KEPT_SECONDS)
    one_at_a_time = ConcurrencyLimit(1, _PATIENCE_SECONDS)

    def png(picture: Picture) -> bytes:
        if file := drawn.get(picture):
            return file
        with one_at_a_time.slot():
            # A whole chat may have asked for it at once.
            if not (file := drawn.get(picture)):
                limits.draw_picture(address())
                drawn[picture] = file = in_another_thread(lambda: draw(picture))
        return file

    def for_anyone(picture: Picture) -> Response:
        """A cache may keep it, but must ask each time: an erased name has to go at once."""
        is_known = request.if_none_match.contains_weak(_version(picture))
        response = (
            Response(status=304) if is_known else Response(png(picture), mimetype="image/png")
        )
        response.set_etag(_version(picture))
        response.headers["Cache-Control"] = "public, no-cache"
        return response

    @routes.app_template_global()
    def round_preview(round_id: str) -> str | None:
        """Its address changes with what it shows, since a chat keeps a picture by its address."""
        # The page must be served all the same, to tell of the outage.
        with suppress(StoreUnavailableError):
            if round_ := public_round(store, round_id):
                return f"/manche/{round_id}/apercu.png?v={_version(round_)}"
        return None

    @routes.get("/manche/<round_id>/apercu.png", hide=True)
    def of_a_round(round_id: str) -> Response:
        round_ = public_round(store, round_id)
        return for_anyone(of_public_round(round_) if round_ else FIXED["result"])

    @routes.get(f"/static/previews/<any({', '.join(FIXED)}):name>.png", hide=True)
    def fixed(name: str) -> Response:
        return for_anyone(FIXED[name])

    @routes.get("/api/v1/rounds/<round_id>/result.png", token=True, responses=_PNG)
    def own(round_id: str) -> Response:
        """A picture of one's own result, which gives nothing away"""
        round_ = granted(own_round(store, round_id, callers.player_id()))
        return Response(png(of_own_round(round_)), mimetype="image/png")


def _version(shown: Picture | PublicRound) -> str:
    return sha256(repr(shown).encode()).hexdigest()[:12]
