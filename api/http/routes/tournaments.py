"""The arena's tournaments: their list, standings, season and calendar."""

from flask import Response

from api.http.blueprint import Routes
from api.http.calendar_file import Entry, calendar_file
from api.http.callers import Callers
from api.http.parameters import BackInTime, Paging, WhichSeason, same_url_with
from api.http.proxies import public_url
from domain.refusals import Refusal
from infra.queries.tournament_season import TournamentSeason, tournament_season
from infra.queries.tournament_standings import TournamentStandings, tournament_standings
from infra.queries.tournaments import Tournaments, list_tournaments, tournament_calendar
from infra.settings import Settings
from infra.store.streams import EventStore


class PageOfASeason(WhichSeason, Paging):
    pass


def register(routes: Routes, store: EventStore, callers: Callers, settings: Settings) -> None:
    times = settings.tournament_times

    @routes.get("/api/v1/tournaments")
    def listed(query: BackInTime) -> Tournaments:
        """Tournaments, latest first, the next one included"""
        return list_tournaments(store, times, query.cursor, same_url_with)

    @routes.get("/api/v1/tournaments/season")
    def season(query: PageOfASeason) -> TournamentSeason:
        """A month's table, in which each player's best eight tournaments count"""
        viewer = callers.viewer()
        return tournament_season(store, query.first_day, viewer, query.after, same_url_with)

    @routes.get("/api/v1/tournaments/<tournament_id>")
    def one(tournament_id: str, query: Paging) -> TournamentStandings | Refusal:
        """A tournament, with its standings and awards"""
        viewer = callers.viewer()
        return tournament_standings(store, times, tournament_id, viewer, query.after, same_url_with)

    @routes.get("/tournois.ics", hide=True)
    def calendar() -> Response:
        site, each_round = public_url(settings), settings.round_duration + settings.break_duration
        entries = (
            Entry(
                uid=f"tournoi-{each.tournament_id}@{site.partition('//')[2]}",
                title=f"{each.name} · Chasse aux mots",
                starts_at=each.starts_at,
                duration=each.rounds * each_round,
                url=f"{site}/tournoi/{each.tournament_id}",
                called_off=each.state == "called_off",
            )
            for each in tournament_calendar(store, times)
        )
        return calendar_file("Tournois de Chasse aux mots", entries, store.clock.now())
