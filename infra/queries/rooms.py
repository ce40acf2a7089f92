"""A room's lobby, and the list of a player's rooms."""

from collections.abc import Collection

from pydantic import BaseModel
from sqlalchemy import bindparam, func, select

from domain.nicknames import Grade
from domain.places import Origin, Place
from domain.refusals import Refusal
from domain.room.state import ANY_BIG_SCREEN, Attendance, Room, Stay
from domain.rules import NamePolicy
from domain.teams import NAMES
from infra.identity.players import TODAY, names_of
from infra.identity.room_nicknames import grade_of, is_unfit
from infra.names import ROOM_PREFIX
from infra.queries.calendars import CalendarView
from infra.queries.match_counts import count_of, edition_of
from infra.queries.paging import PAGE, Link, next_page
from infra.queries.teams import TeamView, team_views
from infra.queries.views import DOCUMENTED, PlayerView
from infra.store.rooms import load_room
from infra.store.streams import EventReader, EventStore
from infra.store.tables import aliases, clubs, memberships, presence, room_names

_PRESENCE = select(presence).where(presence.c.room.in_(bindparam("codes", expanding=True)))


class Member(PlayerView):
    model_config = DOCUMENTED

    present: bool
    total: int
    previous_total: int
    """Before the latest round."""
    team: int | None


class MatchPlace(PlayerView):
    rank: int
    total: int
    previous_rank: int | None


class BigScreen(BaseModel):
    player_id: str
    number: int
    trusted: bool


class RoomView(BaseModel):
    model_config = DOCUMENTED

    code: str
    name: str | None
    creator_id: str
    co_host_ids: list[str]
    stand_in_id: str | None
    seats: int
    public: bool
    club: bool
    """Whether absent members keep their seats."""
    club_id: str | None
    """While the room is public, its season is at `/club/CLUB_ID`."""
    calendar: CalendarView
    size: int
    seconds: int
    classic: bool
    rounds: int | None
    host_plays: bool
    family: bool
    names: NamePolicy
    teams: int
    team_names: tuple[str, ...]
    locked: bool
    members: list[Member]
    """In order of arrival."""
    removed: list[Member]
    screens: int
    """How many big screens were let in."""
    other_screens: list[BigScreen]
    """Those that are connected from another browser than the host's."""
    on_screen: bool
    """Whether one of them is connected."""
    revealing: bool
    """Whether a big screen of the host's is still showing the count of the latest round."""
    round_ids: list[str]
    """Oldest first."""
    match: int
    match_rounds: int
    """How many rounds of this match have started. `total` counts these alone."""
    words_left: int
    """How many words of the host's list are still to be hidden."""
    match_length: int | None
    """The same as `rounds` until the match ends. From then on, `rounds` is for the next one."""
    standings: list[MatchPlace]
    """The match's. While a round is being revealed, they leave it out."""
    team_standings: list[TeamView]
    """The same for the match's teams."""


class OwnRoom(BaseModel):
    code: str
    name: str | None
    last_played_at: int | None
    club: bool
    next_match_at: int | None
    weekly: bool
    running: bool
    """Whether a scheduled match is under way."""


class OwnRooms(BaseModel):
    rooms: list[OwnRoom]
    next: str | None


class AskedName(PlayerView):
    asked: str
    """The name that the player wishes for, which the room shows once the host gives it to them."""


class AskedNames(BaseModel):
    players: list[AskedName]


class WordsToHide(BaseModel):
    words: list[str]


def own_rooms(store: EventStore, player_id: str, after: int, link: Link) -> OwnRooms:
    """Those of a member: the soonest to have a match first, then the latest played in or joined."""
    active_at = func.coalesce(memberships.c.last_played_at, memberships.c.joined_at)
    query = (
        select(memberships, *clubs.c["keeps_seats", "next_match_at", "weekly", "running"])
        .filter_by(player_id=player_id, current=True)
        .outerjoin(clubs, clubs.c.room == memberships.c.room)
        .order_by(clubs.c.due_at.nulls_last(), active_at.desc(), memberships.c.room)
    )
    rows = store.rows(query.offset(after).limit(PAGE + 1))
    names = room_names_of(store, [row.room for row in rows])
    rooms = [
        OwnRoom(
            code=row.room,
            name=names.get(row.room),
            last_played_at=row.last_played_at,
            club=bool(row.keeps_seats),
            next_match_at=row.next_match_at,
            weekly=bool(row.weekly),
            running=bool(row.running),
        )
        for row in rows
    ]
    return OwnRooms(rooms=rooms[:PAGE], next=next_page(link, after, after + len(rooms)))


