"""What was decided about a player."""

from typing import Literal

from pydantic import BaseModel
from sqlalchemy import select

from domain.conduct import Action, action_of
from domain.events import CaseDecision, DecisionUndone
from infra.identity.aliases import FormerNames
from infra.names import CONDUCT_PREFIX
from infra.store.streams import EventStore
from infra.store.tables import decision_notes

_DONE: dict[str, str] = {
    Action.CLEAR: "Dossier classé sans suite",
    Action.UPHOLD: "Dossier confirmé",
    Action.SET_ASIDE: "Mise à l’écart",
    Action.RESTORE: "Fin de la mise à l’écart",
    Action.BAN: "Exclusion",
    Action.UNBAN: "Fin de l’exclusion",
    Action.RENAME: "Pseudo remplacé et verrouillé",
    Action.RESET_NICKNAME: "Pseudo remplacé",
    Action.UNLOCK_NAME: "Pseudo déverrouillé",
    "undo": "Décision annulée",
}


class DecisionView(BaseModel):
    number: int
    at: int
    action: Action | Literal["undo"]
    text: str
    """What was done, in French."""
    by: str
    """A moderator's name, or in French whoever else decided."""
    note: str
    former_names: list[str]
    """Those that it replaced."""
    undone: bool


def decisions_on(store: EventStore, player_id: str) -> list[DecisionView]:
    """Latest first."""
    events = list(store.scan(CONDUCT_PREFIX + player_id))
    undone = {event.number for event in events if isinstance(event, DecisionUndone)}
    notes = {
        row.number: row for row in store.rows(select(decision_notes).filter_by(player_id=player_id))
    }
    views = []
    for number, event in enumerate(events, 1):
        if not isinstance(event, CaseDecision | DecisionUndone):
            continue
        action: Action | Literal["undo"] = (
            "undo" if isinstance(event, DecisionUndone) else action_of(event)
        )
        note, former = notes.get(number), None
        if note and note.former_names:
            former = FormerNames.model_validate_json(note.former_names)
        if getattr(event, "automatic", False):
            by = "Le jeu, après trois manches retenues"
        else:
            by = (note.moderator or "L’éditeur du site") if note else "La modération"
        views.append(
            DecisionView(
                number=number,
                at=event.at,
                action=action,
                text=_DONE[action],
                by=by,
                note=note.note if note else "",
                former_names=sorted(former.names()) if former else [],
                undone=number in undone,
            )
        )
    return views[::-1]
