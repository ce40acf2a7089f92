"""A room's state: who is in it, how it plays, and its rounds."""

from collections.abc import Iterable, Mapping
from copy import copy
from dataclasses import dataclass, field, fields
from typing import NamedTuple, Self

from domain.appointments import USUAL_ROUNDS
from domain.events import (
    CalendarEvent,
    CoHostSet,
    Event,
    MatchStarted,
    MemberJoined,
    MemberLeft,
    MemberRemoved,
    MemberRenamed,
    RoomListSet,
    RoomLockSet,
    RoomNamed,
    RoomOpened,
    RoomOptionsSet,
    RoomPublished,
    RoomRoundRevealed,
    RoomRoundStarted,
    ScheduledMatchEnded,
    ScreenJoined,
    ScreenTrustSet,
    TeamAssigned,
    TeamsDrawn,
    unhandled,
)
from domain.match import Match
from domain.room.calendar import Calendar
from domain.rules import USUAL_SEATS, RoomOptions
from domain.teams import Lineup, moved, team_of

AWAY_AFTER = 30_000
"""After this long, a stand-in may act for the hosts, and a member's seat may be taken."""
PRESENT_FOR = 5_000
"""How long someone counts as present after they were last seen."""
LONGEST_REVEAL = 300_000
ANY_BIG_SCREEN = "screen"
"""Stands among the stays for all of a room's big screens, which may use a player's token."""
HOSTS_BIG_SCREEN = "host's screen"
"""The same for those that lead the count."""


class Stay(NamedTuple):
    """A player's latest unbroken time in a room."""

    since: int
    seen_at: int

    def is_ongoing(self, now: int) -> bool:
        return now - self.seen_at <= PRESENT_FOR


Stays = Mapping[str, Stay]


class Attendance(NamedTuple):
    """All about a room that changes with time alone."""

    present: frozenset[str]
    stand_in: str | None
    revealing: bool


class RoomMatch(NamedTuple):
    number: int
    match: Match
    entered: frozenset[str]
    """Those who were in one of its rounds. They may read it after they leave, unless unranked."""