def room_names_of(store: EventStore, codes: Collection[str]) -> dict[str, str]:
    """Without the offensive ones that an earlier release took, which only an export shows."""
    query = select(*room_names.c["room", "name"]).where(room_names.c.room.in_(codes))
    return {code: name for code, name in store.rows(query) if grade_of(name) is not Grade.OFFENSIVE}


def asked_names(store: EventStore, code: str, viewer: str) -> AskedNames | Refusal:
    """The nicknames that wait for the host's approval. A crude one is not worth showing them."""
    room = load_room(store, code)
    if room is None or viewer not in room.hosts:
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
            AskedName(**shown[who], asked=name) for who, name in asked.items() if not is_unfit(name)
        ]
    )


def words_to_hide(store: EventStore, code: str, viewer: str) -> WordsToHide | Refusal:
    """What is left of the host's list, which nobody else may read."""
    room = load_room(store, code)
    if room is None or viewer not in room.hosts:
        return Refusal.NOT_THE_CREATOR
    return WordsToHide(words=list(room.words_to_hide))


def stays_in(reader: EventReader, codes: Collection[str]) -> dict[str, dict[str, Stay]]:
    """By room, then by player."""
    stays: dict[str, dict[str, Stay]] = {code: {} for code in codes}
    for code, who, since, seen_at in reader.rows(_PRESENCE, codes=list(codes)):
        stays[code][who] = Stay(since, seen_at)
    return stays


def members_of(
    store: EventStore, code: str, room: Room, player_ids: Collection[str], present: Collection[str]
) -> list[Member]:
    rows = {row.player_id: row for row in count_of(store, edition_of(store, room.match)).standings}
    names = names_of(store.database, player_ids, Place(code))

    def member(who: str) -> Member:
        total, latest = (rows[who].total, rows[who].scores[-1] or 0) if who in rows else (0, 0)
        return Member(
            **names[who],
            present=who in present,
            total=total,
            previous_total=total - latest,
            team=room.team_of(who),
        )

    return [member(who) for who in player_ids]


def lobby(store: EventStore, code: str, room: Room, attendance: Attendance) -> RoomView:
    match = room.match
    told = match._replace(round_ids=match.round_ids[:-1]) if attendance.revealing else match
    shown = count_of(store, edition_of(store, told))
    everyone = members_of(store, code, room, [*room.members, *room.removed], attendance.present)
    played_as = names_of(
        store.database, [row.player_id for row in shown.standings], Place(code, room.match_number)
    )
    return RoomView(
        code=code,
        name=room_names_of(store, [code]).get(code),
        creator_id=room.creator,
        co_host_ids=room.co_hosts,
        stand_in_id=attendance.stand_in,
        seats=room.options.seats,
        public=room.options.public,
        club=room.is_club,
        club_id=room.public_id,
        calendar=CalendarView.of(room),
        size=room.options.size,
        seconds=180 if room.options.long else 90,
        classic=room.options.classic,
        rounds=room.options.rounds,
        host_plays=room.options.host_plays,
        family=room.options.family,
        names=room.options.names,
        teams=room.options.teams,
        team_names=NAMES[: room.options.teams],
        locked=room.locked,
        members=everyone[: len(room.members)],
        removed=everyone[len(room.members) :],
        screens=len(room.big_screens),
        other_screens=[
            BigScreen(
                player_id=who, number=room.screen_numbers[who], trusted=room.leads_the_count(who)
            )
            for who in room.big_screens
            if who in attendance.present
        ],
        on_screen=ANY_BIG_SCREEN in attendance.present,
        revealing=attendance.revealing,
        round_ids=[started.round_id for started in room.rounds],
        match=room.match_number,
        match_rounds=len(match.round_ids),
        words_left=len(room.words_to_hide),
        match_length=match.length,
        standings=[
            MatchPlace(**row._asdict() | played_as[row.player_id]) for row in shown.standings
        ],
        team_standings=team_views(shown.teams),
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
