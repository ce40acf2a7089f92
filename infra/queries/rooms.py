"""A room's lobby, and the list of a player's rooms."""

from collections.abc import Collection

from pydantic import BaseModel
from sqlalchemy import bindparam, func, select

from domain.modes.room import ROOM, match_scope
from domain.nicknames import holds
from domain.places import Origin, Place
from domain.refusals import Refusal
from domain.room.state import ANY_BIG_SCREEN, Attendance, Room, Stay
from domain.rules import NamePolicy
from infra.identity.players import TODAY, names_of
from infra.identity.room_nicknames import is_crude
from infra.names import ROOM_PREFIX
from infra.queries.paging import PAGE, Link, next_page
from infra.queries.rankings import scores_of
from infra.queries.views import PlayerView
from infra.store.rooms import load_room
from infra.store.streams import EventReader, EventStore
from infra.store.tables import aliases, memberships, presence, results, room_names

_PRESENCE = select(presence).where(presence.c.room.in_(bindparam("codes", expanding=True)))
_SCORES = select(results.c.player_id, results.c.score).filter_by(round_id=bindparam("round"))


class Member(PlayerView):
    present: bool
    total: int
    previous_total: int
    """Before the latest round, to show while a big screen reveals that round."""


class RoomView(BaseModel):
    code: str
    name: str | None
    creator_id: str
    stand_in_id: str | None
    size: int
    seconds: int
    classic: bool
    rounds: int | None
    host_plays: bool
    family: bool
    names: NamePolicy
    locked: bool
    members: list[Member]
    removed: list[Member]
    screens: int
    on_screen: bool
    revealing: bool
    """Whether a big screen is still showing the count of the latest round."""
    round_ids: list[str]
    match: int
    match_rounds: int
    """How many rounds of this match have started. `total` counts these alone."""
    words_left: int
    """How many words of the host's list are still to be hidden."""


class OwnRoom(BaseModel):
    code: str
    name: str | None
    last_played_at: int | None


class OwnRooms(BaseModel):
    rooms: list[OwnRoom]
    next: str | None


class AskedName(PlayerView):
    asked: str
    """The name that the player wishes for, which the room shows once the host gives it to them."""


class AskedNames(BaseModel):
    players: list[AskedName]


def own_rooms(store: EventStore, player_id: str, after: int, link: Link) -> OwnRooms:
    """Those that a player is a member of, the latest played in or joined first."""
    active_at = func.coalesce(memberships.c.last_played_at, memberships.c.joined_at)
    query = select(memberships).filter_by(player_id=player_id, current=True)
    rows = store.rows(
        query.order_by(active_at.desc(), memberships.c.room).offset(after).limit(PAGE + 1)
    )
    names = room_names_of(store, [row.room for row in rows])
    rooms = [
        OwnRoom(code=row.room, name=names.get(row.room), last_played_at=row.last_played_at)
        for row in rows
    ]
    return OwnRooms(rooms=rooms[:PAGE], next=next_page(link, after, after + len(rooms)))


def room_names_of(store: EventStore, codes: Collection[str]) -> dict[str, str]:
    query = select(*room_names.c["room", "name"]).where(room_names.c.room.in_(codes))
    return dict(store.rows(query))


def asked_names(store: EventStore, code: str, viewer: str) -> AskedNames | Refusal:
    """The nicknames that wait for the host's approval. A crude one is not worth showing them."""
    room = load_room(store, code)
    if room is None or viewer != room.creator:
        return Refusal.NOT_THE_CREATOR
    query = select(*aliases.c["player_id", "typed"]).filter_by(
        place=code, last_match=TODAY, origin=Origin.FILTER.value
    )
    rows = store.rows(query) if room.options.names == "approved" else ()
    typed = {who: name for who, name in rows if who in room.members}
    shown, own = names_of(store.database, typed, Place(code)), names_of(store.database, typed)
    asked = {who: name or own[who]["nickname"] for who, name in typed.items()}
    return AskedNames(
        players=[
            AskedName(**shown[who], asked=name)
            for who, name in asked.items()
            if not holds(name, is_crude)
        ]
    )


def stays_in(reader: EventReader, codes: Collection[str]) -> dict[str, dict[str, Stay]]:
    """By room, then by player."""
    stays: dict[str, dict[str, Stay]] = {code: {} for code in codes}
    for code, who, since, seen_at in reader.rows(_PRESENCE, codes=list(codes)):
        stays[code][who] = Stay(since, seen_at)
    return stays


def lobby(store: EventStore, code: str, room: Room, attendance: Attendance) -> RoomView:
    everyone = [*room.members, *room.removed]
    names = names_of(store.database, everyone, Place(code))
    match = room.match
    totals = scores_of(store, ROOM.board(match_scope(code, match.number)), everyone)
    latest = dict(store.rows(_SCORES, round=match.round_ids[-1])) if match.round_ids else {}

    def member(who: str) -> Member:
        total = totals.get(who, 0)
        return Member(
            **names[who],
            present=who in attendance.present,
            total=total,
            previous_total=max(0, total - latest.get(who, 0)),
        )

    return RoomView(
        code=code,
        name=room_names_of(store, [code]).get(code),
        creator_id=room.creator,
        stand_in_id=attendance.stand_in,
        size=room.options.size,
        seconds=180 if room.options.long else 90,
        classic=room.options.classic,
        rounds=room.options.rounds,
        host_plays=room.options.host_plays,
        family=room.options.family,
        names=room.options.names,
        locked=room.locked,
        members=[member(each) for each in room.members],
        removed=[member(each) for each in room.removed],
        screens=len(room.big_screens),
        on_screen=ANY_BIG_SCREEN in attendance.present,
        revealing=attendance.revealing,
        round_ids=[started.round_id for started in room.rounds],
        match=match.number,
        match_rounds=len(match.round_ids),
        words_left=len(room.words_to_hide),
    )


def rooms_for_export(store: EventStore, player_id: str) -> list[dict[str, object]]:
    """Every room that a player is or was in, with the name that they gave it if it is theirs."""
    own = (room_names.c.room == memberships.c.room) & (room_names.c.player_id == player_id)
    query = select(memberships, room_names.c.name).outerjoin(room_names, own)
    return [
        row._asdict() | {"events": events_of(store, ROOM_PREFIX + row.room, player_id)}
        for row in store.rows(query.where(memberships.c.player_id == player_id))
    ]


def events_of(store: EventStore, stream: str, player_id: str) -> list[dict[str, object]]:
    own = store.of_player(stream, player_id)
    return [{"type": type(event).__name__, "data": event} for event in own]
