"""Opening a room. All else about rooms goes over the socket."""

from io import BytesIO

import segno
from flask import Response, request
from pydantic import BaseModel

from api.errors import ApiError
from api.http.blueprint import Routes
from api.http.callers import Callers, address
from api.limits import Limits
from api.payloads import RoomChoices
from domain.refusals import Refusal
from infra.commands import rooms
from infra.names import ROOM_CODE_LENGTH, read_code
from infra.store.streams import EventStore


class NewRoom(BaseModel):
    code: str


def register(routes: Routes, store: EventStore, callers: Callers, limits: Limits) -> None:
    @routes.post("/api/v1/rooms", status=201, token=True)
    def open_room(body: RoomChoices) -> NewRoom:
        """Open a private room"""
        creator = callers.player_id()
        limits.open_room(address(), creator)
        return NewRoom(code=rooms.open_room(store, creator, body.changes()))

    @routes.get("/salon/<code>/qr.svg", hide=True)
    def qr_code(code: str) -> Response:
        # Drawn for any code of the right shape, or it would tell which rooms exist.
        read = read_code(code) or ""
        if len(read) != ROOM_CODE_LENGTH:
            raise ApiError(Refusal.UNKNOWN_ROOM)
        image = BytesIO()
        link = f"{request.url_root}salon/{read}"
        segno.make_qr(link, error="m").save(image, kind="svg", light="#fff", omitsize=True)
        return Response(image.getvalue(), mimetype="image/svg+xml")
