"""Everything that can happen in the game.

Class and field names are stored: a change to one needs an upgrade in `infra.store.codec`.
"""

from dataclasses import dataclass
from enum import StrEnum

from domain.fair_play.cases import Remark
from domain.fair_play.findings import Evidence
from domain.grid import Grid, Path
from domain.hares import HareRun
from domain.occasions import Occasion
from domain.rules import RoomOptions, Rules
from domain.scoring import Scale
from domain.solution import Deal, Word
from domain.words import Verdict


@dataclass(frozen=True, slots=True)
class _Event:
    at: int
    """In epoch milliseconds, like every time."""


# A grid's stream


@dataclass(frozen=True, slots=True)
class GridDealt(_Event):
    grid: Grid


@dataclass(frozen=True, slots=True)
class GridSolved(_Event):
    lexicon: str
    words: tuple[Word, ...]


@dataclass(frozen=True, slots=True)
class GridClaimed(_Event):
    by: str
    """The stream of the round or the day that has it, or else "journey", "order" or "nobody"."""


# A round's stream


@dataclass(frozen=True, slots=True)
class RoundStarted(_Event):
    rules: Rules
    grid_id: str
    grid: Grid
    scale: Scale
    occasion: Occasion
    hares: tuple[HareRun, ...] = ()
    rating_version: int | None = None
    """The version of the rating's parameters. None if the round is not rated."""

    @property
    def deal(self) -> Deal:
        return Deal(self.grid_id, self.grid, self.scale)

    @property
    def ends_at(self) -> int | None:
        return None if self.rules.duration is None else self.at + self.rules.duration

    def hare_named(self, name: str) -> HareRun | None:
        return next((hare for hare in self.hares if hare.name == name), None)


@dataclass(frozen=True, slots=True)
class PlayerJoined(_Event):
    player_id: str


@dataclass(frozen=True, slots=True)
class PlayerRemoved(_Event):
    """The player left the round's room, or the host took them out of it."""

    player_id: str
    forfeits: bool
    """Whether they drop out of the count. One who left does not, nor did any in release 0.1."""


@dataclass(frozen=True, slots=True)
class WordAccepted(_Event):
    player_id: str
    submission_id: str
    key: str
    path: Path
    points: int
    spelling: str | None = None
    """The one that was typed, if the dictionary has it and the solution shows another first."""


@dataclass(frozen=True, slots=True)
class WordRejected(_Event):
    player_id: str
    submission_id: str
    typed: str
    """Empty unless it is a word or a path of the grid. Releases 0.1 and 0.2 kept any text."""
    path: Path | None
    """The path that came with the word, if it was a legal one."""
    verdict: Verdict


@dataclass(frozen=True, slots=True)
class HintGiven(_Event):
    player_id: str
    key: str
    stage: int
    """1 tells the first cell, 2 the length too, 3 the word."""


@dataclass(frozen=True, slots=True)
class RoundClosed(_Event):
    interrupted: bool = False
    """Whether the site was out of service during a rated round, which is then rated for nobody."""


@dataclass(frozen=True, slots=True)
class Result:
    player_id: str
    rank: int
    score: int
    keys: tuple[str, ...]
    """In the order they were found, cancelled ones too."""
    spellings: tuple[str, ...] = ()
    """Those that the player typed, where the solution shows another first."""


@dataclass(frozen=True, slots=True)
class _Count(_Event):
    results: tuple[Result, ...]
    cancelled: tuple[str, ...]
    silent: tuple[str, ...] | None
    """The players of `results` who sent no word in time. Release 0.1 did not record it."""
    latecomers: tuple[str, ...] = ()
    """Those who joined a rated round too late for it to be rated for them."""
    bots: tuple[str, ...] = ()
    withheld: tuple[Result, ...] = ()
    """Those of players who are held or set aside, each with the rank that it would have."""


@dataclass(frozen=True, slots=True)
class RoundSettled(_Count):
    pass


class Ground(StrEnum):
    """Why a player is left out of a round's count. Each is given and lifted on its own."""

    RULING = "ruling"
    """The operator's, or that of a shared grid's creator."""
    HOST = "host"
    HELD = "held"
    SET_ASIDE = "set_aside"

    @property
    def withholds(self) -> bool:
        """Whether the player is out of the replay too, where a ruling shows them struck out."""
        return self in (Ground.HELD, Ground.SET_ASIDE)


@dataclass(frozen=True, slots=True)
class RunHeld(_Event):
    """Just before the count. It disqualifies the player on the ground `HELD`."""

    player_id: str
    evidence: tuple[Evidence, ...]


@dataclass(frozen=True, slots=True)
class PlayerDisqualified(_Event):
    player_id: str
    ground: Ground = Ground.RULING


@dataclass(frozen=True, slots=True)
class PlayerReinstated(_Event):
    player_id: str
    ground: Ground = Ground.RULING


@dataclass(frozen=True, slots=True)
class SettlementRevised(_Count):
    pass


Settlement = RoundSettled | SettlementRevised
Ruling = RunHeld | PlayerDisqualified | PlayerReinstated


