"""Who is left out of a round's count, and on what grounds."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Self

from domain.events import Event, Ground, PlayerDisqualified, Ruling, RunHeld
from domain.fair_play.findings import Evidence


@dataclass(slots=True)
class Rulings:
    grounds: dict[str, frozenset[Ground]] = field(default_factory=dict)
    """Of each player who is left out."""
    evidence: dict[str, tuple[Evidence, ...]] = field(default_factory=dict)
    """Of each run that was held at the count, even if it has been given back since."""

    @classmethod
    def among(cls, events: Iterable[Event]) -> Self:
        return cls().after(event for event in events if isinstance(event, Ruling))

    def after(self, new: Iterable[Ruling]) -> Self:
        rulings = type(self)(dict(self.grounds), dict(self.evidence))
        for ruling in new:
            rulings.evolve(ruling)
        return rulings

    def evolve(self, ruling: Ruling) -> None:
        grounds = self.grounds.pop(ruling.player_id, frozenset())
        if isinstance(ruling, RunHeld):
            self.evidence[ruling.player_id] = ruling.evidence
            grounds |= {Ground.HELD}
        elif isinstance(ruling, PlayerDisqualified):
            grounds |= {ruling.ground}
        else:
            grounds -= {ruling.ground}
        if grounds:
            self.grounds[ruling.player_id] = grounds

    def has(self, player_id: str, ground: Ground) -> bool:
        return ground in self.grounds.get(player_id, ())

    def disqualifies(self, player_id: str) -> bool:
        """Whether a person ruled the player out of this very round."""
        return any(not ground.withholds for ground in self.grounds.get(player_id, ()))

    def withheld(self) -> list[str]:
        grounds = self.grounds.items()
        return sorted(who for who, own in grounds if any(each.withholds for each in own))
