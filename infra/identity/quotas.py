"""How much one player and one address may store in a day, since events are kept for good.

Each process counts by itself, and pools a count through the store whenever it has grown by a step.
So a word costs no query, and a visitor can overshoot by about a step for each process.
"""

from dataclasses import dataclass

from sqlalchemy import text

from domain.days import DAY
from infra.identity.secrets import Secrets
from infra.settings import Settings
from infra.store.streams import EventStore

STEP = 100

_POOL = text(
    "INSERT INTO usage (day, visitor, events) VALUES (:day, :visitor, :events) "
    "ON CONFLICT (day, visitor) DO UPDATE SET events = usage.events + excluded.events "
    "RETURNING events"
)


@dataclass(slots=True)
class _Count:
    pooled: int = 0
    own: int = 0


class Quotas:
    def __init__(self, store: EventStore, settings: Settings, secrets: Secrets) -> None:
        self._database = store.database
        self._clock = store.clock
        self._secrets = secrets
        self._per_player = settings.daily_events_per_player
        self._per_address = settings.daily_events_per_address
        self._day = store.clock.now() // DAY
        self._counts: dict[str, _Count] = {}
        self._grown: set[str] = set()

    def spend(self, address: str, player_id: str | None, events: int) -> bool:
        """False, and nothing spent, if either has used up the day's quota."""
        for visitor, quota in ((address, self._per_address), (player_id, self._per_player)):
            count = self._counts.get(visitor) if visitor else None
            if count and count.pooled + count.own >= quota:
                return False
        self.charge(address, player_id, events)
        return True

    def charge(self, address: str, player_id: str | None, events: int) -> None:
        for visitor in (address, player_id) if player_id else (address,):
            count = self._counts.get(visitor) or self._counts.setdefault(visitor, _Count())
            count.own += events
            if count.own >= STEP:
                self._grown.add(visitor)

    def pool(self) -> None:
        """Add this process's counts to the store's, and learn the totals. Call it regularly."""
        if (day := self._clock.now() // DAY) != self._day:
            self._day, self._counts, self._grown = day, {}, set()
        grown = {visitor: self._counts[visitor].own for visitor in sorted(self._grown)[:200]}
        if not grown:
            return
        with self._database.write() as connection:
            totals = {
                visitor: connection.scalar(
                    _POOL, {"day": day, "visitor": self.digest(visitor), "events": own}
                )
                for visitor, own in grown.items()
            }
        for visitor, own in grown.items():
            count = self._counts[visitor]
            count.pooled, count.own = totals[visitor], count.own - own
            # The count may have grown by another step while the store was answering.
            if count.own < STEP:
                self._grown.discard(visitor)

    def digest(self, visitor: str) -> str:
        """An address is personal data, and only needs to be told from others for a day."""
        return self._secrets.sign(f"{self._day} {visitor}")[:20]
