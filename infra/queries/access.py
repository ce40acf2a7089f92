"""Who sees what of a round."""

import hmac
from dataclasses import dataclass
from datetime import date
from typing import Annotated

from pydantic import BaseModel, Field

from api.errors import ApiError
from api.http.callers import visitor
from api.ops.access import has_session
from domain.events import RoundStarted
from domain.journey import ALL_STARS
from domain.refusals import Refusal
from domain.round.state import State
from domain.rules import Mode
from infra.bootstrap import Game
from infra.queries.views import RoundView


class Shared(BaseModel):
    key: Annotated[str | None, Field(description="The `share_key` of a shared link.")] = None


@dataclass(frozen=True, slots=True)
class Sight:
    round_id: str
    start: RoundStarted
    state: State
    players: int | None
    viewer: str | None
    share_key: str | None
    """For those who may pass the round on, in the modes that have such links."""
    results_open: bool
    solution_open: bool

    def view(self, now: int) -> RoundView:
        view = RoundView.of(self.round_id, self.start, self.state, now)
        # A link to one round is no invitation to its room.
        return view if self.share_key else view.model_copy(update={"room": None})


def look_at(game: Game, round_id: str, key: str | None) -> Sight:
    player = visitor(game.players)
    viewer = player.player_id if player else None
    start = game.rounds.started(round_id)
    progress = game.results.progress(round_id) if start else None
    if start is None or progress is None:
        raise ApiError(Refusal.UNKNOWN_ROUND)
    state, players = progress
    mode, occasion = start.rules.mode, start.occasion

    room = game.rooms.load(occasion.room) if occasion.room else None
    insider = room.lets_see(viewer) if room else viewer is not None and viewer == occasion.owner
    over = (
        game.daily.is_over(date.fromisoformat(occasion.day))
        if occasion.day
        else state is not State.RUNNING
    )
    link = None if mode in (Mode.ARENA, Mode.JOURNEY) else _share_key(game, round_id)
    invited = bool(over and key and link and hmac.compare_digest(key.encode(), link.encode()))
    results_open = mode is Mode.ARENA or insider or invited or has_session(game)

    solution_open = over and (results_open or mode is Mode.DAILY)
    if solution_open and viewer and occasion.level:
        solution_open = game.journey.stars(viewer, occasion.level) == ALL_STARS
    share_key = link if insider else None
    return Sight(round_id, start, state, players, viewer, share_key, results_open, solution_open)


def see_round(game: Game, round_id: str, key: str | None) -> Sight:
    sight = look_at(game, round_id, key)
    if not sight.results_open:
        raise ApiError("secret", "Cette manche est privée.")
    return sight


def see_replay(game: Game, round_id: str, key: str | None) -> Sight:
    sight = see_round(game, round_id, key)
    if sight.state is State.RUNNING:
        raise ApiError("secret", "Cette manche n’est pas encore terminée.")
    return sight


def see_solution(game: Game, round_id: str, key: str | None) -> Sight:
    sight = look_at(game, round_id, key)
    if sight.solution_open:
        return sight
    if sight.start.rules.mode is Mode.DAILY:
        raise ApiError("secret", "La solution du défi sera dévoilée demain.")
    if not sight.results_open:
        raise ApiError("secret", "Cette manche est privée.")
    if sight.state is State.RUNNING:
        raise ApiError("secret", "La solution reste secrète jusqu’à la fin de la manche.")
    raise ApiError("secret", "Gagne les trois étoiles de ce niveau pour voir sa solution.")


def _share_key(game: Game, round_id: str) -> str:
    return hmac.new(game.secret_key.encode(), f"share {round_id}".encode(), "sha256").hexdigest()[
        :24
    ]
