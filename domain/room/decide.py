"""What can be asked of a room, who may ask it, and the events that follow."""

from dataclasses import replace
from typing import NamedTuple

from domain.events import (
    MemberJoined,
    MemberLeft,
    MemberRemoved,
    MemberRenamed,
    RoomEvent,
    RoomLockSet,
    RoomOptionsSet,
    RoomRoundRevealed,
    ScreenJoined,
)
from domain.refusals import Refusal
from domain.room.state import AWAY_AFTER, Room, Stays
from domain.rules import RoomOptions

MAX_MEMBERS = 60
MAX_SCREENS = 10

Decision = list[RoomEvent] | Refusal


class Request(NamedTuple):
    """Who asks something of a room, when, and who is there at that moment."""

    room: Room
    by: str
    at: int
    stays: Stays

    @property
    def by_stand_in(self) -> bool:
        return self.by == self.room.stand_in(self.stays, self.at)


class RoomChanges(NamedTuple):
    """What a host asks to change. None leaves a thing as it is."""

    size: int | None = None
    long: bool | None = None
    classic: bool | None = None
    locked: bool | None = None

    def applied_to(self, options: RoomOptions) -> RoomOptions:
        asked = self._replace(locked=None)._asdict()
        return replace(options, **{name: each for name, each in asked.items() if each is not None})


def join(request: Request) -> Decision:
    if request.by in request.room.members:
        return []
    return _entry_refusal(request) or _seat(request, request.by)


def watch(request: Request) -> Decision:
    if request.room.lets_see(request.by):
        return []
    if len(request.room.screens) >= MAX_SCREENS:
        return Refusal.ROOM_FULL
    return _entry_refusal(request) or [ScreenJoined(request.at, request.by)]


def leave(request: Request) -> Decision:
    if request.by == request.room.creator:
        return Refusal.CREATOR_STAYS
    return [MemberLeft(request.at, request.by)] if request.by in request.room.members else []


def start_refusal(request: Request) -> Refusal | None:
    if not request.by_stand_in and (refusal := _unless_host(request)):
        return refusal
    return Refusal.ROUND_RUNNING if request.room.running_round(request.at) else None


def configure(request: Request, changes: RoomChanges) -> Decision:
    room, at = request.room, request.at
    unlocking_for_the_host = changes == RoomChanges(locked=False) and request.by_stand_in
    if not unlocking_for_the_host and (refusal := _unless_host(request)):
        return refusal
    options, locked = changes.applied_to(room.options), changes.locked
    return [
        *([RoomOptionsSet(at, options)] if options != room.options else []),
        *([RoomLockSet(at, locked)] if locked is not None and locked != room.locked else []),
    ]


def remove(request: Request, player_id: str) -> Decision:
    if refusal := _unless_host(request) or _unless_known(request, player_id):
        return refusal
    if player_id == request.room.creator:
        return Refusal.CREATOR_STAYS
    return [] if player_id in request.room.removed else [MemberRemoved(request.at, player_id)]


def readmit(request: Request, player_id: str) -> Decision:
    if refusal := _unless_host(request) or _unless_known(request, player_id):
        return refusal
    return [] if player_id in request.room.members else _seat(request, player_id)


def rename(request: Request, player_id: str) -> Decision:
    refusal = _unless_host(request) or _unless_known(request, player_id)
    return refusal or [MemberRenamed(request.at, player_id)]


def mark_revealed(request: Request, round_id: str) -> Decision:
    room = request.room
    if not room.lets_see(request.by):
        return Refusal.UNKNOWN_MEMBER
    if round_id == room.running_round(request.at):
        return Refusal.ROUND_RUNNING
    is_news = room.rounds and room.rounds[-1].round_id == round_id != room.revealed
    return [RoomRoundRevealed(request.at, round_id)] if is_news else []


def _unless_host(request: Request) -> Refusal | None:
    return None if request.by == request.room.creator else Refusal.NOT_THE_CREATOR


def _unless_known(request: Request, player_id: str) -> Refusal | None:
    known = player_id in request.room.members or player_id in request.room.removed
    return None if known else Refusal.UNKNOWN_MEMBER


def _entry_refusal(request: Request) -> Refusal | None:
    if request.by in request.room.removed:
        return Refusal.REMOVED
    return Refusal.ROOM_LOCKED if request.room.locked else None


def _seat(request: Request, player_id: str) -> Decision:
    """In a full room, the guest who has been away the longest gives up their seat."""
    room, _, at, stays = request
    if len(room.members) < MAX_MEMBERS:
        return [MemberJoined(at, player_id)]
    away = {each: room.away_for(each, stays, at) for each in room.members if each != room.creator}
    longest = max(away, key=away.__getitem__)
    if away[longest] <= AWAY_AFTER:
        return Refusal.ROOM_FULL
    return [MemberLeft(at, longest), MemberJoined(at, player_id)]
