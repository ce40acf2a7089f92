"""Two runs on one grid, side by side, and where the gap between them came from."""

from pydantic import BaseModel

from domain.events import RoundStarted
from domain.refusals import Refusal
from domain.round.gap import GapCause, Reason, Span, explain_gap
from infra.identity.players import names_of
from infra.names import is_id
from infra.queries.access import Visit
from infra.queries.challenges import load_challenge
from infra.queries.replays import StepView, step_views
from infra.queries.runs import Runner, runner_in
from infra.queries.views import DOCUMENTED, PlayerView
from infra.store.streams import EventStore


class Side(PlayerView):
    model_config = DOCUMENTED

    hare: bool
    """A hare's name stands for both its id and its nickname."""
    round_id: str
    """The round in which this run was made."""
    score: int
    steps: list[StepView]
    """Its accepted words, then its cancelled ones, timed as if run in the round asked about."""
    unmatched: list[int]
    """The `index` of each word that the other side did not find."""


class GapReason(BaseModel):
    model_config = DOCUMENTED

    cause: GapCause
    leader: int
    """The index in `sides` of the one that gained by it."""
    words: int
    points: tuple[int, int]
    """What its words gave the leader, then the other, at the count."""
    examples: list[str]
    moments: list[Span]
    """From when to when, in milliseconds since the start."""
    stem: str | None
    cell: int | None


class FaceToFace(BaseModel):
    sides: tuple[Side, Side]
    reasons: list[GapReason]
    can_race: bool
    """Whether the caller may race the second side's ghost."""


def face_to_face(
    store: EventStore, visit: Visit, player: str, rival: str, usual_duration: int
) -> FaceToFace | Refusal:
    if isinstance(first := runner_in(store, visit, player), Refusal):
        return first
    start = first.access.round.start
    elsewhere = _round_of_rival(store, start, rival) or visit.round_id
    if elsewhere != visit.round_id:
        visit = visit._replace(round_id=elsewhere, has_link=False)
    elif rival == player:
        return Refusal.FACES_ONESELF
    if isinstance(second := runner_in(store, visit, rival), Refusal):
        return second
    assert start.rules.duration, "A round with no timer has no rival."

    def side(runner: Runner, other: Runner) -> Side:
        who, run, place = runner.who, runner.run, runner.access.place
        name = names_of(store.database, [who], place)[who]
        name["nickname"] = who if runner.is_hare else name["nickname"]
        steps = [step._replace(at=start.at + step.at) for step in (*run.found, *run.cancelled)]
        views = step_views(store, runner.cached, place, steps, visit.player_id)
        matched = other.run.keys
        return Side(
            **name,
            hare=runner.is_hare,
            round_id=runner.access.round.round_id,
            score=run.score,
            steps=[view.model_copy(update=name) for view in views],
            unmatched=[step.number for step in run.found if step.key not in matched],
        )

    runs, sides = (first.run, second.run), (side(first, second), side(second, first))
    reasons = explain_gap(runs, start.grid, first.cached.solution, start.rules.duration)
    return FaceToFace(
        sides=sides,
        reasons=[_view(reason, sides[reason.leader]) for reason in reasons],
        can_race=second.can_be_raced(usual_duration),
    )


def _round_of_rival(store: EventStore, start: RoundStarted, rival: str) -> str | None:
    """In a challenge or a ghost race, the rival played the same grid in another round."""
    code, source = start.occasion.challenge, start.occasion.ghosts_of
    if start.hare_named(rival):
        return None
    if code and (challenge := load_challenge(store, code)):
        return challenge.attempts.get(rival)
    return source if source and is_id(source) else None


def _view(reason: Reason, leader: Side) -> GapReason:
    spelled = {step.index: step.display for step in leader.steps}
    examples = [spelled[step.number] for step in reason.examples]
    return GapReason.model_validate(reason._asdict() | {"examples": examples})
