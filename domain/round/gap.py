"""Where the gap between two runs on one grid came from.

Each reason picks out some words, and says what either side made of them. A side *leads* in a reason
if it made more. Points are those of the final count.
"""

from collections.abc import Iterable, Iterator, Sequence
from enum import StrEnum
from heapq import nlargest
from itertools import pairwise
from typing import NamedTuple

from domain.coach import cells_of
from domain.grid import Grid
from domain.round.chains import chains, stem
from domain.round.replay import Step
from domain.round.run import Run
from domain.solution import Solution

LONG_WORD = 6
SILENCE = 20_000
SPURT = 15_000
_FEWEST, _MOST = 2, 3
_EXAMPLES = 4
_WORDS_TO_MISS_A_CORNER = 4
"""With fewer words than this, most of the grid is unused, and a corner tells nothing."""

Span = tuple[int, int]


class GapCause(StrEnum):
    """Which words a reason is about.

    `chain`: of one chain. `long_words`: of six letters or more. `corner`: through a corner that
    none of the other's words can cross. `silence`: found while the other found none, for 20 s or
    more. `cancelled`: struck by the classic rule. Two only make up the number: `spurt`, of the best
    15 s, and `word`, the best one that the other lacks.
    """

    CHAIN = "chain"
    LONG_WORDS = "long_words"
    CORNER = "corner"
    SILENCE = "silence"
    CANCELLED = "cancelled"
    SPURT = "spurt"
    WORD = "word"


class Reason(NamedTuple):
    cause: GapCause
    leader: int
    """Which of the two runs gained by it: 0 or 1."""
    words: int
    """How many of the leader's words it is about."""
    points: tuple[int, int]
    """What it gave the leader, then the other. What the classic rule took is negative."""
    examples: Sequence[Step]
    """A few of those words, in order of time. None is crude."""
    moments: Sequence[Span]
    """What to play, in order, to see it happen."""
    stem: str | None = None
    cell: int | None = None

    @property
    def gain(self) -> int:
        return self.points[0] - self.points[1]


def explain_gap(runs: tuple[Run, Run], grid: Grid, solution: Solution, end: int) -> list[Reason]:
    """The winner's two or three weightiest reasons or, in a tie, each side's best."""
    margin = runs[0].score - runs[1].score
    first, second = (_Comparison(runs, leader, grid, solution, end) for leader in (0, 1))
    if margin == 0:
        return first.reasons()[:1] + second.reasons()[:1]
    return (first if margin > 0 else second).reasons()


class _Comparison:
    """Looks for all that one run did better than the other."""

    def __init__(
        self, runs: tuple[Run, Run], leader: int, grid: Grid, solution: Solution, end: int
    ) -> None:
        self._leader, self._own, self._other = leader, runs[leader], runs[1 - leader]
        self._grid, self._solution, self._end = grid, solution, end
        self._others_keys = self._other.keys

    def reasons(self) -> list[Reason]:
        """Those that teach something come first. Plainer ones make up the number."""
        telling = _best_of_each(
            self._chains(), self._long_words(), self._corners(), self._silences(), self._cancelled()
        )
        # Beside a silence, the best spurt would be a part of it, told again.
        has_silence = any(reason.cause is GapCause.SILENCE for reason in telling)
        words = _best_of_each(self._words())
        plain = words if has_silence and words else _best_of_each(self._spurts(), words)
        return (telling + plain)[: max(_FEWEST, min(_MOST, len(telling)))]

    def _chains(self) -> Iterator[Reason]:
        for chain in chains(self._own.found, self._solution):
            if len(self._unmatched(chain)) > 1:
                keys = {step.key for step in chain}
                same = [step for step in self._other.found if step.key in keys]
                reason = self._reason(GapCause.CHAIN, chain, same, (chain[0].at, chain[-1].at))
                yield reason._replace(stem=stem(chain))

    def _long_words(self) -> Iterator[Reason]:
        own, others = (
            [step for step in run.found if len(step.key or "") >= LONG_WORD]
            for run in (self._own, self._other)
        )
        yield self._reason(GapCause.LONG_WORDS, own, others)

    def _corners(self) -> Iterator[Reason]:
        """A typed word's path is a guess, so a cell is unused only if no path could cross it."""
        if len(self._other.found) < _WORDS_TO_MISS_A_CORNER:
            return
        size, cells = self._grid.size, len(self._grid.letters)
        used = {cell for step in self._other.found for cell in cells_of(self._grid, step.key)}
        for corner in sorted({0, size - 1, cells - size, cells - 1} - used):
            crossing = [step for step in self._own.found if corner in (step.path or ())]
            if len(crossing) > 1:
                yield self._reason(GapCause.CORNER, crossing, [])._replace(cell=corner)

    def _silences(self) -> Iterator[Reason]:
        """One cost nothing if the other found all its words at some other time."""
        for since, until in pairwise([0, *(step.at for step in self._other.found), self._end]):
            if until - since >= SILENCE:
                meanwhile = [step for step in self._own.found if since < step.at < until]
                if self._unmatched(meanwhile):
                    yield self._reason(GapCause.SILENCE, meanwhile, [], (since, until))

    def _cancelled(self) -> Iterator[Reason]:
        own, others = (
            sum(step.points for step in run.cancelled) for run in (self._own, self._other)
        )
        words, the_count = len(self._own.cancelled), (self._end, self._end)
        yield Reason(GapCause.CANCELLED, self._leader, words, (own, others), [], [the_count])

    def _spurts(self) -> Iterator[Reason]:
        """On whole seconds, as a sentence gives them."""
        for since in sorted({step.at // 1000 * 1000 for step in self._own.found}):
            until = min(since + SPURT, self._end)
            own, others = (
                [step for step in run.found if since <= step.at < until]
                for run in (self._own, self._other)
            )
            yield self._reason(GapCause.SPURT, own, others, (since, until))

    def _words(self) -> Iterator[Reason]:
        for step in self._unmatched(self._own.found):
            yield self._reason(GapCause.WORD, [step], [])

    def _reason(
        self, cause: GapCause, own: list[Step], others: list[Step], span: Span | None = None
    ) -> Reason:
        """With no `span`, its moments are those of its examples."""
        fit = [step for step in own if not self._solution[step.key or ""].crude]
        counting = [step for step in self._unmatched(fit) or fit if self._own.worth([step])]
        examples = sorted(nlargest(_EXAMPLES, counting, key=lambda step: step.points))
        moments = [span] if span else [(step.at, step.at) for step in examples]
        points = self._own.worth(own), self._other.worth(others)
        return Reason(cause, self._leader, len(own), points, examples, moments)

    def _unmatched(self, steps: Iterable[Step]) -> list[Step]:
        return [step for step in steps if step.key not in self._others_keys]


def _best_of_each(*causes: Iterable[Reason]) -> list[Reason]:
    """The weightiest first. A reason must have gained something, and have something to show."""
    best = []
    for reasons in causes:
        sound = (reason for reason in reasons if reason.gain > 0 and reason.moments)
        best += nlargest(1, sound, key=lambda reason: reason.gain)
    return sorted(best, key=lambda reason: -reason.gain)
