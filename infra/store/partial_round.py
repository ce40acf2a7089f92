"""A round as one web process needs it to judge words: with the sheets of its own players."""

from collections import defaultdict
from collections.abc import Collection, Sequence

from domain.events import Event, RoundStarted
from domain.modes import mode_of
from domain.round.state import Round
from infra.names import ROUND_PREFIX
from infra.store.outlines import add_outline, skim
from infra.store.rounds import round_solution
from infra.store.streams import EventReader, Stream, Transaction


class PartialRound:
    """Of the events that other processes store, it notes where they are and reads none.

    So a player may move to this process at any moment, or play on two at once: their events are
    read before their next command is decided.
    """

    def __init__(self, reader: EventReader, round_id: str, start: RoundStarted) -> None:
        self.version = 1
        self._id = round_id
        self._round = Round(start, round_solution(reader, start))
        self._unread: dict[str, list[int]] = defaultdict(list)
        """By player, the versions of the events that their sheet lacks."""
        self._skim(reader, reader.head(ROUND_PREFIX + round_id))

    def complete_for(self, player_ids: Collection[str], stream: Stream) -> Round:
        """The round, in which these players' sheets are up to date. Others may be missing."""
        self._skim(stream.transaction, stream.version)
        unread = [version for who in player_ids for version in self._unread.pop(who, ())]
        for event in stream.transaction.read_at(stream.name, sorted(unread)):
            self._round.evolve(event)
        return self._round

    def note_appended(self, transaction: Transaction, new: Sequence[Event]) -> None:
        """For the events that were decided on the round, and that it already holds."""
        # Only a round that is open to all can be crowded.
        if mode_of(self._round.start).open_to_all and self._round.closed_at is None:
            add_outline(transaction, self._id, self.version, new)
        self.version += len(new)

    def _skim(self, reader: EventReader, head: int) -> None:
        for each in skim(reader, self._id, self.version, head):
            if isinstance(each, list):
                for version, (player_id, _, _) in enumerate(each, self.version + 1):
                    self._unread[player_id].append(version)
                self.version += len(each)
                continue
            self.version += 1
            # A player's events must be applied in order.
            if unread := self._unread.get(getattr(each, "player_id", "")):
                unread.append(self.version)
            else:
                self._round.evolve(each)
