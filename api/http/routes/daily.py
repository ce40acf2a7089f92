"""The daily challenge: today, a day's ranking, and the days gone by."""

from datetime import date

from apiflask import APIBlueprint
from pydantic import BaseModel

from api.errors import ApiError
from api.http.callers import visitor
from api.http.paging import Paging, same_url_with
from api.http.routes.rankings import Ranking, ranking
from api.http.routes.solo import view_of
from domain.boards import board
from domain.days import Streak, day_of, end_of, streak
from domain.round.state import State
from domain.rules import Mode
from infra.bootstrap import Game
from infra.queries.views import SolutionView

_DAYS_A_PAGE = 14
_FIRST_DAY = date(2020, 1, 1)


class Attempt(BaseModel):
    """From `score` on, fields are null until it is settled."""

    round_id: str
    state: State
    score: int | None = None
    words: int | None = None
    rank: int | None = None
    percentile: int | None = None


class Day(BaseModel):
    day: date
    ends_at: int
    over: bool
    players: int
    attempt: Attempt | None


class Today(Day):
    streak: Streak
    server_time: int


class Before(BaseModel):
    before: date | None = None


class Days(BaseModel):
    days: list[Day]
    next: str | None


def blueprint(game: Game) -> APIBlueprint:
    routes = APIBlueprint("daily", __name__, url_prefix="/api/v1/daily")

    def viewer() -> str | None:
        player = visitor(game.players)
        return player.player_id if player else None

    def read_day(text: str) -> date:
        try:
            day = date.fromisoformat(text)
        except ValueError:
            raise ApiError("bad_request", "Une date s’écrit AAAA-MM-JJ.") from None
        if not _FIRST_DAY <= day <= day_of(game.clock.now()):
            raise ApiError("unknown_day")
        return day

    @routes.get("")
    @routes.output(Today)
    def today() -> Today:
        """Today's challenge, with one's attempt and streak"""
        player_id, now = viewer(), game.clock.now()
        played = game.rankings.days_played(player_id) if player_id else []
        day = _day(game, day_of(now), player_id)
        return Today(**dict(day), streak=streak(played, day.day), server_time=now)

    @routes.get("/days")
    @routes.input(Before, location="query", arg_name="query")
    @routes.output(Days)
    def past(query: Before) -> Days:
        """The days gone by that someone played, latest first"""
        player_id, before = viewer(), min(query.before or date.max, day_of(game.clock.now()))
        days = game.daily.days_before(before, _DAYS_A_PAGE + 1)
        page = [_day(game, day, player_id) for day in days[:_DAYS_A_PAGE]]
        return Days(
            days=page, next=same_url_with(before=page[-1].day) if days[_DAYS_A_PAGE:] else None
        )

    @routes.get("/<day>")
    @routes.output(Day)
    def one_day(day: str) -> Day:
        """One day's challenge, with one's attempt"""
        return _day(game, read_day(day), viewer())

    @routes.get("/<day>/ranking")
    @routes.input(Paging, location="query", arg_name="paging")
    @routes.output(Ranking)
    def day_ranking(day: str, paging: Paging) -> Ranking:
        """A day's ranking"""
        return ranking(game, board(Mode.DAILY, read_day(day)), paging)

    @routes.get("/<day>/solution")
    @routes.output(SolutionView)
    def solution(day: str) -> SolutionView:
        """A day's grid and its words, once its last round is over"""
        wanted = read_day(day)
        if not game.daily.is_over(wanted):
            raise ApiError("secret", "La solution du défi sera dévoilée demain.")
        chosen = game.daily.chosen(wanted)
        if chosen is None:
            raise ApiError("unknown_day")
        return SolutionView.of(chosen.grid, game.rounds.solution(chosen.grid_id), chosen.scale)

    return routes


def _day(game: Game, day: date, player_id: str | None) -> Day:
    players = game.rankings.size(board(Mode.DAILY, day))
    attempt = _attempt(game, day, player_id, players) if player_id else None
    return Day(
        day=day, ends_at=end_of(day), over=game.daily.is_over(day), players=players, attempt=attempt
    )


def _attempt(game: Game, day: date, player_id: str, players: int) -> Attempt | None:
    played = game.profiles.daily_attempt(player_id, day)
    if played is None:
        latest = view_of(game, game.solo.latest(player_id, Mode.DAILY))
        if latest is None or latest.day != day.isoformat():
            return None
        return Attempt(round_id=latest.round_id, state=latest.state)
    name, others = board(Mode.DAILY, day), players - 1
    return Attempt(
        round_id=played.round_id,
        state=State.SETTLED,
        score=played.score,
        words=len(played.keys),
        rank=game.rankings.rank(name, played.score),
        percentile=100 * game.rankings.below(name, played.score) // others if others > 0 else None,
    )
