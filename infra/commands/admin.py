"""What an operator can do, from the ops pages. Each action is safe to repeat, and is logged."""

from dataclasses import dataclass

from pydantic import BaseModel
from sqlalchemy import select

from domain.refusals import Refusal
from domain.round.state import State
from infra.commands import nicknames, notice, players
from infra.commands.arena import pause_arena
from infra.commands.settlement import revise_round
from infra.commands.settlement_retries import forget_failures
from infra.errors import AdminError
from infra.identity.players import Player, find_player
from infra.names import is_id
from infra.projections.verify import round_differences
from infra.store.audit import record_action
from infra.store.streams import EventStore
from infra.store.tables import rounds


class Outcome(BaseModel):
    message: str
    differences: list[str] = []


@dataclass
class Admin:
    """The actions of one operator, who is named in the audit log as `actor`."""

    store: EventStore
    actor: str

    def retry(self, round_id: str) -> Outcome:
        """Send an unsettled round to a worker again"""
        if self._state(round_id) is State.RUNNING:
            raise AdminError(f"round {round_id} is still running", Refusal.NOT_SETTLED)
        forget_failures(self.store, round_id)
        if self._state(round_id) is State.SETTLED:
            return self._log("retry", round_id, "The round is settled already.")
        return self._log("retry", round_id, "The round will go to the next free worker.")

    def verify(self, round_id: str) -> Outcome:
        """Hold a round against its events"""
        self._state(round_id)
        found = list(round_differences(self.store, round_id))
        message = f"Differences: {len(found)}." if found else "The round matches its events."
        self._log("verify", round_id, message)
        return Outcome(message=message, differences=found[:100])

    def pause(self) -> Outcome:
        """Pause the arena after the current round"""
        pause_arena(self.store, True)
        return self._log("pause", "arena", "The arena is paused after any current round.")

    def resume(self) -> Outcome:
        """Open the arena again"""
        pause_arena(self.store, False)
        return self._log("resume", "arena", "The arena is open.")

    def set_notice(self, text: str, minutes: int | None) -> Outcome:
        """Show players a notice, in the place of any other"""
        shown = notice.set_notice(self.store, text, minutes)
        span = "until it is cleared" if minutes is None else f"for {minutes} min"
        return self._log("set-notice", "site", f"Players see this {span}: {shown}")

    def clear_notice(self) -> Outcome:
        """Take the notice down"""
        notice.clear_notice(self.store)
        return self._log("clear-notice", "site", "Players see no notice.")

    def disqualify(self, round_id: str, player_id: str) -> Outcome:
        """Take a player out of a round's results"""
        subject = self._revise(round_id, player_id, disqualified=True)
        return self._log("disqualify", subject, "The player is out of the round's results.")

    def reinstate(self, round_id: str, player_id: str) -> Outcome:
        """Undo a disqualification"""
        subject = self._revise(round_id, player_id, disqualified=False)
        return self._log("reinstate", subject, "The player is in the round's results.")

    def ban(self, player_id: str) -> Outcome:
        """Ban a player"""
        players.ban(self.store, self._player(player_id).player_id, True)
        return self._log("ban", player_id, "The player is banned.")

    def unban(self, player_id: str) -> Outcome:
        """Lift a ban"""
        players.ban(self.store, self._player(player_id).player_id, False)
        return self._log("unban", player_id, "The player may play.")

    def reset_nickname(self, player_id: str) -> Outcome:
        """Give a player a harmless nickname"""
        nicknames.reset_nickname(self.store, self._player(player_id).player_id)
        # Neither name goes in the log, where erasing the player would not reach it.
        return self._log("reset-nickname", player_id, "The player has a new, harmless nickname.")

    def _revise(self, round_id: str, player_id: str, disqualified: bool) -> str:
        match revise_round(self.store, round_id, player_id, disqualified):
            case Refusal.UNKNOWN_ROUND:
                raise AdminError(f"there is no round {round_id!r}")
            case Refusal.NOT_A_PLAYER:
                raise AdminError(f"round {round_id} has no player {player_id!r}")
            case Refusal.NOT_SETTLED:
                raise AdminError(f"round {round_id} is not settled yet", Refusal.NOT_SETTLED)
        return f"{round_id} {player_id}"

    def _state(self, round_id: str) -> State:
        """From the table alone, so that it works on a round whose events are damaged."""
        query = select(rounds.c.state).filter_by(round_id=round_id)
        if not (is_id(round_id) and (states := self.store.database.scalars(query))):
            raise AdminError(f"there is no round {round_id!r}")
        return State(states[0])

    def _player(self, player_id: str) -> Player:
        if not (player := find_player(self.store.database, player_id)):
            raise AdminError(f"there is no player {player_id!r}")
        return player

    def _log(self, action: str, subject: str, message: str) -> Outcome:
        store = self.store
        record_action(
            store.database, store.chance, store.clock.now(), self.actor, action, subject, message
        )
        return Outcome(message=message)
