"""What a mode is: one value that answers every question on which modes differ."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from typing import NamedTuple

from domain.challenge import Challenge
from domain.events import RoundStarted
from domain.grid import Grid
from domain.hares import HareRun
from domain.journey import Level
from domain.occasions import Occasion
from domain.orders import Order
from domain.records import RecordsKept
from domain.refusals import Refusal
from domain.round.state import State
from domain.rules import Rules
from domain.solution import Deal
from domain.visibility import Audience, Viewing, with_the_results
from domain.word_list import WordList


class RoundStatus(NamedTuple):
    """A round's first event and its state, without its words."""

    round_id: str
    mode: "Mode"
    start: RoundStarted
    state: State = State.RUNNING
    players: int | None = None
    """How many count in its results, once it is settled."""
    contestants: int | None = None
    """How many of those played."""
    rating_due: bool = False
    interrupted: bool = False

    def is_running(self, now: int) -> bool:
        ends_at = self.start.ends_at
        return self.state is State.RUNNING and (ends_at is None or now < ends_at)


@dataclass(frozen=True, slots=True)
class SoloRequest:
    """What a player asks for when they start a round alone."""

    player_id: str
    size: int = 4
    level: int | None = None
    round_id: str | None = None
    day: date | None = None
    rival: str | None = None
    code: str | None = None
    nickname: str | None = None
    """The name to play under, on that shared grid alone."""
    grid: Grid | None = None
    words: WordList = field(default_factory=WordList)
    revise: bool = False

    @property
    def orders_a_grid(self) -> bool:
        return bool(self.grid or self.words or self.revise)


@dataclass(frozen=True, slots=True)
class SoloFacts:
    """What the store knows about the player, and about the things that their request names."""

    now: int
    previous: RoundStatus | None = None
    """The player's latest round in this mode."""
    levels: Sequence[Level] = ()
    best_scores: Mapping[int, int] = field(default_factory=dict)
    """By level."""
    named_round: RoundStatus | None = None
    can_race_rival: bool = False
    """Whether the rival that the request names found words in that round, and may be raced."""
    past_day: tuple[date, Deal] | None = None
    """The day that the request or the named round is about, with its grid, if that day is over."""
    challenge: Challenge | None = None
    """The one that the request names."""
    study_list: tuple[str, ...] = ()
    """The words that the player keeps missing, if they ask for a grid built around them."""
    ordered: Deal | None = None
    """The grid that was made for the request."""
    hidden: tuple[str, ...] = ()
    """The keys around which that grid was built."""


@dataclass(frozen=True, slots=True)
class Plan:
    """A solo round to start."""

    occasion: Occasion
    deal: Deal | None = None
    """If None, the round gets the grid of the occasion's day, or else a new one."""
    duration: int | None = None
    """If None, the round has the mode's usual duration."""
    hares: tuple[HareRun, ...] | None = None
    """If None, new hares are drawn, in a mode that has hares."""


Planner = Callable[[SoloRequest, SoloFacts], Plan | RoundStatus | Refusal]
"""Answers a request with a round to start, a round to resume, or a refusal."""


@dataclass(frozen=True, kw_only=True, eq=False)
class Mode:
    name: str
    """Stored in events, and shown in the API."""

    # Starting and playing
    plan: Planner | None = None
    """None if a player cannot start a round of this mode alone."""
    order: Callable[[SoloRequest, SoloFacts], Order | Refusal] = lambda _request, _facts: (
        Refusal.NOT_MADE_TO_ORDER
    )
    """Answers a request that orders a grid. `plan` then finds that grid in its facts."""
    sizes: tuple[int, ...] = (4,)
    timed: bool = True
    open_to_all: bool = False
    """Whether any player may join a running round without being invited."""
    gives_hints: bool = False
    has_hares: bool = False

    # Who sees what
    audience: Audience = Audience.PLAYERS_AND_LINK
    solution_refusal: Callable[[Viewing], Refusal | None] = with_the_results
    has_secret_grid: bool = True
    """Whether no grid made to order may give a round's grid away while its timer runs."""
    can_be_raced: bool = False
    """Whether a settled round's players can be raced as ghosts."""
    raced_by_insiders: bool = False
    """Whether those who were there can race one of its players, though the round is private."""

    # What a round counts for
    scope: Callable[[RoundStarted], str | None] = lambda _start: None
    """The day, the room or the level that a round counts for."""
    board_scopes: Callable[[str], Sequence[str]] = lambda scope: [scope]
    """For a round of this scope, those that have a board: its own, a wider one, or none."""
    enters_onlookers: bool = False
    """Whether people are entered without asking, so that one who sends no word has not played."""
    competitive: bool = False
    """Whether it has a public ranking, so that fair play holds runs and sets players aside."""
    counts_bots: bool = False
    """Whether a declared bot's results add up. Only for boards on which nobody is ranked."""
    rated: bool = False
    records: RecordsKept = RecordsKept.NEVER

    def rules(self, usual_duration: int, size: int = 4) -> Rules:
        return Rules(self.name, size, usual_duration if self.timed else None)

    def board(self, scope: object = None) -> str:
        """A *board* is a list on which results add up: the mode's for all time, or a scope's."""
        return self.name if scope is None else f"{self.name}-{scope}"

    def boards(self, scope: str | None) -> list[str]:
        """Every board on which a round of this scope counts."""
        scopes = () if scope is None else self.board_scopes(scope)
        return [self.name, *map(self.board, scopes)]
