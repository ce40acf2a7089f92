"""The QR code of a room's link."""

from functools import lru_cache
from io import BytesIO

import segno
from flask import Response

from api.errors import ApiError
from api.http.blueprint import Routes
from api.http.proxies import public_url
from domain.refusals import Refusal
from infra.names import ROOM_CODE_LENGTH, read_code
from infra.settings import Settings


def register(routes: Routes, settings: Settings) -> None:
    @routes.get("/salon/<code>/qr.svg", hide=True)
    def qr_code(code: str) -> Response:
        # Drawn for any code of the right shape, or it would tell which rooms exist.
        read = read_code(code) or ""
        if len(read) != ROOM_CODE_LENGTH:
            raise ApiError(Refusal.UNKNOWN_ROOM)
        return Response(_drawn(f"{public_url(settings)}/salon/{read}"), mimetype="image/svg+xml")


@lru_cache(maxsize=256)
def _drawn(link: str) -> bytes:
    image = BytesIO()
    segno.make_qr(link, error="m").save(image, kind="svg", light="#fff", omitsize=True)
    return image.getvalue()
