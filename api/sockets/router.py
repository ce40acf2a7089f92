"""Who is on a socket, and which handler gets each of their messages."""

from collections.abc import Callable
from contextlib import ExitStack
from functools import partial
from typing import Any

from api.errors import ApiError
from api.limits import Limits
from api.sockets.joins import Joins
from api.sockets.messages import REQUESTS, Ack, SiteAnswer, Time
from api.sockets.rooms import Rooms
from api.sockets.site_changes import SiteFollower
from api.sockets.words import Words
from api.transport.socket_server import Connection, Handler, Reply
from infra.identity.credentials import digest
from infra.identity.players import authenticate
from infra.runtime.turns import Admit
from infra.store.database import Database

UNGATED_MESSAGES = frozenset({"word.submit", "clock.read", "site.read"})
"""Words, and what is answered from memory. A message that waits holds up its socket's words."""


def identify(admit: Admit, database: Database, address: str, auth: object) -> tuple[str, str, bool]:
    match auth:
        case {"token": str(token)}:
            with admit(address, token):
                player = authenticate(database, token)
            if player is None:
                raise ApiError("bad_token")
            if player.banned:
                raise ApiError("banned")
            return player.player_id, digest(token), player.bot
    raise ApiError("bad_token")


def handlers(
    admit: Admit, limits: Limits, words: Words, joins: Joins, rooms: Rooms, site: SiteFollower
) -> dict[str, Handler]:
    """A word is answered later, by the batcher. Any other request holds its socket until done."""
    requests: dict[str, Callable[[Connection, Any], Ack]] = {
        "hint.ask": words.ask_hint,
        "clock.read": lambda *_: Time(server_time=words.clock.now()),
        "site.read": lambda *_: SiteAnswer(**dict(site.status)),
        "arena.join": joins.arena,
        "round.join": joins.round,
        "round.watch": joins.watch,
        "room.join": rooms.join,
        "room.leave": rooms.leave,
        "room.revealed": rooms.revealed,
        "room.watch": rooms.watch,
        "room.trust_screen": rooms.trust_screen,
        "room.start": rooms.start,
        "room.new_match": rooms.new_match,
        "room.schedule": rooms.schedule,
        "room.promote": rooms.promote,
        "room.progress": rooms.progress,
        "room.configure": rooms.configure,
        "room.remove": rooms.remove,
        "room.readmit": rooms.readmit,
        "room.rename": rooms.rename,
        "room.assign": rooms.assign,
        "room.draw_teams": rooms.draw_teams,
    }

    def answer(name: str, connection: Connection, payload: object, reply: Reply) -> None:
        limits.socket_request(connection.player_id)
        with ExitStack() as turns:
            if name not in UNGATED_MESSAGES:
                limits.spend_quota(connection.address, connection.player_id)
                turns.enter_context(admit(connection.address, connection.player_id))
            reply(requests[name](connection, REQUESTS[name][0].model_validate(payload)))

    return {"word.submit": words.submit} | {name: partial(answer, name) for name in requests}
