"""Starting a round, and commands to a round that are part of a wider change."""

from collections.abc import Iterable, Sequence
from functools import partial

from domain import rating
from domain.events import PlayerJoined, RoundStarted
from domain.hares import HareRun, run_hares
from domain.modes import MODES
from domain.modes.mode import RoundStatus
from domain.occasions import Occasion
from domain.refusals import Refusal
from domain.round.decide import Command, Join, Remove, decide
from domain.round.state import Round
from domain.rules import Rules
from domain.solution import Deal
from infra.commands.grids import claim_grid
from infra.names import ROUND_PREFIX, new_id
from infra.store.rosters import roster_of
from infra.store.rounds import catch_up, grid_solution, load_round, round_start
from infra.store.streams import Decision, Stream, Transaction


def start_round(
    transaction: Transaction,
    rules: Rules,
    occasion: Occasion,
    players: Iterable[str] = (),
    deal: Deal | None = None,
    hares: tuple[HareRun, ...] | None = None,
) -> RoundStatus | Refusal:
    """With no `deal`, the grid comes from the stock. With no `hares`, the mode's run afresh."""
    round_id = new_id(transaction.chance)
    deal = deal or claim_grid(transaction, rules.size, ROUND_PREFIX + round_id, easy=rules.family)
    if deal is None:
        return Refusal.NO_GRID
    mode = MODES[rules.mode]
    if hares is None and mode.has_hares and rules.duration:
        solution = grid_solution(transaction, deal.grid_id)
        hares = run_hares(solution, rules.duration, transaction.chance)
    rated = rating.VERSION if mode.rated else None
    start = RoundStarted(transaction.clock.now(), rules, *deal, occasion, hares or (), rated)
    joins = (PlayerJoined(start.at, player_id) for player_id in players)
    transaction.create(ROUND_PREFIX + round_id, start, *joins)
    return RoundStatus(round_id, mode, start)


def move_players(transaction: Transaction, round_id: str, moves: Sequence[Join | Remove]) -> None:
    """Into a running round or out of it. Once in a transaction, and one move for each player."""

    def load(stream: Stream) -> Round:
        start = round_start(transaction, round_id)
        assert start is not None
        round_ = Round(start, solution={})
        for event in roster_of(stream):
            round_.evolve(event)
        return round_

    def decide_each(round_: Round) -> Decision:
        decisions = (decide(round_, move) for move in moves)
        return [event for each in decisions if not isinstance(each, Refusal) for event in each]

    if moves:
        transaction.execute(ROUND_PREFIX + round_id, load, decide_each)


def command_round(transaction: Transaction, round_id: str, command: Command) -> Decision:
    """A command that stands alone goes through the batcher instead."""
    round_ = load_round(transaction, round_id)
    if round_ is None:
        return Refusal.UNKNOWN_ROUND
    load = partial(catch_up, round_)
    return transaction.execute(ROUND_PREFIX + round_id, load, partial(decide, command=command))
