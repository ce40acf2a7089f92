"""Two runs on one grid, side by side."""

from typing import Annotated

from pydantic import Field

from api.http.blueprint import Routes
from api.http.callers import Callers
from api.http.parameters import Shared
from domain.refusals import Refusal
from infra.queries.face_to_face import FaceToFace, face_to_face
from infra.store.streams import EventStore

_Runner = Annotated[str, Field(max_length=32, description="A player's id, or a hare's name.")]


class Pair(Shared):
    player: _Runner
    rival: _Runner


def register(routes: Routes, store: EventStore, callers: Callers, duration: int) -> None:
    @routes.get("/api/v1/rounds/<round_id>/face-to-face")
    def compare(round_id: str, query: Pair) -> FaceToFace | Refusal:
        """A player's words beside a rival's, and where the gap came from"""
        visit = callers.visit(round_id, query.key)
        return face_to_face(store, visit, query.player, query.rival, duration)
