"""What can be asked of a room, who may ask it, and the events that follow."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from math import ceil
from typing import Any, NamedTuple

from domain.events import (
    CoHostSet,
    MatchStarted,
    MemberJoined,
    MemberLeft,
    MemberRemoved,
    MemberRenamed,
    RoomEvent,
    RoomListSet,
    RoomLockSet,
    RoomNamed,
    RoomOptionsSet,
    RoomRoundRevealed,
    ScreenJoined,
    ScreenTrustSet,
)
from domain.orders import Order
from domain.refusals import Refusal
from domain.room.state import AWAY_AFTER, Room, Stays
from domain.rules import RoomOptions
from domain.word_list import WordList

MAX_SEATS = 500
MAX_CO_HOSTS = 10
MAX_BIG_SCREENS = 10
MAX_ROUNDS = 20
MAX_NAME = 40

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
    """What a host asks to change. What they leave out stays as it is."""

    options: Mapping[str, Any] = {}
    """By the names of `RoomOptions`."""
    locked: bool | None = None
    name: str | None = None
    """An empty one takes the room's name away."""
    words: tuple[str, ...] | None = None
    """The spellings of a list for the next rounds, in place of any other."""


def join(request: Request) -> Decision:
    if request.by in request.room.members:
        return []
    return _entry_refusal(request) or _seat(request, request.by)


def watch(request: Request) -> Decision:
    room, entry = request.room, ScreenJoined(request.at, request.by)
    if request.by in room.hosts or request.by in room.big_screens:
        return []
    if request.by in room.members:
        return [entry]
    others = room.big_screens.keys() - room.members.keys()
    is_full = len(others) >= MAX_BIG_SCREENS
    return _entry_refusal(request) or _admit(request, entry, others if is_full else None)


def trust_screen(request: Request, player_id: str, trusted: bool) -> Decision:
    if refusal := unless_host(request):
        return refusal
    if player_id not in request.room.big_screens:
        return Refusal.UNKNOWN_MEMBER
    is_news = trusted != (player_id in request.room.trusted_screens)
    return [ScreenTrustSet(request.at, player_id, trusted)] if is_news else []


def leave(request: Request) -> Decision:
    if request.by == request.room.creator:
        return Refusal.CREATOR_STAYS
    return [MemberLeft(request.at, request.by)] if request.by in request.room.members else []


def start_refusal(request: Request) -> Refusal | None:
    who = None if request.by_stand_in else unless_host(request)
    over = Refusal.MATCH_OVER if request.room.match.has_all_its_rounds else None
    return who or _unless_between_rounds(request) or _unless_the_clock_is_due(request) or over


def next_order(request: Request, given: WordList) -> Order | Refusal:
    """What the next round is to hide: all that fits of a new list, or its share of the room's."""
    room = request.room
    if refusal := start_refusal(request) or (unless_host(request) if given else None):
        return refusal
    return Order(room.options.size, given) if given else share_of_the_list(room)


def share_of_the_list(room: Room) -> Order:
    rounds_left = room.match.length - len(room.match.round_ids) if room.match.length else 1
    share = ceil(len(room.words_to_hide) / rounds_left)
    return Order(room.options.size, WordList(room.words_to_hide), most=share)


def keep_the_rest(request: Request, given: WordList, hidden: Collection[str]) -> list[RoomEvent]:
    """As a round starts, the words that it does not hide wait for the next."""
    room = request.room
    rest = (given or WordList(room.words_to_hide)).left_over(hidden)
    owner = request.by if given else room.listed_by or room.creator
    return [] if rest == room.words_to_hide else [RoomListSet(request.at, owner, rest)]


def new_match(request: Request) -> Decision:
    refusal = unless_host(request) or _unless_between_rounds(request)
    return refusal or ([MatchStarted(request.at)] if request.room.match.round_ids else [])


def configure(request: Request, changes: RoomChanges) -> Decision:
    room, at = request.room, request.at
    unlocking_for_the_host = changes == RoomChanges(locked=False) and request.by_stand_in
    if not unlocking_for_the_host and (refusal := unless_host(request)):
        return refusal
    options, locked = replace(room.options, **changes.options), changes.locked
    # Once a match is over, the length is the next one's.
    started = 0 if room.is_match_over(at) else len(room.match.round_ids)
    if options.rounds is not None and options.rounds < started:
        return Refusal.TOO_FEW_ROUNDS
    if started and options.teams != room.options.teams:
        return Refusal.TEAMS_ARE_SET
    # A room that becomes a family's stops being public, unless the host asks for both.
    if options.family and not changes.options.get("public"):
        options = replace(options, public=False)
    if refusal := _options_refusal(request, options):
        return refusal
    return [
        *([RoomOptionsSet(at, options)] if options != room.options else []),
        *([RoomLockSet(at, locked)] if locked is not None and locked != room.locked else []),
        *([RoomNamed(at)] if changes.name is not None else []),
        *([RoomListSet(at, request.by, changes.words)] if changes.words is not None else []),
    ]


