"""The journey in the store: its grids, solved once for all, and how far a player has come."""

from domain.boards import board
from domain.events import GridClaimed, GridDealt, GridSolved
from domain.journey import is_unlocked
from domain.refusals import Refusal
from domain.rules import Mode
from domain.scoring import SCALE
from infra.commands.grids import Deal
from infra.names import GRID
from infra.queries.rankings import Rankings
from infra.runtime.clock import Clock
from infra.store.streams import EventStore
from lexicon.dictionary import Lexicon
from lexicon.levels import load_levels
from lexicon.solver import solve


class Journey:
    def __init__(
        self, store: EventStore, clock: Clock, lexicon: Lexicon, rankings: Rankings
    ) -> None:
        self.levels = load_levels()
        self._store = store
        self._clock = clock
        self._lexicon = lexicon
        self._rankings = rankings
        self._prepared = False

    def is_prepared(self) -> bool:
        last = GRID + _grid_id(len(self.levels))
        self._prepared = self._prepared or bool(self._store.heads([last]).get(last))
        return self._prepared

    def prepare(self) -> None:
        if self.is_prepared():
            return
        solutions = [tuple(solve(self._lexicon, level.grid).values()) for level in self.levels]
        now = self._clock.now()
        with self._store.transaction() as transaction:
            for level, words in zip(self.levels, solutions, strict=True):
                stream = transaction.lock(GRID + _grid_id(level.number))
                if stream.version == 0:
                    solved = GridSolved(now, self._lexicon.digest, words)
                    stream.append(GridDealt(now, level.grid), solved, GridClaimed(now, "journey"))

    def best_scores(self, player_id: str) -> dict[int, int]:
        tallies = self._rankings.of_player(
            player_id, [board(Mode.JOURNEY, each.number) for each in self.levels]
        )
        return {int(name.rpartition("-")[2]): tally.best for name, tally in tallies.items()}

    def stars(self, player_id: str, number: int) -> int:
        return self.levels[number - 1].stars(self.best_scores(player_id).get(number, 0))

    def grid_for(self, player_id: str, number: int) -> Deal | Refusal:
        if not 1 <= number <= len(self.levels):
            return Refusal.UNKNOWN_LEVEL
        if not is_unlocked(self.levels, number, self.best_scores(player_id)):
            return Refusal.LEVEL_LOCKED
        if not self.is_prepared():
            return Refusal.NO_GRID
        return Deal(_grid_id(number), self.levels[number - 1].grid, SCALE)


def _grid_id(number: int) -> str:
    return f"level-{number}"