# The arena's stream


@dataclass(frozen=True, slots=True)
class ArenaRoundScheduled(_Event):
    starts_at: int
    after_round_id: str | None
    """The round whose results fill the break, if there is a break."""


@dataclass(frozen=True, slots=True)
class ArenaRoundStarted(_Event):
    round_id: str
    ends_at: int


@dataclass(frozen=True, slots=True)
class ArenaPauseSet(_Event):
    paused: bool
    during: ArenaRoundStarted | None
    """The round under way, which plays on. It is repeated so that the latest event says all."""


# A tournament's stream


@dataclass(frozen=True, slots=True)
class TournamentPlanned(_Event):
    """Until its first round, a later plan takes the place of an earlier one."""

    name: str
    starts_at: int
    rounds: int
    on_demand: bool


@dataclass(frozen=True, slots=True)
class TournamentRoundStarted(_Event):
    round_id: str
    next_at: int
    """When the break after it ends."""


class Cause(StrEnum):
    OPERATOR = "operator"
    OUTAGE = "outage"
    PAUSE = "pause"


@dataclass(frozen=True, slots=True)
class TournamentCalledOff(_Event):
    cause: Cause


# A room's stream


@dataclass(frozen=True, slots=True)
class RoomOpened(_Event):
    creator: str
    options: RoomOptions


@dataclass(frozen=True, slots=True)
class RoomOptionsSet(_Event):
    options: RoomOptions


@dataclass(frozen=True, slots=True)
class RoomLockSet(_Event):
    locked: bool


@dataclass(frozen=True, slots=True)
class MemberJoined(_Event):
    """A player came in for the first time, or the host let a removed one back in."""

    player_id: str


@dataclass(frozen=True, slots=True)
class MemberRemoved(_Event):
    player_id: str


@dataclass(frozen=True, slots=True)
class MemberLeft(_Event):
    """A member or a big screen left, or was away when a newcomer needed the place."""

    player_id: str


@dataclass(frozen=True, slots=True)
class MemberRenamed(_Event):
    """The new name is kept with the other nicknames, where it can be erased."""

    player_id: str


@dataclass(frozen=True, slots=True)
class ScreenJoined(_Event):
    """A big screen came in: it sees what members see, and does not play."""

    player_id: str


@dataclass(frozen=True, slots=True)
class ScreenTrustSet(_Event):
    """The host said whether a big screen in another browser is theirs, and so leads the count."""

    player_id: str
    trusted: bool


@dataclass(frozen=True, slots=True)
class RoomRoundStarted(_Event):
    round_id: str
    ends_at: int


@dataclass(frozen=True, slots=True)
class RoomNamed(_Event):
    """The name may hold a person's, so it is kept in a table, where it can be erased."""


@dataclass(frozen=True, slots=True)
class MatchStarted(_Event):
    """Totals start again. A room's first match starts with the room."""


@dataclass(frozen=True, slots=True)
class RoomListSet(_Event):
    """The words that the next rounds are to hide: the host's list, or what a round left of it."""

    player_id: str
    """The host, whose list it is."""
    spellings: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class TeamsDrawn(_Event):
    teams: tuple[tuple[str, ...], ...]
    """The members of each. Whoever is not listed no longer has a team."""


@dataclass(frozen=True, slots=True)
class TeamAssigned(_Event):
    """A latecomer was given a team, or the host moved a player."""

    player_id: str
    team: int


@dataclass(frozen=True, slots=True)
class RoomRoundRevealed(_Event):
    """A big screen has finished showing the round's count, so phones may give it away."""

    round_id: str


@dataclass(frozen=True, slots=True)
class CoHostSet(_Event):
    player_id: str
    host: bool


@dataclass(frozen=True, slots=True)
class RoomPublished(_Event):
    """The room is public for the first time. Unlike its code, this id lets nobody in."""

    club_id: str


@dataclass(frozen=True, slots=True)
class MatchScheduled(_Event):
    """It replaces whatever was to come."""

    starts_at: int | None
    weekly: bool


@dataclass(frozen=True, slots=True)
class ScheduledMatchBegan(_Event):
    """Just before its first round."""

    due_at: int
    pause: int
    """Between two of its rounds."""


@dataclass(frozen=True, slots=True)
class ScheduledMatchEnded(_Event):
    played: bool
    """Whether anyone sent a word."""
    cut_short: bool


@dataclass(frozen=True, slots=True)
class ScheduledMatchMissed(_Event):
    """The site could not start it in time, so it is called off."""

    due_at: int


@dataclass(frozen=True, slots=True)
class CalendarLapsed(_Event):
    """Nobody has played the weekly match for so long that it stops."""


# A day's stream, and the stream of one player in one solo mode


@dataclass(frozen=True, slots=True)
class DailyGridChosen(_Event):
    grid_id: str
    grid: Grid
    scale: Scale


@dataclass(frozen=True, slots=True)
class SoloRoundStarted(_Event):
    round_id: str


# A challenge's stream