def promote(request: Request, player_id: str, host: bool) -> Decision:
    room, is_stepping_down = request.room, player_id == request.by and not host
    if request.by != room.creator and not is_stepping_down:
        return unless_host(request) or Refusal.CREATOR_ALONE
    if player_id not in room.members:
        return Refusal.UNKNOWN_MEMBER
    if host == (player_id in room.hosts):
        return []
    if player_id == room.creator:
        return Refusal.CREATOR_STAYS
    is_full = host and len(room.co_hosts) >= MAX_CO_HOSTS
    return Refusal.TOO_MANY_CO_HOSTS if is_full else [CoHostSet(request.at, player_id, host)]


def remove(request: Request, player_id: str) -> Decision:
    if refusal := unless_host(request) or _unless_known(request, player_id):
        return refusal
    if player_id == request.room.creator:
        return Refusal.CREATOR_STAYS
    if refusal := unless_outranked(request.room, request.by, player_id):
        return refusal
    return [] if player_id in request.room.removed else [MemberRemoved(request.at, player_id)]


def readmit(request: Request, player_id: str) -> Decision:
    if refusal := unless_host(request) or _unless_known(request, player_id):
        return refusal
    return [] if player_id in request.room.members else _seat(request, player_id)


def rename(request: Request, player_id: str) -> Decision:
    refusal = unless_host(request) or _unless_known(request, player_id)
    refusal = refusal or unless_outranked(request.room, request.by, player_id)
    return refusal or [MemberRenamed(request.at, player_id)]


def mark_revealed(request: Request, round_id: str) -> Decision:
    room = request.room
    if not room.lets_see(request.by):
        return Refusal.UNKNOWN_MEMBER
    if round_id == room.running_round(request.at):
        return Refusal.ROUND_RUNNING
    is_news = room.rounds and room.rounds[-1].round_id == round_id != room.revealed
    leads = room.leads_the_count(request.by)
    return [RoomRoundRevealed(request.at, round_id)] if is_news and leads else []


def unless_host(request: Request) -> Refusal | None:
    return None if request.by in request.room.hosts else Refusal.NOT_THE_CREATOR


def unless_outranked(room: Room, host: str, player_id: str) -> Refusal | None:
    """A co-host acts on no host. On themselves, they could undo what the creator decided."""
    return Refusal.CREATOR_ALONE if player_id in room.hosts and host != room.creator else None


def _options_refusal(request: Request, options: RoomOptions) -> Refusal | None:
    room = request.room
    if options.family and options.public:
        return Refusal.FAMILY_IS_PRIVATE
    if options.host_plays != room.options.host_plays and request.by != room.creator:
        return Refusal.CREATOR_ALONE
    if len(room.members) - (not options.host_plays) > options.seats:
        return Refusal.TOO_FEW_SEATS if options.seats < room.options.seats else Refusal.ROOM_FULL
    return None


def _unless_the_clock_is_due(request: Request) -> Refusal | None:
    """The scheduled match waits for the round under way, and must not wait for another."""
    calendar = request.room.calendar
    is_due = calendar.next_at is not None and calendar.next_at <= request.at
    return Refusal.MATCH_IS_DUE if is_due and not calendar.is_running else None


def _unless_between_rounds(request: Request) -> Refusal | None:
    return Refusal.ROUND_RUNNING if request.room.running_round(request.at) else None


def _unless_known(request: Request, player_id: str) -> Refusal | None:
    known = request.room.lets_see(player_id) or player_id in request.room.gone
    return None if known else Refusal.UNKNOWN_MEMBER


def _entry_refusal(request: Request) -> Refusal | None:
    if request.by in request.room.removed:
        return Refusal.REMOVED
    return Refusal.ROOM_LOCKED if request.room.locked else None


def _seat(request: Request, player_id: str) -> Decision:
    room = request.room
    is_full = len(room.players) >= room.options.seats
    if is_full and room.is_club:
        return Refusal.ROOM_FULL
    guests = room.members.keys() - set(room.hosts) if is_full else None
    return _admit(request, MemberJoined(request.at, player_id), guests)


def _admit(request: Request, entry: RoomEvent, in_place_of: Collection[str] | None) -> Decision:
    """With no free place, the one of `in_place_of` who has been away the longest loses theirs."""
    if in_place_of is None:
        return [entry]
    room, _, at, stays = request
    away, longest = max(
        ((room.away_for(who, stays, at), who) for who in in_place_of), default=(0, "")
    )
    return [MemberLeft(at, longest), entry] if away > AWAY_AFTER else Refusal.ROOM_FULL
