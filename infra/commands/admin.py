"""What an operator or a moderator can do. Each action is safe to repeat, and is logged."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime, time

from pydantic import BaseModel
from sqlalchemy import select

from domain.appointments import moment_named
from domain.conduct import Action
from domain.days import PARIS
from domain.events import Cause, Ground
from domain.refusals import Refusal
from domain.round.state import State
from infra.commands import decisions, notice, tournaments
from infra.commands.arena import pause_arena
from infra.commands.decisions import Note
from infra.commands.packing import forget_difference, give_up_on_differences
from infra.commands.settlement import revise_round
from infra.commands.settlement_retries import forget_failures, unpark_rounds
from infra.errors import AdminError
from infra.identity import moderators
from infra.identity.players import joined_at
from infra.names import ROUND_PREFIX, is_id
from infra.projections.verify import round_differences
from infra.queries.rounds import withheld_in
from infra.store.audit import record_action
from infra.store.conduct import recounts_left
from infra.store.streams import EventStore
from infra.store.tables import rounds
from infra.store.tournaments import load_agenda, load_tournament

_DECIDED = {
    Action.CLEAR: "The case is closed, and what was held is given back.",
    Action.UPHOLD: "The case is closed, and what was held stays so.",
    Action.SET_ASIDE: "The player is set aside.",
    Action.RESTORE: "The player is back in public results.",
    Action.BAN: "The player is banned, and in no ranking.",
    Action.UNBAN: "The player may play.",
    Action.RENAME: "The player has a new, harmless nickname, and must keep it.",
    Action.RESET_NICKNAME: "The player has a new, harmless nickname.",
    Action.UNLOCK_NAME: "The player may choose a nickname.",
}


class Outcome(BaseModel):
    message: str
    differences: list[str] = []


@dataclass
class Admin:
    """The actions of one person, who is named in the audit log as `actor`."""

    store: EventStore
    actor: str
    moderator: str | None = None
    """Their name, unless they are the operator."""

    def retry(self, round_id: str) -> Outcome:
        """Send an unsettled round to a worker again"""
        if self._state(round_id) is State.RUNNING:
            raise AdminError(f"round {round_id} is still running", Refusal.NOT_SETTLED)
        forget_failures(self.store, round_id)
        if self._state(round_id) is State.SETTLED:
            return self._log("retry", round_id, "The round is settled already.")
        return self._log("retry", round_id, "The round will go to the next free worker.")

    def retry_parked(self) -> Outcome:
        """Send every parked round to a worker again"""
        number = unpark_rounds(self.store)
        message = f"Rounds sent to the workers: {number:,}." if number else "No round is parked."
        return self._log("retry-parked", "site", message)

    def verify(self, round_id: str) -> Outcome:
        """Hold a round against its events"""
        self._state(round_id)
        found = list(round_differences(self.store, round_id))
        if not found:
            forget_difference(self.store, ROUND_PREFIX + round_id)
        message = f"Differences: {len(found)}." if found else "The round matches its events."
        self._log("verify", round_id, message)
        return Outcome(message=message, differences=found[:100])

    def accept_differences(self) -> Outcome:
        """Leave the rounds that differ from their events unpacked, and end their alarm"""
        message = f"Left unpacked for good: {give_up_on_differences(self.store):,}."
        return self._log("accept-differences", "site", message)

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

    def plan_tournament(self, when: str | None, rounds: int | None, name: str | None) -> Outcome:
        at = None if when is None else moment_named(when, self.store.clock.now())
        if when is not None and at is None:
            raise AdminError("a time reads 21:00, or 2027-03-20T21:00, in Paris", "bad_request")
        planned = tournaments.plan(self.store, at, rounds, name)
        start = "with the arena's next round"
        if at is not None:
            start = f"on {datetime.fromtimestamp(at // 1000, PARIS):%Y-%m-%d at %H:%M:%S} in Paris"
        told = f"{planned.name} begins {start}. Its page is /tournoi/{planned.tournament_id}"
        return self._log("plan-tournament", planned.tournament_id, told)

    def call_off_tournament(self, tournament_id: str, times: Collection[time]) -> Outcome:
        agenda = load_agenda(self.store, times, self.store.clock.now())
        known = load_tournament(self.store, tournament_id) or agenda.announced(tournament_id)
        if known is None:
            raise AdminError(f"there is no tournament {tournament_id!r}")
        told = "is cut short after any current round" if known.round_ids else "is called off"
        is_new = tournaments.call_off(self.store, known, Cause.OPERATOR)
        message = f"{known.name} {told}." if is_new else "That changes nothing."
        return self._log("call-off-tournament", tournament_id, message)

    def disqualify(self, round_id: str, player_id: str) -> Outcome:
        """Take a player out of a round's results"""
        subject = self._revise(round_id, player_id, True, Ground.RULING)
        return self._log("disqualify", subject, "The player is out of the round's results.")

    def reinstate(self, round_id: str, player_id: str) -> Outcome:
        """Undo a disqualification"""
        subject = self._revise(round_id, player_id, False, Ground.RULING)
        self._revise(round_id, player_id, False, Ground.HOST)
        if withheld_in(self.store, round_id, [player_id]):
            message = "The player is still held or set aside: see `clear` and `restore`."
            return self._log("reinstate", subject, message)
        return self._log("reinstate", subject, "The player is in the round's results.")

    def ban(self, player_id: str) -> Outcome:
        """Ban a player"""
        return self.decide(player_id, Action.BAN)

    def unban(self, player_id: str) -> Outcome:
        """Lift a ban"""
        return self.decide(player_id, Action.UNBAN)

    def reset_nickname(self, player_id: str) -> Outcome:
        """Give a player a harmless nickname"""
        return self.decide(player_id, Action.RESET_NICKNAME)

    def decide(self, player_id: str, action: Action, note: str = "") -> Outcome:
        """No note and no name goes in the log, where erasing the player would not reach it."""
        self._require_player(player_id)
        is_new = decisions.decide(self.store, player_id, action, Note(note, self.moderator))
        message = _DECIDED[action] if is_new else "That changes nothing."
        return self._log(action.replace("_", "-"), player_id, message + self._recounts(player_id))

    def undo(self, player_id: str, number: int, note: str = "") -> Outcome | Refusal:
        self._require_player(player_id)
        is_new = decisions.undo(self.store, player_id, number, Note(note, self.moderator))
        if isinstance(is_new, Refusal):
            return is_new
        message = f"Decision {number} is undone." if is_new else "That changes nothing."
        return self._log("undo", player_id, message + self._recounts(player_id))

    def add_moderator(self, typed: str) -> str:
        """Gives their token."""
        name, token = moderators.add_moderator(self.store, typed)
        self._log("add-moderator", name, "They have a token.")
        return token

    def remove_moderator(self, typed: str) -> Outcome:
        name = moderators.remove_moderator(self.store, typed)
        return self._log("remove-moderator", name, "Their token and their sessions are ended.")

    def _recounts(self, player_id: str) -> str:
        left = recounts_left(self.store, player_id)
        return f" Rounds for the workers to count again: {left:,}." if left else ""

    def _revise(self, round_id: str, player_id: str, disqualified: bool, ground: Ground) -> str:
        match revise_round(self.store, round_id, player_id, disqualified, ground):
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

    def _require_player(self, player_id: str) -> None:
        if joined_at(self.store.database, player_id) is None:
            raise AdminError(f"there is no player {player_id!r}")

    def _log(self, action: str, subject: str, message: str) -> Outcome:
        store = self.store
        record_action(
            store.database, store.chance, store.clock.now(), self.actor, action, subject, message
        )
        return Outcome(message=message)
