"""One player's or one hare's run, for a visitor who may read its words."""

from typing import NamedTuple

from domain.modes.ghost import can_race_one_of
from domain.refusals import Refusal
from domain.round.run import Run
from domain.round.state import State
from infra.queries.access import Access, Visit, to_replay
from infra.queries.replay_cache import CachedReplay, replay_of, run_of
from infra.queries.rounds import withheld_in
from infra.store.streams import EventStore


class Runner(NamedTuple):
    who: str
    """A player's id, or a hare's name."""
    is_hare: bool
    run: Run
    access: Access
    cached: CachedReplay
    is_withheld: bool = False

    def can_be_raced(self, usual_duration: int) -> bool:
        has_a_ghost = bool(self.run.found) and not self.is_withheld
        return has_a_ghost and can_race_one_of(*self.access, usual_duration)


def runner_in(store: EventStore, visit: Visit, who: str) -> Runner | Refusal:
    """Only someone who counts in the round. A player who is withheld still sees their own run."""
    if isinstance(access := to_replay(store, visit), Refusal):
        return access
    status = access.round
    if status.state is not State.SETTLED:
        return Refusal.NOT_SETTLED
    cached = replay_of(store, status.round_id)
    if hare := status.start.hare_named(who):
        run = Run.of_hare(hare, cached.solution, status.start.scale)
        secret = status.mode.solution_refusal(access.viewing)
        return secret or Runner(who, True, run, access, cached)
    is_withheld = who == visit.player_id and bool(withheld_in(store, status.round_id, [who]))
    if is_withheld:
        cached = run_of(store, status, who)
    if all(each.player_id != who for each in cached.final):
        return Refusal.NOT_IN_THAT_ROUND
    return Runner(who, False, Run.of_player(cached.replay, who), access, cached, is_withheld)
