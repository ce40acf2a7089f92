"""A finished round, word by word: its steps, its standings at any instant, and an overview."""

from bisect import bisect_left
from dataclasses import asdict
from typing import Annotated

from apiflask import APIBlueprint
from pydantic import BaseModel, Field

from api.errors import ApiError
from api.http.paging import same_url_with
from domain.round.highlights import Kind
from domain.round.standings import Standing, rank, standing_of
from infra.bootstrap import Game
from infra.queries.access import Shared, Sight, see_replay
from infra.queries.replays import Replays, StepView
from infra.queries.views import RoundView, StandingView

STEPS_A_PAGE = 500
_TOP = 10
_FEATURED = 8


class Following(Shared):
    player: Annotated[str, Field(max_length=180, description="Ids, separated by commas.")] = ""

    @property
    def player_ids(self) -> list[str]:
        return self.player.split(",") if self.player else []


class StepsQuery(Following):
    after: Annotated[int, Field(ge=0, description="The cursor of a `next` URL.")] = 0
    since: int = 0


class InstantQuery(Following):
    at: int | None = None


class Steps(BaseModel):
    steps: list[StepView]
    next: str | None


class Instant(BaseModel):
    at: int
    players: int
    top: list[StandingView]
    followed: list[StandingView]


class Featured(StandingView):
    curve: list[tuple[int, int]]


class HighlightView(BaseModel):
    kind: Kind
    step: StepView


class Overview(BaseModel):
    round: RoundView
    closed_at: int
    steps: int
    players: int
    featured: list[Featured]
    highlights: list[HighlightView]


def blueprint(game: Game, replays: Replays) -> APIBlueprint:
    routes = APIBlueprint("replay", __name__, url_prefix="/api/v1/rounds/<round_id>")

    def named(sight: Sight, standings: list[Standing]) -> list[StandingView]:
        player_ids = [each.player_id for each in standings]
        nicknames = game.players.nicknames(player_ids, sight.start.occasion.room)
        return [
            StandingView(nickname=nicknames[each.player_id], **asdict(each)) for each in standings
        ]

    @routes.get("/replay")
    @routes.input(StepsQuery, location="query", arg_name="query")
    @routes.output(Steps)
    def steps(round_id: str, query: StepsQuery) -> Steps:
        """A page of a finished round's steps"""
        sight = see_replay(game, round_id, query.key)
        recording = replays.of(round_id, sight.start)
        replay = recording.replay
        if query.after > len(replay.steps):
            raise ApiError("bad_cursor")
        wanted = replay.of_players(query.player_ids) if query.player else replay.steps
        first = max(
            bisect_left(wanted, query.after, key=lambda step: step.number),
            bisect_left(wanted, query.since, key=lambda step: step.at),
        )
        page, more = wanted[first : first + STEPS_A_PAGE], first + STEPS_A_PAGE < len(wanted)
        following = same_url_with(after=page[-1].number + 1) if more else None
        return Steps(steps=replays.show(recording, page, sight.viewer), next=following)

    @routes.get("/standings")
    @routes.input(InstantQuery, location="query", arg_name="query")
    @routes.output(Instant)
    def standings(round_id: str, query: InstantQuery) -> Instant:
        """A finished round's standings at any instant"""
        sight = see_replay(game, round_id, query.key)
        replay, player_ids = replays.of(round_id, sight.start).replay, query.player_ids
        at = replay.closed_at if query.at is None else query.at
        totals = replay.totals(at)
        top = rank(totals, _TOP)
        followed = rank({each: totals[each] for each in player_ids if each in totals})
        rows = named(sight, top + [standing_of(totals, each.player_id) for each in followed])
        return Instant(at=at, players=len(totals), top=rows[: len(top)], followed=rows[len(top) :])

    @routes.get("/overview")
    @routes.input(Following, location="query", arg_name="query")
    @routes.output(Overview)
    def overview(round_id: str, query: Following) -> Overview:
        """What a replay's page needs first: score curves and highlights"""
        sight = see_replay(game, round_id, query.key)
        recording = replays.of(round_id, sight.start)
        replay, final, asked = recording.replay, recording.final, {*query.player_ids, sight.viewer}
        featured = final[:_FEATURED] + [
            each for each in final[_FEATURED:] if each.player_id in asked
        ]
        moments = replays.show(
            recording, [each.step for each in recording.highlights], sight.viewer
        )
        return Overview(
            round=sight.view(game.clock.now()),
            closed_at=replay.closed_at,
            steps=len(replay.steps),
            players=len(final),
            featured=[
                Featured(**dict(row), curve=[(s.at, s.score) for s in replay.found[row.player_id]])
                for row in named(sight, featured)
            ],
            highlights=[
                HighlightView(kind=each.kind, step=step)
                for each, step in zip(recording.highlights, moments, strict=True)
            ],
        )

    return routes
