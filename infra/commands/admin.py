"""What an operator can do, from the ops pages. Each action is safe to repeat, and is logged."""

from random import SystemRandom

from pydantic import BaseModel
from sqlalchemy import insert

from domain.nicknames import propose
from domain.refusals import Refusal
from domain.round.state import State
from infra.commands import players
from infra.commands.arena import pause_arena
from infra.commands.settlement import forget_failures, revise_round
from infra.errors import AdminError
from infra.identity.players import find_player
from infra.names import is_id, new_id
from infra.projections.verify import round_differences
from infra.store.streams import EventStore
from infra.store.tables import audit, rounds


class Outcome(BaseModel):
    message: str
    differences: list[str] = []


class Admin:
    """The actions of one operator, who is named in the audit log as `actor`."""

    def __init__(self, store: EventStore, actor: str) -> None:
        self._store = store
        self._actor = actor

    def retry(self, round_id: str) -> Outcome:
        if self._state(round_id) is State.RUNNING:
            raise AdminError(f"round {round_id} is still running", Refusal.NOT_SETTLED)
        forget_failures(self._store, round_id)
        if self._state(round_id) is State.SETTLED:
            return self._log("retry", round_id, "The round is settled already.")
        return self._log("retry", round_id, "The round will go to the next free worker.")

    def verify(self, round_id: str) -> Outcome:
        self._state(round_id)
        found = list(round_differences(self._store, round_id))
        message = f"Differences: {len(found)}." if found else "The round matches its events."
        self._log("verify", round_id, message)
        return Outcome(message=message, differences=found[:100])

    def pause(self, paused: bool) -> Outcome:
        pause_arena(self._store, paused)
        if paused:
            return self._log("pause", "arena", "The arena is paused after any current round.")
        return self._log("resume", "arena", "The arena is open.")

    def disqualify(self, round_id: str, player_id: str, disqualified: bool) -> Outcome:
        match revise_round(self._store, round_id, player_id, disqualified):
            case Refusal.UNKNOWN_ROUND:
                raise AdminError(f"there is no round {round_id!r}")
            case Refusal.NOT_A_PLAYER:
                raise AdminError(f"round {round_id} has no player {player_id!r}")
            case Refusal.NOT_SETTLED:
                raise AdminError(f"round {round_id} is not settled yet", Refusal.NOT_SETTLED)
        action, where = ("disqualify", "out of") if disqualified else ("reinstate", "in")
        message = f"The player is {where} the round's results."
        return self._log(action, f"{round_id} {player_id}", message)

    def ban(self, player_id: str, banned: bool) -> Outcome:
        self._require_player(player_id)
        players.ban(self._store, player_id, banned)
        if banned:
            return self._log("ban", player_id, "The player is banned.")
        return self._log("unban", player_id, "The player may play.")

    def reset_nickname(self, player_id: str) -> Outcome:
        self._require_player(player_id)
        players.rename(self._store, player_id, propose(SystemRandom()), everywhere=True)
        # Neither name goes in the log, where erasing the player would not reach it.
        return self._log("reset-nickname", player_id, "The player has a new, harmless nickname.")

    def _state(self, round_id: str) -> State:
        """From the table alone, so that it works on a round whose events are damaged."""
        rows = (
            self._store.rows(rounds.select().filter_by(round_id=round_id))
            if is_id(round_id)
            else ()
        )
        if not rows:
            raise AdminError(f"there is no round {round_id!r}")
        return State(rows[0].state)

    def _require_player(self, player_id: str) -> None:
        if not find_player(self._store.database, player_id):
            raise AdminError(f"there is no player {player_id!r}")

    def _log(self, action: str, subject: str, message: str) -> Outcome:
        entry = {"entry_id": new_id(), "at": self._store.clock.now(), "actor": self._actor}
        with self._store.database.write() as connection:
            connection.execute(
                insert(audit).values(**entry, action=action, subject=subject, outcome=message)
            )
        return Outcome(message=message)