@dataclass(frozen=True, slots=True)
class ChallengeOpened(_Event):
    creator: str
    ends_at: int
    grid_id: str
    grid: Grid
    scale: Scale
    hares: tuple[HareRun, ...]
    words: tuple[str, ...] = ()
    """The keys around which the grid was built."""
    left_over: tuple[str, ...] = ()
    """The rest of the creator's list, which found no room, as it was spelled."""


@dataclass(frozen=True, slots=True)
class ChallengeAttempted(_Event):
    player_id: str
    round_id: str


@dataclass(frozen=True, slots=True)
class ChallengeShortened(_Event):
    ends_at: int


@dataclass(frozen=True, slots=True)
class ChallengerRemovalSet(_Event):
    """The creator disqualified an attempt, or undid that. Its round holds the new count."""

    player_id: str
    removed: bool


@dataclass(frozen=True, slots=True)
class ChallengeRematched(_Event):
    code: str


@dataclass(frozen=True, slots=True)
class ChallengersInvited(_Event):
    """In a rematch's stream: who had played the earlier challenge."""

    rematch_of: str
    player_ids: tuple[str, ...]


# A player's conduct. Notes, names and reports are kept in tables, where they can be erased.


@dataclass(frozen=True, slots=True)
class EvidenceAdded(_Event):
    """It opens a case, unless one is open."""

    source: str
    """The id of the one round that it is about, or the mode whose rounds it adds up."""
    gravity: float
    remarks: tuple[Remark, ...]


@dataclass(frozen=True, slots=True)
class ReviewRequested(_Event):
    pass


@dataclass(frozen=True, slots=True)
class CaseCleared(_Event):
    round_ids: tuple[str, ...]
    """The held rounds that are given back."""


@dataclass(frozen=True, slots=True)
class CaseUpheld(_Event):
    """The case is closed, and what was held stays so."""


@dataclass(frozen=True, slots=True)
class PlayerSetAside(_Event):
    automatic: bool = False
    """Whether held rounds did it, and no moderator."""


@dataclass(frozen=True, slots=True)
class PlayerRestored(_Event):
    pass


@dataclass(frozen=True, slots=True)
class PlayerBanned(_Event):
    pass


@dataclass(frozen=True, slots=True)
class PlayerUnbanned(_Event):
    pass


@dataclass(frozen=True, slots=True)
class NameReset(_Event):
    locked: bool
    """Whether the player must keep the new one."""


@dataclass(frozen=True, slots=True)
class NameUnlocked(_Event):
    pass


@dataclass(frozen=True, slots=True)
class DecisionUndone(_Event):
    number: int
    """The version of the event that is from now on read as if it were not there."""


GridEvent = GridDealt | GridSolved | GridClaimed
RoundEvent = (
    RoundStarted
    | PlayerJoined
    | PlayerRemoved
    | WordAccepted
    | WordRejected
    | HintGiven
    | RoundClosed
    | Settlement
    | Ruling
)
ArenaEvent = ArenaRoundScheduled | ArenaRoundStarted | ArenaPauseSet
CalendarEvent = (
    MatchScheduled
    | ScheduledMatchBegan
    | ScheduledMatchEnded
    | ScheduledMatchMissed
    | CalendarLapsed
)
TournamentEvent = TournamentPlanned | TournamentRoundStarted | TournamentCalledOff
RoomEvent = (
    RoomOpened
    | CoHostSet
    | RoomPublished
    | CalendarEvent
    | RoomOptionsSet
    | RoomLockSet
    | MemberJoined
    | MemberRemoved
    | MemberLeft
    | MemberRenamed
    | ScreenJoined
    | ScreenTrustSet
    | RoomRoundStarted
    | RoomRoundRevealed
    | RoomNamed
    | RoomListSet
    | TeamsDrawn
    | TeamAssigned
    | MatchStarted
)
SoloEvent = DailyGridChosen | SoloRoundStarted
ChallengeEvent = (
    ChallengeOpened
    | ChallengeAttempted
    | ChallengeShortened
    | ChallengerRemovalSet
    | ChallengeRematched
    | ChallengersInvited
)
CaseDecision = (
    CaseCleared
    | CaseUpheld
    | PlayerSetAside
    | PlayerRestored
    | PlayerBanned
    | PlayerUnbanned
    | NameReset
    | NameUnlocked
)
ConductEvent = EvidenceAdded | ReviewRequested | CaseDecision | DecisionUndone
Event = (
    GridEvent
    | RoundEvent
    | ArenaEvent
    | TournamentEvent
    | RoomEvent
    | SoloEvent
    | ChallengeEvent
    | ConductEvent
)

PLAY_EVENTS = (WordAccepted, WordRejected, PlayerJoined, HintGiven)
"""The events of which a round has thousands. Every other event is called a *milestone*."""


class UnreadableEventError(Exception):
    """A stored event is damaged, out of place, or was written by a newer release."""


def unhandled(event: Event) -> UnreadableEventError:
    """For the last case of a fold, so that no event is ever passed over in silence."""
    return UnreadableEventError(f"nothing handles a {type(event).__name__} here")
