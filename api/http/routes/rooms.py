"""Opening a room. All else about rooms goes over the socket."""

from io import BytesIO

import segno
from apiflask import APIBlueprint
from flask import Response, request
from pydantic import BaseModel

from api.errors import ApiError
from api.http.callers import BEARER, Callers, address
from api.limits import Limits
from api.payloads import RoomChoices
from domain.refusals import Refusal
from infra.commands import rooms
from infra.names import ROOM_CODE_LENGTH, read_code
from infra.store.streams import EventStore


class NewRoom(BaseModel):
    code: str


def blueprint(store: EventStore, callers: Callers, limits: Limits) -> APIBlueprint:
    routes = APIBlueprint("rooms", __name__)

    @routes.post("/api/v1/rooms")
    @routes.input(RoomChoices, arg_name="choices")
    @routes.output(NewRoom, 201)
    @routes.doc(security=BEARER)
    def open_room(choices: RoomChoices) -> NewRoom:
        """Open a private room"""
        creator = callers.player_id()
        limits.open_room(address(), creator)
        return NewRoom(code=rooms.open_room(store, creator, choices.changes()))

    @routes.get("/salon/<code>/qr.svg")
    @routes.doc(hide=True)
    def qr_code(code: str) -> Response:
        # Drawn for any code of the right shape, or it would tell which rooms exist.
        read = read_code(code) or ""
        if len(read) != ROOM_CODE_LENGTH:
            raise ApiError(Refusal.UNKNOWN_ROOM)
        image = BytesIO()
        link = f"{request.url_root}salon/{read}"
        segno.make_qr(link, error="m").save(image, kind="svg", light="#fff", omitsize=True)
        return Response(image.getvalue(), mimetype="image/svg+xml")

    return routes
