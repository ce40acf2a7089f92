"""A private room: who is in it, how it plays, and what each may do."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple, Self

from domain.events import (
    Event,
    MemberJoined,
    MemberRemoved,
    MemberRenamed,
    RoomEvent,
    RoomLockSet,
    RoomOpened,
    RoomOptionsSet,
    RoomRoundStarted,
    ScreenJoined,
    unhandled,
)
from domain.refusals import Refusal
from domain.rules import RoomOptions

MAX_MEMBERS = 60
MAX_SCREENS = 10
CREATOR_AWAY_AFTER = 30_000
PRESENT_FOR = 5_000
"""How long someone counts as present after they were last seen."""

Decision = list[RoomEvent] | Refusal


class Stay(NamedTuple):
    """A player's latest unbroken time in a room."""

    since: int
    seen_at: int

    def is_ongoing(self, now: int) -> bool:
        return now - self.seen_at <= PRESENT_FOR


class RoomChanges(NamedTuple):
    """What a host asks to change. None leaves a thing as it is."""

    size: int | None = None
    long: bool | None = None
    classic: bool | None = None
    locked: bool | None = None

    def applied_to(self, options: RoomOptions) -> RoomOptions:
        asked = self._replace(locked=None)._asdict()
        return replace(options, **{name: each for name, each in asked.items() if each is not None})


@dataclass(slots=True)
class Room:
    opened_at: int
    creator: str
    options: RoomOptions
    members: list[str]
    removed: list[str] = field(default_factory=list)
    screens: set[str] = field(default_factory=set)
    locked: bool = False
    rounds: list[RoomRoundStarted] = field(default_factory=list)
    version: int = 1

    @classmethod
    def of(cls, events: Iterable[Event]) -> Self | None:
        match list(events):
            case [RoomOpened() as opened, *later]:
                room = cls(opened.at, opened.creator, opened.options, members=[opened.creator])
                for event in later:
                    room.evolve(event)
                return room
        return None

    def evolve(self, event: Event) -> None:
        self.version += 1
        match event:
            case RoomOptionsSet():
                self.options = event.options
            case RoomLockSet():
                self.locked = event.locked
            case MemberJoined():
                self.members.append(event.player_id)
                self.removed = [each for each in self.removed if each != event.player_id]
            case MemberRemoved():
                self.members.remove(event.player_id)
                self.screens.discard(event.player_id)
                self.removed.append(event.player_id)
            case ScreenJoined():
                self.screens.add(event.player_id)
            case RoomRoundStarted():
                self.rounds.append(event)
            case MemberRenamed():
                pass  # The name itself is not in the event.
            case _:
                raise unhandled(event)

    def lets_see(self, player_id: str | None) -> bool:
        return player_id in self.members or player_id in self.screens

    def running_round(self, now: int) -> str | None:
        return self.rounds[-1].round_id if self.rounds and now < self.rounds[-1].ends_at else None

    def stand_in(self, stays: Mapping[str, Stay], now: int) -> str | None:
        """The longest-present player, while the creator is away."""
        seen_at = stays[self.creator].seen_at if self.creator in stays else self.opened_at
        if now - seen_at <= CREATOR_AWAY_AFTER:
            return None
        present = [each for each in self.members if each in stays and stays[each].is_ongoing(now)]
        return min(present, key=lambda each: stays[each].since, default=None)


def join(room: Room, player_id: str, at: int) -> Decision:
    if player_id in room.members:
        return []
    return _entry_refusal(room, player_id) or _add_member(room, player_id, at)


def watch(room: Room, player_id: str, at: int) -> Decision:
    if room.lets_see(player_id):
        return []
    if len(room.screens) >= MAX_SCREENS:
        return Refusal.ROOM_FULL
    return _entry_refusal(room, player_id) or [ScreenJoined(at, player_id)]


def start_refusal(room: Room, by: str, stays: Mapping[str, Stay], now: int) -> Refusal | None:
    if by not in (room.creator, room.stand_in(stays, now)):
        return Refusal.NOT_THE_CREATOR
    return Refusal.ROUND_RUNNING if room.running_round(now) else None


def configure(room: Room, by: str, changes: RoomChanges, at: int) -> Decision:
    options, locked = changes.applied_to(room.options), changes.locked
    return _unless_host(room, by) or [
        *([RoomOptionsSet(at, options)] if options != room.options else []),
        *([RoomLockSet(at, locked)] if locked is not None and locked != room.locked else []),
    ]


def remove(room: Room, by: str, player_id: str, at: int) -> Decision:
    if refusal := _unless_host(room, by) or _unless_known(room, player_id):
        return refusal
    if player_id == room.creator:
        return Refusal.CREATOR_STAYS
    return [] if player_id in room.removed else [MemberRemoved(at, player_id)]


def readmit(room: Room, by: str, player_id: str, at: int) -> Decision:
    if refusal := _unless_host(room, by) or _unless_known(room, player_id):
        return refusal
    return [] if player_id in room.members else _add_member(room, player_id, at)


def rename(room: Room, by: str, player_id: str, at: int) -> Decision:
    refusal = _unless_host(room, by) or _unless_known(room, player_id)
    return refusal or [MemberRenamed(at, player_id)]


def _unless_host(room: Room, by: str) -> Refusal | None:
    return None if by == room.creator else Refusal.NOT_THE_CREATOR


def _unless_known(room: Room, player_id: str) -> Refusal | None:
    known = player_id in room.members or player_id in room.removed
    return None if known else Refusal.UNKNOWN_MEMBER


def _entry_refusal(room: Room, player_id: str) -> Refusal | None:
    if player_id in room.removed:
        return Refusal.REMOVED
    return Refusal.ROOM_LOCKED if room.locked else None


def _add_member(room: Room, player_id: str, at: int) -> Decision:
    return Refusal.ROOM_FULL if len(room.members) >= MAX_MEMBERS else [MemberJoined(at, player_id)]
