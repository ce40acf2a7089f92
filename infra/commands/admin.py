"""What a host can do, from the page or from a command. Each is safe to repeat, and is logged."""

from collections.abc import Callable
from random import SystemRandom

from pydantic import BaseModel
from sqlalchemy import insert, select

from domain.nicknames import propose
from domain.refusals import Refusal
from domain.round.state import State
from infra.bootstrap import Game
from infra.names import ROUND, is_id, new_id
from infra.projections.verify import differences
from infra.store.tables import audit


class NoSuchError(Exception):
    """The round or the player does not exist."""


class NotNowError(Exception):
    """The round is in no state for this."""


class Outcome(BaseModel):
    message: str
    differences: list[str] = []


class AuditEntry(BaseModel):
    entry_id: str
    at: int
    actor: str
    action: str
    subject: str
    outcome: str


class Actions:
    def __init__(self, game: Game, actor: str) -> None:
        self._game = game
        self._actor = actor

    def retry(self, round_id: str) -> Outcome:
        def work() -> str:
            if self._state(round_id) is State.RUNNING:
                raise NotNowError(f"round {round_id} is still running")
            self._game.settlements.retry(round_id)
            settled = self._state(round_id) is State.SETTLED
            return (
                "The round is settled already."
                if settled
                else "The round will go to the next free worker."
            )

        return self._logged("retry", round_id, work)

    def verify(self, round_id: str) -> Outcome:
        self._state(round_id)
        found = list(differences(self._game, ROUND + round_id))
        message = f"Differences: {len(found)}." if found else "The round matches its events."
        self._logged("verify", round_id, lambda: message)
        return Outcome(message=message, differences=found[:100])

    def pause(self, paused: bool) -> Outcome:
        def work() -> str:
            self._game.arena.pause(paused)
            return (
                "The arena is paused after any current round." if paused else "The arena is open."
            )

        return self._logged("pause" if paused else "resume", "arena", work)

    def disqualify(self, round_id: str, player_id: str, disqualified: bool) -> Outcome:
        def work() -> str:
            match self._game.rounds.revise(round_id, player_id, disqualified):
                case Refusal.UNKNOWN_ROUND:
                    raise NoSuchError(f"there is no round {round_id!r}")
                case Refusal.NOT_A_PLAYER:
                    raise NoSuchError(f"round {round_id} has no player {player_id!r}")
                case Refusal.NOT_SETTLED:
                    raise NotNowError(f"round {round_id} is not settled yet")
            return f"The player is {'out of' if disqualified else 'in'} the round's results."

        action = "disqualify" if disqualified else "reinstate"
        return self._logged(action, f"{round_id} {player_id}", work)

    def ban(self, player_id: str, banned: bool) -> Outcome:
        def work() -> str:
            self._require(is_id(player_id) and self._game.players.ban(player_id, banned), player_id)
            return "The player is banned." if banned else "The player may play."

        return self._logged("ban" if banned else "unban", player_id, work)

    def reset_nickname(self, player_id: str) -> Outcome:
        def work() -> str:
            # Neither name goes in the log, where erasing the player would not reach it.
            players, nickname = self._game.players, propose(SystemRandom())
            self._require(
                is_id(player_id) and players.rename(player_id, nickname, everywhere=True), player_id
            )
            return "The player has a new, harmless nickname."

        return self._logged("reset-nickname", player_id, work)

    def _state(self, round_id: str) -> State:
        progress = self._game.results.progress(round_id) if is_id(round_id) else None
        if progress is None:
            raise NoSuchError(f"there is no round {round_id!r}")
        return progress[0]

    def _require(self, exists: bool, player_id: str) -> None:
        if not exists:
            raise NoSuchError(f"there is no player {player_id!r}")

    def _logged(self, action: str, subject: str, work: Callable[[], str]) -> Outcome:
        message = work()
        entry = AuditEntry(
            entry_id=new_id(),
            at=self._game.clock.now(),
            actor=self._actor,
            action=action,
            subject=subject,
            outcome=message,
        )
        with self._game.database.write() as connection:
            connection.execute(insert(audit), entry.model_dump())
        return Outcome(message=message)


def audit_log(game: Game, after: int, limit: int) -> list[AuditEntry]:
    """Latest first."""
    query = select(audit).order_by(audit.c.at.desc(), audit.c.entry_id).offset(after).limit(limit)
    with game.database.read() as connection:
        return [AuditEntry(**row._asdict()) for row in connection.execute(query)]
