"""Opening a room. All else about rooms goes over the socket."""

from pydantic import BaseModel

from api.http.blueprint import Routes
from api.http.callers import Callers, address
from api.limits import Limits
from api.payloads import RoomChoices
from infra.commands import rooms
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
