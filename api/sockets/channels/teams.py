"""The teams of a running round."""

from collections.abc import Mapping
from functools import partial

from domain.events import RoundStarted, WordAccepted, WordRejected
from domain.round.standings import Total
from domain.words import Verdict
from infra.queries.teams import TeamView, lineup_of, teams_with
from infra.store.streams import EventStore


class LiveTeams:
    """They are counted from provisional totals, and so betray no more than those do."""

    def __init__(self, store: EventStore, round_id: str, start: RoundStarted) -> None:
        self._read_lineup = partial(lineup_of, store, round_id, start)
        self._lineup = self._read_lineup()
        self._played: dict[str, None] = {}
        self._has_a_latecomer = False

    def note(self, word: WordAccepted | WordRejected) -> bool:
        """Gives whether it is a player's first: even refused, it brings them into a team's mean."""
        player_id = word.player_id
        is_late = isinstance(word, WordRejected) and word.verdict is Verdict.LATE
        if not self._lineup or is_late or player_id in self._played:
            return False
        self._played[player_id] = None
        self._has_a_latecomer |= not any(player_id in team for team in self._lineup)
        return True

    def table(self, totals: Mapping[str, Total]) -> list[TeamView]:
        if self._has_a_latecomer:
            self._lineup, self._has_a_latecomer = self._read_lineup(), False
        return teams_with(self._lineup, {who: totals[who] for who in self._played if who in totals})
