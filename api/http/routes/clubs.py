"""A club's season, for its members or for anyone, and the calendar that phones subscribe to."""

from collections.abc import Iterator

from flask import Response
from pydantic import BaseModel

from api.errors import ApiError, granted
from api.http.blueprint import Routes
from api.http.calendar_file import Entry, calendar_file
from api.http.callers import Callers, address
from api.http.parameters import WhichSeason
from api.http.proxies import public_url
from api.http.responses import as_json
from api.http.spreadsheet import CSV_ANSWER, Cell, csv_download, french_csv
from api.limits import Limits
from domain.appointments import USUAL_ROUNDS
from domain.days import day_of
from domain.modes.room import room_rules
from domain.places import told_apart
from domain.refusals import Refusal
from infra.identity.secrets import same_secret
from infra.names import read_code, read_id
from infra.queries.calendars import dates_of
from infra.queries.club_seasons import ClubSeason, club_season, is_inside, public_season
from infra.queries.rooms import room_names_of
from infra.runtime.turns import in_turns
from infra.settings import Settings
from infra.store.rooms import load_room
from infra.store.streams import EventStore


class CalendarKey(BaseModel):
    joueur: str = ""
    cle: str = ""


class CalendarAddress(BaseModel):
    path: str
    """From the site's root. It needs no token, and works for as long as the caller is a member."""


def register(
    routes: Routes, store: EventStore, callers: Callers, limits: Limits, settings: Settings
) -> None:
    def by_code(typed: str, query: WhichSeason) -> ClubSeason:
        code, viewer = read_code(typed) or "", callers.viewer()
        limits.read_club_season(viewer or address())
        # Someone else's guessing, from the same address, must not shut a member out.
        if is_inside(store, code, viewer):
            return granted(club_season(store, code, query.first_day, viewer))
        with limits.guess("secret", address()):
            return granted(club_season(store, code, query.first_day, viewer))

    def by_id(club_id: str, query: WhichSeason) -> ClubSeason:
        limits.read_club_season(address())
        return granted(public_season(store, read_id(club_id), query.first_day))

    @routes.get("/api/v1/rooms/<code>/season")
    def season(code: str, query: WhichSeason) -> ClubSeason | Response:
        """A month's table and matches, for the room's members, or for anyone if it is public"""
        return as_json(by_code(code, query))

    @routes.get("/api/v1/rooms/<code>/season.csv", responses=CSV_ANSWER)
    def season_csv(code: str, query: WhichSeason) -> Response:
        """A room's season, as CSV"""
        return _download(by_code(code, query))

    @routes.get("/api/v1/clubs/<club_id>/season")
    def public(club_id: str, query: WhichSeason) -> ClubSeason | Response:
        """A public room's season, at an address that does not give away its code"""
        return as_json(by_id(club_id, query))

    @routes.get("/api/v1/clubs/<club_id>/season.csv", responses=CSV_ANSWER)
    def public_csv(club_id: str, query: WhichSeason) -> Response:
        """A public room's season, as CSV"""
        return _download(by_id(club_id, query))

    @routes.get("/api/v1/rooms/<code>/calendar", token=True)
    def calendar_address(code: str) -> CalendarAddress | Refusal:
        """Where a phone subscribes to the room's calendar"""
        code, member = read_code(code) or "", callers.player_id()
        if not is_inside(store, code, member):
            return Refusal.NOT_A_MEMBER
        key = callers.secrets.calendar_key(code, member)
        return CalendarAddress(path=f"/salon/{code}/calendrier.ics?joueur={member}&cle={key}")

    @routes.get("/salon/<code>/calendrier.ics", hide=True)
    def calendar(code: str, query: CalendarKey) -> Response:
        limits.read_club_calendar(address())
        code = read_code(code) or ""
        is_open = same_secret(query.cle, callers.secrets.calendar_key(code, query.joueur))
        if not (is_open and (room := load_room(store, code)) and room.lets_see(query.joueur)):
            raise ApiError("not_found")
        name = room_names_of(store, [code]).get(code, f"Salon {code}")
        title, link = f"Chasse aux mots · {name}", f"{public_url(settings)}/salon/{code}"
        lap = room_rules(room.options, settings.round_duration).duration or 0
        duration = (room.options.rounds or USUAL_ROUNDS) * (lap + settings.break_duration)
        entries = (
            Entry(f"{code}-{at}@chasse-aux-mots", title, at, duration, link, called_off)
            for at, called_off in dates_of(room)
        )
        return calendar_file(title, in_turns(entries), store.clock.now())


def _download(season: ClubSeason) -> Response:
    return csv_download(f"saison-{season.month}", _season_csv(season))


def _season_csv(season: ClubSeason) -> Iterator[bytes]:
    """The table, and under it the matches."""
    names = told_apart({row.player_id: row.nickname for row in season.standings})
    table: Iterator[list[Cell]] = (
        [row.rank, names[row.player_id], row.points, row.matches] for row in season.standings
    )
    heading: list[list[Cell]] = [[], ["Match", "Vainqueur", "Joueurs", "Manches", "Date"]]
    matches: Iterator[list[Cell]] = (
        [
            each.match,
            ", ".join(each.winning_teams or [names[who.player_id] for who in each.winners]),
            each.players,
            each.rounds,
            day_of(each.started_at),
        ]
        for each in reversed(season.matches)
    )
    return french_csv(["Rang", "Pseudo", "Points", "Matchs"], [in_turns(table), heading, matches])
