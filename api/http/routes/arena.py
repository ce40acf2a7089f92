"""Read-only routes about the arena. Playing in it goes over the socket."""

from typing import Annotated

from cachetools import LRUCache, cached
from flask import Response
from pydantic import Field, RootModel

from api.errors import ApiError
from api.http.blueprint import Routes
from api.http.parameters import BackInTime, same_url_with
from api.http.responses import as_json, encoded_once
from api.http.watch_pace import WatchPace
from api.site_status import SiteStatus, site_status
from infra.queries.arena import (
    ArenaRounds,
    ArenaView,
    arena_now,
    changed_arena_rounds,
    past_arena_rounds,
)
from infra.queries.leaderboard import Leaderboard
from infra.queries.live_arena import ArenaWatch, Watched
from infra.settings import Settings
from infra.store.streams import EventStore


class WhichRounds(BackInTime):
    changed_since: Annotated[
        int | None,
        Field(ge=0, le=2**53, description="Only those whose `changed_at` is this time or later."),
    ] = None


class LeaderboardOrNull(RootModel[Leaderboard | None]):
    pass


class LiveArena(Watched):
    site: SiteStatus
    """So that a watcher's page has nothing else to ask."""
    next_read_in: int
    """A second, or up to ten while a crowd reads with no shared cache."""


def register(routes: Routes, store: EventStore, settings: Settings) -> None:
    watch, pace = ArenaWatch(store, settings.tournament_times), WatchPace()

    @cached(LRUCache(1), key=lambda watched: watched.server_time)
    def with_the_site(watched: Watched) -> LiveArena:
        return LiveArena(**dict(watched), site=site_status(store), next_read_in=pace.every)

    @routes.get("/api/v1/arena")
    def now() -> ArenaView:
        """Who is in the arena, when its round ends or the next one starts, and its tournament"""
        return arena_now(store, settings.tournament_times)

    @routes.get("/api/v1/arena/leaderboard")
    def leaderboard() -> LeaderboardOrNull | Response:
        """The running round's leaderboard, or null between rounds"""
        running = watch.now().round
        return _for_a_second(as_json(LeaderboardOrNull(running.leaderboard if running else None)))

    @routes.get("/api/v1/arena/live")
    def live() -> LiveArena | Response:
        """All that a watcher is shown: the timer and the leaderboard, or the last round's best"""
        pace.count_a_read(store.clock.now())
        return _for_a_second(encoded_once(with_the_site(watch.now())).response())

    @routes.get("/api/v1/arena/rounds")
    def past(query: WhichRounds) -> ArenaRounds:
        """The arena's settled rounds: latest first, or in the order of their changes"""
        if query.changed_since is None:
            return past_arena_rounds(store, query.cursor, same_url_with)
        if query.before:
            raise ApiError("bad_request", "Choisis entre « before » et « changed_since ».")
        return changed_arena_rounds(store, query.changed_since, same_url_with)


def _for_a_second(response: Response) -> Response:
    response.headers["Cache-Control"] = "public, max-age=1"
    return response
