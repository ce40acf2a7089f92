"""Rounds for one player. A stream for each player and mode says which round is their latest."""

from datetime import date
from typing import NamedTuple

from domain.days import day_of
from domain.events import Event, RoundClosed, RoundSettled, RoundStarted, SoloRoundStarted
from domain.refusals import Refusal
from domain.round.decide import Close
from domain.rules import Mode, Occasion, Rules
from infra.commands.grids import Deal
from infra.commands.rounds import Rounds
from infra.names import ROUND, SOLO
from infra.queries.daily import Daily
from infra.queries.journey import Journey
from infra.runtime.clock import Clock
from infra.settings import Settings
from infra.store.streams import EventStore, Stream, Transaction

SOLO_MODES = (Mode.DAILY, Mode.JOURNEY, Mode.TRAINING, Mode.GHOST)


class SoloRound(NamedTuple):
    round_id: str
    start: RoundStarted
    resumed: bool = False


class Solo:
    def __init__(
        self,
        store: EventStore,
        clock: Clock,
        rounds: Rounds,
        daily: Daily,
        journey: Journey,
        settings: Settings,
    ) -> None:
        self._store = store
        self._clock = clock
        self._rounds = rounds
        self._daily = daily
        self._journey = journey
        self._duration = settings.round_duration

    def latest(self, player_id: str, mode: Mode) -> str | None:
        return _round_id(self._store.latest(_stream(player_id, mode)))

    def train(self, player_id: str, size: int) -> SoloRound | Refusal:
        return self._replace(Rules(Mode.TRAINING, size, duration=None), Occasion(owner=player_id))

    def travel(self, player_id: str, level: int) -> SoloRound | Refusal:
        grid = self._journey.grid_for(player_id, level)
        if isinstance(grid, Refusal):
            return grid
        rules = Rules(Mode.JOURNEY, 4, self._duration)
        return self._replace(rules, Occasion(owner=player_id, level=level), grid)

    def race_round(self, player_id: str, round_id: str) -> SoloRound | Refusal:
        source = self._rounds.started(round_id)
        if source is None:
            return Refusal.UNKNOWN_ROUND
        if source.occasion.day:
            return self.race_day(player_id, date.fromisoformat(source.occasion.day))
        settled = any(
            isinstance(each, RoundSettled) for each in self._store.milestones(ROUND + round_id)
        )
        if source.rules.mode is not Mode.ARENA or not settled:
            return Refusal.NO_GHOSTS
        rules = Rules(Mode.GHOST, 4, source.rules.duration)
        grid = Deal(source.grid_id, source.grid, source.scale)
        return self._replace(rules, Occasion(owner=player_id, ghosts_of=round_id), grid)

    def race_day(self, player_id: str, day: date) -> SoloRound | Refusal:
        grid = self._daily.chosen(day)
        if grid is None or not self._daily.is_over(day):
            return Refusal.NO_GHOSTS
        rules = Rules(Mode.GHOST, 4, self._duration)
        return self._replace(rules, Occasion(owner=player_id, ghosts_of=day.isoformat()), grid)

    def attempt_daily(self, player_id: str) -> SoloRound | Refusal:
        with self._store.transaction() as transaction:
            stream = transaction.lock(_stream(player_id, Mode.DAILY))
            now = self._clock.now()
            today = day_of(now)
            if earlier := _round_id(stream.latest()):
                start, *later = transaction.milestones(ROUND + earlier)
                assert isinstance(start, RoundStarted)
                closed = any(isinstance(event, RoundClosed) for event in later)
                if not closed and now < (start.ends_at or 0):
                    return SoloRound(earlier, start, resumed=True)
                if (start.occasion.day or "") >= today.isoformat():
                    return Refusal.DAILY_PLAYED
            grid = self._daily.choose(transaction, today)
            if grid is None:
                return Refusal.NO_GRID
            occasion = Occasion(owner=player_id, day=today.isoformat())
            return self._start(
                transaction, stream, Rules(Mode.DAILY, 4, self._duration), occasion, grid
            )

    def _replace(
        self, rules: Rules, occasion: Occasion, grid: Deal | None = None
    ) -> SoloRound | Refusal:
        """Start a round, and end the player's earlier one in this mode."""
        with self._store.transaction() as transaction:
            stream = transaction.lock(_stream(occasion.owner, rules.mode))
            earlier = _round_id(stream.latest())
            new = self._start(transaction, stream, rules, occasion, grid)
            if earlier and not isinstance(new, Refusal):
                self._rounds.apply(transaction, earlier, Close(new.start.at))
            return new

    def _start(
        self,
        transaction: Transaction,
        stream: Stream,
        rules: Rules,
        occasion: Occasion,
        grid: Deal | None,
    ) -> SoloRound | Refusal:
        assert occasion.owner is not None
        new = self._rounds.start(transaction, rules, occasion, [occasion.owner], on=grid)
        if new is None:
            return Refusal.NO_GRID
        round_id, start = new
        stream.append(SoloRoundStarted(start.at, round_id))
        return SoloRound(round_id, start)


def _stream(player_id: str | None, mode: Mode) -> str:
    return f"{SOLO}{mode}-{player_id}"


def _round_id(latest: Event | None) -> str | None:
    return latest.round_id if isinstance(latest, SoloRoundStarted) else None
