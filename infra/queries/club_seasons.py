"""A club's season. It is worked out from its matches' counts, so every correction reaches it."""

from collections.abc import Iterator
from datetime import date
from typing import NamedTuple, TypeVar

from pydantic import BaseModel
from sqlalchemy import select

from domain import season
from domain.match import MatchStanding
from domain.places import Place
from domain.refusals import Refusal
from domain.room.state import Room
from domain.teams import NAMES, TeamStanding
from infra.identity.players import names_of
from infra.names import is_id
from infra.queries.calendars import CalendarView
from infra.queries.match_counts import count_of, edition_of
from infra.queries.rooms import room_names_of
from infra.queries.views import PlayerView, SeasonRow
from infra.store.conduct import unranked_players
from infra.store.rooms import load_room
from infra.store.streams import EventStore
from infra.store.tables import clubs

MOST_MATCHES = 200
"""A season stops at its month's latest."""
_MOST_WINNERS = 3
_Row = TypeVar("_Row", MatchStanding, TeamStanding)


class PastMatch(BaseModel):
    match: int
    started_at: int
    rounds: int
    players: int
    winners: list[PlayerView]
    """Three at most, if they tie. Empty if nobody scored."""
    winning_teams: list[str]
    """Their names, if it was played in teams."""
    late: bool
    cut_short: bool


class ClubSeason(BaseModel):
    name: str | None
    month: str
    months: list[str]
    """This one and those with a match, latest first."""
    club_id: str | None
    best: int
    """How many of a player's matches count."""
    calendar: CalendarView
    standings: list[SeasonRow]
    matches: list[PastMatch]
    """Those that are finished and that somebody played, latest first."""
    missed: list[int]
    """When the matches were due that the site could not start in time."""


class _Played(NamedTuple):
    number: int
    started_at: int
    rounds: int
    table: list[MatchStanding]
    teams: list[TeamStanding]


def is_inside(store: EventStore, code: str, viewer: str | None) -> bool:
    room = load_room(store, code)
    return room is not None and room.lets_see(viewer)


def public_season(store: EventStore, club_id: str, month: date | None) -> ClubSeason | Refusal:
    query = select(clubs.c.room).filter_by(club_id=club_id)
    codes = store.database.scalars(query) if is_id(club_id) else []
    return club_season(store, codes[0], month, viewer=None) if codes else Refusal.UNKNOWN_CLUB


def club_season(
    store: EventStore, code: str, month: date | None, viewer: str | None
) -> ClubSeason | Refusal:
    """Of this month by default. It holds neither the room's code nor a round's id."""
    room = load_room(store, code)
    # The same for a room that does not exist, so that this tells nobody which codes are taken.
    if room is None or not (room.lets_see(viewer) or room.options.public):
        return Refusal.NOT_A_MEMBER
    this_month, starts = season.month_of(store.clock.now()), _starts(room)
    month = month or this_month
    # A public season is a ranking like the site's own, which leave out whom a moderator does.
    left_out = unranked_players(store) - {viewer} if room.options.public else set()
    played = list(_played(store, room, starts, season.span_of(month), left_out))
    table = season.standings(
        season.Placing(row.player_id, row.rank, len(each.table))
        for each in played
        for row in each.table
    )
    place = Place(code, from_outside=not room.lets_see(viewer))
    names = names_of(store.database, [row.player_id for row in table], place)
    missed = [each.due_at for each in room.calendar.meetings if each.match is None]
    months = {this_month, *map(season.month_of, (*starts.values(), *missed))}

    def past_match(each: _Played) -> PastMatch:
        meeting = room.calendar.meeting_of(each.number)
        return PastMatch(
            match=each.number,
            started_at=each.started_at,
            rounds=each.rounds,
            players=len(each.table),
            winners=[PlayerView(**names[row.player_id]) for row in _best(each.table)],
            winning_teams=[NAMES[row.team - 1] for row in _best(each.teams)],
            late=meeting.late,
            cut_short=meeting.cut_short,
        )

    return ClubSeason(
        name=room_names_of(store, [code]).get(code),
        month=f"{month:%Y-%m}",
        months=[f"{each:%Y-%m}" for each in sorted(months, reverse=True)],
        club_id=room.public_id,
        best=season.BEST,
        calendar=CalendarView.of(room),
        standings=[SeasonRow(**row._asdict() | names[row.player_id]) for row in table],
        matches=[past_match(each) for each in reversed(played)],
        missed=[at for at in missed if season.month_of(at) == month],
    )


def _starts(room: Room) -> dict[int, int]:
    """When each match began, by its number."""
    started_at = {each.round_id: each.at for each in room.rounds}
    return {
        number: started_at[match.round_ids[0]]
        for number, match, _ in room.matches
        if match.round_ids
    }


def _played(
    store: EventStore, room: Room, starts: dict[int, int], span: range, left_out: set[str]
) -> Iterator[_Played]:
    within = [each for each in room.matches if starts.get(each.number, -1) in span]
    for number, match, entered in within[-MOST_MATCHES:]:
        if room.calendar.is_warm_up(number, match):
            continue
        edition = edition_of(store, match._replace(unranked=match.unranked | (entered & left_out)))
        if edition.is_finished and (count := count_of(store, edition)).standings:
            rounds = len(match.round_ids)
            yield _Played(number, starts[number], rounds, count.standings, count.teams)


def _best(table: list[_Row]) -> list[_Row]:
    return [row for row in table[:_MOST_WINNERS] if row.rank == 1 and row.total]
