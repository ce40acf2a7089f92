"""Socket.IO messages, by direction. The client's types are generated from the two tables."""

import gzip
from base64 import b64encode
from typing import Annotated, Self

from pydantic import BaseModel, Field

from api.payloads import Payload, RoomChoices, WithWords
from api.payloads.word_lists import ListOutcome
from api.site_status import SiteStatus
from domain.grid import Path
from domain.words import MAX_TYPED, Verdict
from infra.queries.leaderboard import Leaderboard
from infra.queries.results import RoundReport
from infra.queries.rooms import RoomView
from infra.queries.tournaments import TournamentView
from infra.queries.views import OwnWord, PlayerView, RoundView, SolutionView

# From the client

Id = Annotated[str, Field(min_length=1, max_length=64)]


class Empty(Payload):
    pass


class InRound(Payload):
    round_id: Id


class HintAsk(InRound):
    key: Annotated[str, Field(max_length=MAX_TYPED)] | None = None


class Watch(InRound):
    key: Id | None = None


class WordSubmit(Payload):
    round_id: Id
    submission_id: Id
    word: Annotated[str, Field(max_length=MAX_TYPED)]
    path: Annotated[list[int], Field(max_length=MAX_TYPED)] | None = None


class InRoom(Payload):
    code: Id


class JoinRoom(InRoom):
    nickname: str | None = None
    """One's name in this room alone."""


class Start(InRoom, WithWords):
    pass


class Configure(InRoom, RoomChoices, WithWords):
    locked: bool | None = None


class Schedule(InRoom):
    starts_at: int | None
    """Null calls off what is to come."""
    weekly: bool = False


class Revealed(InRoom, InRound):
    pass


class AboutMember(InRoom):
    player_id: Id


class Promote(AboutMember):
    host: bool


class RenameMember(AboutMember):
    nickname: str


class TrustScreen(AboutMember):
    trusted: bool


class Assign(AboutMember):
    team: int


class DrawTeams(InRoom):
    at_random: bool = False
    """If not, they are evened out by rating."""


# From the server


class WordFound(OwnWord):
    round_id: str
    score: int


class AboutRound(BaseModel):
    round_id: str


class RoundEnd(AboutRound):
    crowd: bool
    """Whether so many played that each is sent the solution and their results, and need not ask."""


class PackedSolution(AboutRound):
    gzip: str
    """What `GET /rounds/ID/solution` answers, compressed with gzip and written in base64."""

    @classmethod
    def of(cls, round_id: str, solution: SolutionView) -> Self:
        packed = gzip.compress(solution.model_dump_json().encode())
        return cls(round_id=round_id, gzip=b64encode(packed).decode())


class AboutRoom(BaseModel):
    code: str


class ArenaScheduled(BaseModel):
    next_round_at: int


class ArenaPaused(BaseModel):
    paused: bool


class NextTournament(BaseModel):
    next_tournament: TournamentView | None = None


# In answer to the client


class Ack(BaseModel):
    ok: bool = True


class WordAnswer(Ack):
    verdict: Verdict
    key: str
    display: str
    spellings: tuple[str, ...]
    points: int
    score: int
    hinted: bool
    asked: bool
    """Whether it is one of the words around which the grid was built."""


class Hint(BaseModel):
    cell: int
    length: int | None = None
    key: str | None = None
    display: str | None = None
    path: Path | None = None


class HintAnswer(Ack):
    hint: Hint | None


class Time(Ack):
    server_time: int


class SiteAnswer(Ack, SiteStatus):
    pass


class Snapshot(Time):
    round: RoundView | None = None
    playing: bool = False
    """False between rounds, on a big screen, and for a host who does not play."""
    words: list[OwnWord] = []
    asked_found: list[str] = []
    score: int = 0
    leaderboard: Leaderboard | None = None
    lengths: list[tuple[int, int]] | None = None
    hint: Hint | None = None


class ArenaSnapshot(Snapshot, NextTournament):
    next_round_at: int | None = None
    last_round_id: str | None = None
    paused: bool = False


class RoomAnswer(Ack):
    room: RoomView


class Configured(RoomAnswer, ListOutcome):
    pass


class RoomSnapshot(Snapshot, RoomAnswer):
    pass


class Activity(BaseModel):
    player_id: str
    score: int
    words: int
    last_word_at: int | None


class Progress(Time):
    """The progress of everyone in a room's running round, without their words."""

    players: list[Activity]


class Started(Ack, ListOutcome):
    round_id: str


REQUESTS: dict[str, tuple[type[Payload], type[Ack]]] = {
    "word.submit": (WordSubmit, WordAnswer),
    "hint.ask": (HintAsk, HintAnswer),
    "clock.read": (Empty, Time),
    "site.read": (Empty, SiteAnswer),
    "arena.join": (Empty, ArenaSnapshot),
    "round.join": (InRound, Snapshot),
    "round.watch": (Watch, Ack),
    "room.join": (JoinRoom, RoomSnapshot),
    "room.watch": (InRoom, RoomSnapshot),
    "room.leave": (InRoom, Ack),
    "room.revealed": (Revealed, RoomAnswer),
    "room.trust_screen": (TrustScreen, RoomAnswer),
    "room.start": (Start, Started),
    "room.new_match": (InRoom, RoomAnswer),
    "room.schedule": (Schedule, RoomAnswer),
    "room.promote": (Promote, RoomAnswer),
    "room.progress": (InRoom, Progress),
    "room.configure": (Configure, Configured),
    "room.remove": (AboutMember, RoomAnswer),
    "room.readmit": (AboutMember, RoomAnswer),
    "room.rename": (RenameMember, RoomAnswer),
    "room.assign": (Assign, RoomAnswer),
    "room.draw_teams": (DrawTeams, RoomAnswer),
}
"""What a client may send, each with its payload and its answer."""

NEWS: dict[str, type[BaseModel]] = {
    "arena.scheduled": ArenaScheduled,
    "arena.paused": ArenaPaused,
    "arena.tournament": NextTournament,
    "round.started": RoundView,
    "round.closed": RoundEnd,
    "round.solution": PackedSolution,
    "round.settled": RoundEnd,
    "round.report": RoundReport,
    "round.revised": AboutRound,
    "player.updated": PlayerView,
    "site.updated": SiteStatus,
    "leaderboard": Leaderboard,
    "word.found": WordFound,
    "room.updated": RoomView,
    "room.removed": AboutRoom,
    "room.left": AboutRoom,
}
"""What the server sends unasked."""
