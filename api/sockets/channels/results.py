"""The news of a round that is over: a crowd's results, and any change to them."""

import time

from api.sockets.channels.channel import Channel
from api.sockets.messages import AboutRound
from api.transport.socket_server import Connection, SocketServer
from domain.events import Event, SettlementRevised
from infra.names import ROUND_PREFIX
from infra.queries.paging import SHARED_FOR
from infra.queries.results import brief_reports
from infra.runtime.clock import elapsed
from infra.store.streams import EventStore

_PAUSE_PER_WATCHER = 5
"""Everyone who is told fetches the results again, so a crowd is told less often."""
_REPORTS_A_TURN = 500
_LONGEST_WAIT_FOR_RATINGS = 5_000


class ResultsChannel(Channel):
    def __init__(self, store: EventStore, sockets: SocketServer, round_id: str) -> None:
        super().__init__(store, sockets, ROUND_PREFIX + round_id)
        self.round_id = round_id
        self.version = store.head(self.stream)
        self._has_changed = False
        self._silent_until = 0.0
        self._owed_a_report: list[Connection] = []
        self._ratings_awaited_until = store.clock.now() + _LONGEST_WAIT_FOR_RATINGS

    @property
    def is_live(self) -> bool:
        return bool(self._owed_a_report)

    def owe_report(self, connection: Connection) -> None:
        """A crowd is sent its results, since asking for them would take several times as long."""
        self._owed_a_report.append(connection)

    def names_changed(self) -> None:
        """Told once no process can still hold a page of results with the old name."""
        after_the_cache = elapsed() + SHARED_FOR
        self._has_changed, self._silent_until = True, max(self._silent_until, after_the_cache)

    def publish(self) -> None:
        if self._owed_a_report:
            self._send_reports(self._store.clock.now() < self._ratings_awaited_until)
        if self._has_changed and elapsed() >= self._silent_until:
            self._has_changed = False
            self._silent_until = elapsed() + _PAUSE_PER_WATCHER * len(self.audience)
            self._send("round.revised", AboutRound(round_id=self.round_id))

    def _send_reports(self, wait_for_ratings: bool) -> None:
        sockets = self._owed_a_report[:_REPORTS_A_TURN]
        player_ids = [connection.player_id for connection in sockets]
        reports = brief_reports(
            self._store, self.round_id, player_ids, self._link, wait_for_ratings
        )
        if reports is None:
            return
        del self._owed_a_report[: len(sockets)]
        for number, (connection, report) in enumerate(zip(sockets, reports, strict=True)):
            self._send("round.report", report, to=[connection])
            if number % 50 == 0:
                time.sleep(0)  # Other rounds' words must not wait.

    def _link(self, after: int) -> str:
        return f"/api/v1/rounds/{self.round_id}?after={after}"

    def _on_event(self, event: Event) -> None:
        if isinstance(event, SettlementRevised):
            self._has_changed, self._silent_until = True, 0
