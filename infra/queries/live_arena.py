"""The arena for those who only watch it. Reading it changes nothing, so it never wakes the arena.

All watchers get the same answer, from memory. A process follows the round only while it is asked,
and from the store, so it needs no player of its own.
"""

from collections.abc import Collection
from datetime import time
from heapq import nlargest
from threading import Lock

from pydantic import BaseModel
from sqlalchemy import select

from domain.modes.arena import ARENA
from domain.modes.mode import RoundStatus
from domain.round.highlights import Highlight, Kind
from domain.round.standings import Standings
from domain.round.state import State
from infra.names import ROUND_PREFIX
from infra.queries.arena import ArenaView, arena_now
from infra.queries.leaderboard import TOP, Leaderboard, leaderboard
from infra.queries.replay_cache import replay_of
from infra.queries.replays import HighlightView, step_views
from infra.queries.result_views import first_places
from infra.queries.rounds import round_status
from infra.queries.tournament_standings import TournamentStandings, brief_standings
from infra.queries.views import HareScore, StandingView
from infra.runtime.turns import in_turns
from infra.store.conduct import set_aside_players
from infra.store.outlines import skim
from infra.store.streams import EventStore
from infra.store.tables import rounds

FRESH_FOR = 500
_MOST_HIGHLIGHTS = 4
"""As many as a break has the time to show."""
_LATEST_ROUND = (
    select(rounds.c.round_id)
    .filter_by(mode=ARENA.name)
    .order_by(rounds.c.starts_at.desc(), rounds.c.round_id.desc())
    .limit(1)
)


class LiveRound(BaseModel):
    grid: str
    starts_at: int
    leaderboard: Leaderboard
    hares: list[HareScore]


class Recap(BaseModel):
    round_id: str
    grid: str
    players: int
    """How many played."""
    top: list[StandingView]
    highlights: list[HighlightView]
    """The longest word, the last change of leader, then the longest that one player alone found."""
    overall: TournamentStandings | None
    """After a tournament's round, its first places."""


class Watched(ArenaView):
    round: LiveRound | None
    counting: bool
    """Whether a round is over, and not yet settled."""
    recap: Recap | None
    """Between rounds, the last one, once it is settled."""


class ArenaWatch:
    def __init__(self, store: EventStore, tournament_times: Collection[time] = ()) -> None:
        self._store = store
        self._tournament_times = tournament_times
        self._reading = Lock()
        self._latest: Watched | None = None
        self._fresh_until = 0
        self._round_id: str | None = None
        self._standings = Standings()

    def now(self) -> Watched:
        """The same object for as long as it is fresh."""
        with self._reading:
            if self._latest is None or self._store.clock.now() >= self._fresh_until:
                self._latest = self._read()
                self._fresh_until = self._store.clock.now() + FRESH_FOR
            return self._latest

    def _read(self) -> Watched:
        store = self._store
        arena = arena_now(store, self._tournament_times)
        round_id = arena.round_id or next(iter(store.database.scalars(_LATEST_ROUND)), None)
        status = round_status(store, round_id) if round_id else None
        watched = Watched(**dict(arena), round=None, counting=False, recap=None)
        if status and arena.round_id:
            watched.round = self._live(status, arena.server_time)
        elif status and status.state is State.SETTLED:
            watched.recap = _recap(store, status)
        elif status:
            watched.counting = True
        return watched

    def _live(self, status: RoundStatus, now: int) -> LiveRound:
        store, round_id, start = self._store, status.round_id, status.start
        if round_id != self._round_id:
            self._round_id, self._standings = round_id, Standings()
        standings, head = self._standings, store.head(ROUND_PREFIX + round_id)
        standings.hide(set_aside_players(store))
        for each in in_turns(skim(store, round_id, standings.version, head)):
            if isinstance(each, list):
                for player_id, _, points in each:
                    standings.add(player_id, points)
            else:
                standings.evolve(each)
        return LiveRound(
            grid=str(start.grid),
            starts_at=start.at,
            leaderboard=leaderboard(store, round_id, standings),
            hares=[
                HareScore(name=hare.name, score=hare.score_at(now - start.at, start.scale))
                for hare in start.hares
            ],
        )


def _recap(store: EventStore, status: RoundStatus) -> Recap:
    replay = replay_of(store, status.round_id)
    chosen = _best_of(replay.highlights.of_round)
    steps = step_views(store, replay, None, [each.step for each in chosen], None)
    part = status.start.occasion.tournament
    return Recap(
        round_id=status.round_id,
        grid=str(status.start.grid),
        players=status.contestants or 0,
        top=first_places(store, status.round_id, TOP),
        highlights=[
            HighlightView(kind=each.kind, step=step)
            for each, step in zip(chosen, steps, strict=True)
        ],
        overall=brief_standings(store, part.tournament_id, [None])[0] if part else None,
    )


def _best_of(highlights: list[Highlight]) -> list[Highlight]:
    """No word twice."""
    of = {kind: [each for each in highlights if each.kind is kind] for kind in Kind}
    unique = nlargest(_MOST_HIGHLIGHTS, of[Kind.UNIQUE], key=lambda each: each.step.points)
    by_key: dict[str | None, Highlight] = {}
    for each in (*of[Kind.LONGEST], *of[Kind.LEAD][-1:], *unique):
        by_key.setdefault(each.step.key, each)
    return list(by_key.values())[:_MOST_HIGHLIGHTS]