@dataclass(slots=True)
class Room:
    creator: str
    options: RoomOptions
    members: dict[str, int]
    """When each came in, in that order."""
    co_hosts: list[str] = field(default_factory=list)
    calendar: Calendar = field(default_factory=Calendar)
    club_id: str | None = None
    """The season's public address, from the first time that the room was public."""
    removed: list[str] = field(default_factory=list)
    gone: set[str] = field(default_factory=set)
    """Those who have left at some time. The host may still remove them."""
    big_screens: dict[str, int] = field(default_factory=dict)
    screen_numbers: dict[str, int] = field(default_factory=dict)
    """Each big screen shows its own, by which the host tells it from the others."""
    trusted_screens: set[str] = field(default_factory=set)
    locked: bool = False
    rounds: list[RoomRoundStarted] = field(default_factory=list)
    past_matches: list[RoomMatch] = field(default_factory=list)
    match_began: int = 0
    """How many of `rounds` came before the current match."""
    entered: set[str] = field(default_factory=set)
    """Those who were in a round of the current match."""
    ended_match: Match | None = None
    """The current match as it stood at its end, from the first event after that."""
    revealed: str | None = None
    """The latest round whose count a big screen has shown to the end."""
    revealed_at: int = 0
    listed_by: str | None = None
    """The host who gave the list of words."""
    words_to_hide: tuple[str, ...] = ()
    """Of the host's list, those that no round has hidden yet. They are a secret."""
    put_off: tuple[str, ...] = ()
    """As `Match.put_off`, for the current match."""
    teams: Lineup = ()
    """Empty until they are drawn. Those who left stay in theirs, which they find on coming back."""
    teams_are_arranged: bool = False
    """Whether a host has moved a player or drawn again, since the latest round."""
    lineups: dict[str, Lineup] = field(default_factory=dict)
    """The teams of each round that had some."""
    version: int = 1

    @classmethod
    def of(cls, events: Iterable[Event]) -> Self | None:
        match list(events):
            case [RoomOpened() as opened, *later]:
                return cls(opened.creator, opened.options, {opened.creator: opened.at}).after(later)
        return None

    def after(self, events: Iterable[Event]) -> Self:
        """A new state, so that this one can be kept and shared."""
        room = type(self)(*(copy(getattr(self, each.name)) for each in fields(self)))
        for event in events:
            room._evolve(event)
        return room

    @property
    def players(self) -> list[str]:
        return [each for each in self.members if each != self.creator or self.options.host_plays]

    @property
    def hosts(self) -> list[str]:
        return [self.creator, *self.co_hosts]

    @property
    def is_club(self) -> bool:
        """A club's members keep their seats while they are away, and are in no round meanwhile."""
        return self.options.seats > USUAL_SEATS or self.calendar.is_in_use

    @property
    def public_id(self) -> str | None:
        return self.club_id if self.options.public else None

    @property
    def match_length(self) -> int | None:
        """Of a match that is not over. One that runs by itself must have an end."""
        if self.options.rounds is None and self.calendar.is_running:
            return max(USUAL_ROUNDS, len(self.rounds) - self.match_began)
        return self.options.rounds

    @property
    def match(self) -> Match:
        if self.ended_match:
            return self.ended_match
        round_ids = tuple(started.round_id for started in self.rounds[self.match_began :])
        match = Match(round_ids, self.match_length, frozenset(self.removed), put_off=self.put_off)
        lineups = tuple(self.lineups[each] for each in round_ids if each in self.lineups)
        return match._replace(teams=self.options.teams, lineups=lineups)

    @property
    def match_number(self) -> int:
        return len(self.past_matches) + 1

    @property
    def matches(self) -> list[RoomMatch]:
        """Oldest first."""
        current = RoomMatch(self.match_number, self.match, frozenset(self.entered))
        return [*self.past_matches, current]

    def matches_open_to(self, player_id: str) -> dict[int, Match]:
        """By number, oldest first."""
        return {
            number: match
            for number, match, entered in self.matches
            if self.lets_see(player_id) or player_id in entered - match.unranked
        }

    def is_match_over(self, now: int) -> bool:
        length, started = self.match_length, len(self.rounds) - self.match_began
        is_complete = length is not None and started >= length and not self.running_round(now)
        return self.ended_match is not None or is_complete

    def team_of(self, player_id: str) -> int | None:
        plays = player_id in self.members and (player_id != self.creator or self.options.host_plays)
        return team_of(self.teams, player_id) if plays else None

    def lets_see(self, player_id: str | None) -> bool:
        return player_id in self.members or player_id in self.big_screens

    def leads_the_count(self, player_id: str) -> bool:
        return player_id in self.hosts or player_id in self.trusted_screens

    def present_as(self, player_id: str, is_big_screen: bool) -> list[str]:
        """Whose stays a connection keeps going."""
        if not is_big_screen:
            return [player_id]
        hosts = [HOSTS_BIG_SCREEN] if self.leads_the_count(player_id) else []
        return [player_id, ANY_BIG_SCREEN, *hosts]

    def running_round(self, now: int) -> str | None:
        return self.rounds[-1].round_id if self.rounds and now < self.rounds[-1].ends_at else None

    def away_for(self, who: str, stays: Stays, now: int) -> int:
        came_at = self.members[who] if who in self.members else self.big_screens[who]
        return now - max(came_at, stays[who].seen_at if who in stays else 0)

    def players_there(self, stays: Stays, now: int) -> list[str]:
        return [who for who in self.players if self.away_for(who, stays, now) <= AWAY_AFTER]

    def stand_in(self, stays: Stays, now: int) -> str | None:
        """The longest-present player, while a creator who plays is away and nobody else leads."""
        has_a_host = any(self.away_for(host, stays, now) <= AWAY_AFTER for host in self.hosts)
        if has_a_host or self.calendar.is_running or not self.options.host_plays:
            return None
        present = [each for each in self.members if each in stays and stays[each].is_ongoing(now)]
        return min(present, key=lambda each: stays[each].since, default=None)

    def attendance(self, stays: Stays, now: int) -> Attendance:
        present = frozenset(who for who, stay in stays.items() if stay.is_ongoing(now))
        # A new match takes the big screen away from the count of the last one.
        is_shown = len(self.rounds) > self.match_began and HOSTS_BIG_SCREEN in present
        latest = self.rounds[-1] if is_shown else None
        revealing = (
            latest is not None
            and latest.round_id != self.revealed
            and 0 <= now - latest.ends_at < LONGEST_REVEAL
        )
        return Attendance(present, self.stand_in(stays, now), revealing)

    def _evolve(self, event: Event) -> None:
        self.version += 1
        if self.is_match_over(event.at):
            self.ended_match = self.match
        match event:
            case RoomOptionsSet():
                self.teams = self.teams if event.options.teams == self.options.teams else ()
                self.options = event.options
            case TeamsDrawn():
                self.teams_are_arranged = bool(self.teams)
                self.teams = tuple(map(frozenset, event.teams))
            case TeamAssigned():
                self.teams_are_arranged |= team_of(self.teams, event.player_id) is not None
                self.teams = moved(self.teams, event.player_id, event.team)
            case RoomListSet():
                self.words_to_hide, self.listed_by = event.spellings, event.player_id
            case RoomLockSet():
                self.locked = event.locked
            case MemberJoined():
                self.members[event.player_id] = event.at
                self.removed = [each for each in self.removed if each != event.player_id]
                if self.running_round(event.at):
                    self.entered.add(event.player_id)
            case MemberLeft() | MemberRemoved():
                self.members.pop(event.player_id, None)
                self.big_screens.pop(event.player_id, None)
                self.trusted_screens.discard(event.player_id)
                self.co_hosts = [each for each in self.co_hosts if each != event.player_id]
                self.gone.add(event.player_id)
                if isinstance(event, MemberRemoved):
                    self.removed.append(event.player_id)
            case ScreenJoined():
                self.big_screens[event.player_id] = event.at
                self.screen_numbers.setdefault(event.player_id, len(self.screen_numbers) + 1)
            case ScreenTrustSet(trusted=True):
                self.trusted_screens.add(event.player_id)
            case ScreenTrustSet():
                self.trusted_screens.discard(event.player_id)
            case RoomRoundStarted():
                self.rounds.append(event)
                self.teams_are_arranged = False
                self.entered.update(self.players)
                self.put_off = tuple(dict.fromkeys(self.put_off + self.words_to_hide))
                # In release 0.2, a host could add rounds to a match that had ended.
                self.ended_match = None
            case RoomRoundRevealed():
                self.revealed, self.revealed_at = event.round_id, event.at
            case MatchStarted():
                past, entered = self.match._replace(is_past=True), frozenset(self.entered)
                self.past_matches.append(RoomMatch(self.match_number, past, entered))
                self.match_began, self.entered, self.ended_match = len(self.rounds), set(), None
                self.put_off, self.calendar = (), self.calendar.stopped()
            case CoHostSet(host=True):
                self.co_hosts.append(event.player_id)
            case CoHostSet():
                self.co_hosts.remove(event.player_id)
            case RoomPublished():
                self.club_id = event.club_id
            case _ if isinstance(event, CalendarEvent):
                if isinstance(event, ScheduledMatchEnded) and event.cut_short:
                    self.ended_match = self.match._replace(length=len(self.match.round_ids))
                self.calendar = self.calendar.after(event, self.match_number)
            case MemberRenamed() | RoomNamed():
                pass  # The name itself is not in the event.
            case _:
                raise unhandled(event)
        if self.teams and (round_id := self.running_round(event.at)):
            self.lineups[round_id] = self.teams
