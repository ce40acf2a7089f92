"""A room's host who has been away for long, on a real server, whose clock a test cannot move."""

from sqlalchemy import update

from domain.room.decide import RoomChanges
from domain.room.state import AWAY_AFTER
from infra.commands.rooms import open_room
from infra.store.tables import presence
from tests.support.clock import StoppedClock, real_now
from tests.support.store import open_store


def open_an_old_room(site, host):
    """Gives its code. A host who has only just come is not taken to be away."""
    with open_store(site.folder, clock=StoppedClock(real_now() - 2 * AWAY_AFTER)) as store:
        return open_room(store, host.id, RoomChanges())


def lengthen_the_absence(site, host):
    """Once the room shows them as gone: until then, the server may still mark them as seen."""
    earlier = update(presence).values(seen_at=presence.c.seen_at - AWAY_AFTER)
    with open_store(site.folder) as store, store.database.write() as connection:
        connection.execute(earlier.filter_by(player_id=host.id))
