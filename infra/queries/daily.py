"""The daily challenge: today, a day's ranking and solution, and the days gone by."""

from datetime import date, timedelta

from pydantic import BaseModel
from sqlalchemy import Table, select

from domain.days import Streak, day_of, end_of, streak
from domain.events import DailyGridChosen
from domain.modes.daily import DAILY
from domain.refusals import Refusal
from domain.round.state import State
from domain.solution import Deal
from domain.tally import PlayerResult
from domain.visibility import LAST_START_SHOWS_WITHIN
from infra.names import DAILY_PREFIX
from infra.projections.results import RESULT_COLUMNS, read_result
from infra.queries.own_results import Query, results_aside, results_of
from infra.queries.paging import Link
from infra.queries.rankings import Ranking, count_players, rank_of, ranking
from infra.queries.rounds import latest_solo_round
from infra.queries.views import DOCUMENTED, SolutionView
from infra.store.rounds import grid_solution
from infra.store.streams import EventReader, EventStore
from infra.store.tables import results, rounds, streams, tallies

_DAYS_A_PAGE = 14
_FIRST_DAY = date(2020, 1, 1)
# Asked by state and not by day, since few rounds run at once and a day may have had very many.
_RUNNING_DAYS = select(rounds.c.day).where(
    rounds.c.state == State.RUNNING.value, rounds.c.ends_at.is_not(None)
)


class Attempt(BaseModel):
    """From `score` on, fields are null until it is settled."""

    model_config = DOCUMENTED

    round_id: str
    state: State
    score: int | None = None
    words: int | None = None
    rank: int | None = None
    percentile: int | None = None
    """The share of the other players who scored less."""


class Day(BaseModel):
    day: date
    ends_at: int
    over: bool
    players: int
    attempt: Attempt | None


class Today(Day):
    streak: Streak
    server_time: int


class Days(BaseModel):
    days: list[Day]
    next: str | None


def today(store: EventStore, viewer: str | None) -> Today:
    now = store.clock.now()
    day, played = _day(store, day_of(now), viewer), days_played(store, viewer) if viewer else []
    return Today(**dict(day), streak=streak(played, day.day), server_time=now)


def past_days(store: EventStore, viewer: str | None, before: date | None, link: Link) -> Days:
    """Those that someone played, latest first."""
    name, before = streams.c.name, min(before or date.max, day_of(store.clock.now()))
    played = name > f"{DAILY_PREFIX}0", name < f"{DAILY_PREFIX}{before}", streams.c.version > 0
    query = select(name).where(*played).order_by(name.desc()).limit(_DAYS_A_PAGE + 1)
    days = [date.fromisoformat(row.name.removeprefix(DAILY_PREFIX)) for row in store.rows(query)]
    page = [_day(store, day, viewer) for day in days[:_DAYS_A_PAGE]]
    return Days(days=page, next=link(before=page[-1].day) if days[_DAYS_A_PAGE:] else None)


def one_day(store: EventStore, day: date, viewer: str | None) -> Day | Refusal:
    return _unless_begun(store, day) or _day(store, day, viewer)


def day_ranking(
    store: EventStore, day: date, viewer: str | None, after: int, link: Link
) -> Ranking | Refusal:
    return _unless_begun(store, day) or ranking(store, DAILY.board(day), viewer, after, link)


def day_solution(store: EventStore, day: date) -> SolutionView | Refusal:
    if not is_over(store, day):
        return _unless_begun(store, day) or Refusal.SOLUTION_TOMORROW
    deal = grid_of(store, day)
    if deal is None:
        return Refusal.UNKNOWN_DAY
    return SolutionView.of(deal.grid, grid_solution(store, deal.grid_id), deal.scale)


def grid_of(reader: EventReader, day: date) -> Deal | None:
    chosen = reader.latest(f"{DAILY_PREFIX}{day}")
    if not isinstance(chosen, DailyGridChosen):
        return None
    return Deal(chosen.grid_id, chosen.grid, chosen.scale)


def is_over(store: EventStore, day: date) -> bool:
    """Whether the day's last round has closed, so that its grid is a secret no more."""
    past = day < date.max and store.clock.now() >= end_of(day) + LAST_START_SHOWS_WITHIN
    return past and day.isoformat() not in store.database.scalars(_RUNNING_DAYS)


def days_played(store: EventStore, player_id: str) -> list[date]:
    boards = tallies.c.board.between(DAILY.board(date.min), DAILY.board(date.max))
    query = select(tallies.c.board).where(tallies.c.player_id == player_id, boards)
    ranked = [row.board.partition("-")[2] for row in store.rows(query)]
    aside = results_aside(store, player_id, lambda own, _table: own.filter_by(mode=DAILY.name))
    return sorted(map(date.fromisoformat, [*ranked, *(each.scope or "" for each in aside)]))


def result_on(store: EventStore, player_id: str, day: date) -> PlayerResult | None:
    """As the player sees it."""

    def of_the_day(query: Query, table: Table) -> Query:
        # The scope is what tells the day. The times are there so that an index can be used.
        around = table.c.ended_at.between(end_of(day - timedelta(1)), end_of(day + timedelta(1)))
        return query.where(around).filter_by(mode=DAILY.name, scope=day.isoformat())

    return next(iter(results_of(store, player_id, of_the_day)), None)


def earliest_results(store: EventStore, day: date, limit: int) -> list[PlayerResult]:
    query = select(*RESULT_COLUMNS).join(rounds, rounds.c.round_id == results.c.round_id)
    query = query.where(rounds.c.day == day.isoformat()).order_by(rounds.c.starts_at).limit(limit)
    return [read_result(row) for row in store.rows(query)]


def _unless_begun(store: EventStore, day: date) -> Refusal | None:
    return None if _FIRST_DAY <= day <= day_of(store.clock.now()) else Refusal.UNKNOWN_DAY


def _day(store: EventStore, day: date, viewer: str | None) -> Day:
    players = count_players(store, DAILY.board(day))
    attempt = _attempt(store, day, viewer, players) if viewer else None
    over = is_over(store, day)
    return Day(day=day, ends_at=end_of(day), over=over, players=players, attempt=attempt)


def _attempt(store: EventStore, day: date, player_id: str, players: int) -> Attempt | None:
    result = result_on(store, player_id, day)
    if result is None:
        latest = latest_solo_round(store, player_id, DAILY)
        if latest is None or latest.start.occasion.day != day.isoformat():
            return None
        return Attempt(round_id=latest.round_id, state=latest.state)
    beaten = count_players(store, DAILY.board(day), tallies.c.score < result.score)
    own_line = tallies.c.player_id == player_id
    others = players - count_players(store, DAILY.board(day), own_line)
    return Attempt(
        round_id=result.round_id,
        state=State.SETTLED,
        score=result.score,
        words=len(result.keys),
        rank=rank_of(store, DAILY.board(day), result.score),
        percentile=100 * beaten // others if others > 0 else None,
    )
