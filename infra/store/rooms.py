"""Loading a room. Its state is kept in memory, so its age costs nothing after the first time."""

from collections.abc import Sequence
from threading import Lock

from cachetools import LRUCache

from domain.events import Event
from domain.room.state import Room
from infra.names import ROOM_PREFIX
from infra.store.rounds import per_database
from infra.store.streams import EventReader

_rooms: LRUCache[object, Room] = LRUCache(4_096)
_lock = Lock()


def load_room(reader: EventReader, code: str) -> Room | None:
    """A transaction must call this before it appends to the room, since it may be rolled back."""
    key = per_database(reader, code)
    with _lock:
        room = _rooms.get(key)
    if new := list(reader.scan(ROOM_PREFIX + code, after=room.version if room else 0)):
        room = room.after(new) if room else Room.of(new)
    if room and new:
        with _lock:
            _rooms[key] = room
    return room


def room_with(reader: EventReader, code: str, appended: Sequence[Event]) -> Room | None:
    """For a transaction that has just appended these events. The result is not kept."""
    with _lock:
        room = _rooms.get(per_database(reader, code))
    if room and room.version + len(appended) == reader.head(ROOM_PREFIX + code):
        return room.after(appended)
    return Room.of(reader.scan(ROOM_PREFIX + code))
