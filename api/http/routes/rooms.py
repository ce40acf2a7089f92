"""Opening a room, and reading its matches. Playing in it goes over the socket."""

from flask import Response
from pydantic import BaseModel

from api.errors import granted
from api.http.blueprint import Routes
from api.http.callers import Callers, address
from api.http.parameters import Paging, WhichMatch, same_url_with
from api.http.responses import as_json
from api.limits import Limits
from api.payloads import RoomChoices
from domain.refusals import Refusal
from infra.commands import rooms
from infra.names import read_code
from infra.queries.matches import MatchStandings, MatchWords, match_standings, match_words
from infra.queries.rooms import (
    AskedNames,
    OwnRooms,
    WordsToHide,
    asked_names,
    own_rooms,
    words_to_hide,
)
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

    @routes.get("/api/v1/me/rooms", token=True)
    def own(query: Paging) -> OwnRooms:
        """The rooms that one is a member of, those with a match to come first"""
        return own_rooms(store, callers.player_id(), query.after, same_url_with)

    @routes.get("/api/v1/rooms/<code>/standings", token=True)
    def standings(code: str, query: WhichMatch) -> MatchStandings | Response:
        """A match's players by rounds, and its awards once it is finished"""
        found = match_standings(store, read_code(code) or "", query.match, callers.player_id())
        return as_json(granted(found))

    @routes.get("/api/v1/rooms/<code>/words", token=True)
    def words(code: str, query: WhichMatch) -> MatchWords | Response:
        """Each player's words in a match, and the common ones that nobody found"""
        found = match_words(store, read_code(code) or "", query.match, callers.player_id())
        return as_json(granted(found))

    @routes.get("/api/v1/rooms/<code>/asked-names", token=True)
    def names(code: str) -> AskedNames | Refusal:
        """The nicknames that wait for the host's approval, which `room.rename` gives"""
        return asked_names(store, read_code(code) or "", callers.player_id())

    @routes.get("/api/v1/rooms/<code>/word-list", token=True)
    def word_list(code: str) -> WordsToHide | Refusal:
        """The words of the host's list that are still to be hidden"""
        return words_to_hide(store, read_code(code) or "", callers.player_id())
