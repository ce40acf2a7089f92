"""A player's conduct: the case against them, and what moderators have decided."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Self

from domain.days import DAY
from domain.events import (
    CaseCleared,
    CaseDecision,
    CaseUpheld,
    DecisionUndone,
    Event,
    EvidenceAdded,
    NameReset,
    NameUnlocked,
    PlayerBanned,
    PlayerRestored,
    PlayerSetAside,
    PlayerUnbanned,
    ReviewRequested,
    unhandled,
)
from domain.refusals import Refusal
from domain.reports import ReportReason

HOLDS_TO_SET_ASIDE, HOLDS_COUNT_FOR = 3, 30 * DAY
HOLD_GRAVITY = 3.0
"""A case that only adds up begins at 1."""
_REVIEW_GRAVITY = 2.0
_MOST_EVIDENCE = 12
_WORTH_RESTATING = 1.25
"""These two keep the stream of someone who cheats all day short."""

Holds = Mapping[str, int]
"""When each of a player's held rounds ended, by round id."""


class Action(StrEnum):
    CLEAR = "clear"
    UPHOLD = "uphold"
    SET_ASIDE = "set_aside"
    RESTORE = "restore"
    BAN = "ban"
    UNBAN = "unban"
    RENAME = "rename"
    """It also locks the name, which `RESET_NICKNAME` does not."""
    RESET_NICKNAME = "reset_nickname"
    UNLOCK_NAME = "unlock_name"


OUTCOMES: Mapping[Action, Mapping[ReportReason, bool | None]] = {
    Action.CLEAR: {ReportReason.CHEATING: False, ReportReason.NAME: False},
    Action.UPHOLD: {ReportReason.CHEATING: True, ReportReason.NAME: None},
    Action.SET_ASIDE: {ReportReason.CHEATING: True, ReportReason.NAME: None},
    Action.BAN: {ReportReason.CHEATING: True, ReportReason.NAME: True},
    Action.RENAME: {ReportReason.NAME: True},
    Action.RESET_NICKNAME: {ReportReason.NAME: True},
}
"""The reports that an action closes, and whether it upholds them. None is neither way."""


class Review(StrEnum):
    POSSIBLE = "possible"
    ASKED = "asked"
    ANSWERED = "answered"


@dataclass(slots=True)
class Conduct:
    set_aside: PlayerSetAside | None = None
    banned_at: int | None = None
    name_locked: bool = False
    case_opened_at: int | None = None
    evidence: dict[str, EvidenceAdded] = field(default_factory=dict)
    """That of the open case, by source."""
    review_asked: bool = False
    reviewed_at: int | None = None
    """When a request for a review was last answered."""
    closed_at: int = 0
    """When a case was last closed. No earlier round opens another."""
    upheld_at: int = 0
    """Earlier holds have been ruled on, and clearing a later case leaves them."""
    given_back: dict[str, bool] = field(default_factory=dict)
    """For each held round that was ever cleared, whether it still is."""
    decisions: dict[int, CaseDecision] = field(default_factory=dict)
    """Those that were not undone, by their version in the stream."""

    @classmethod
    def of(cls, events: Sequence[Event]) -> Self:
        """An undone decision is passed over, so that undoing is exact whatever was decided."""
        undone = {event.number for event in events if isinstance(event, DecisionUndone)}
        conduct = cls()
        for number, event in enumerate(events, 1):
            if number not in undone:
                conduct._evolve(number, event)
            elif isinstance(event, CaseCleared):
                conduct.given_back |= dict.fromkeys(event.round_ids, False)
        return conduct

    @property
    def is_unranked(self) -> bool:
        return self.set_aside is not None or self.banned_at is not None

    @property
    def gravity(self) -> float:
        found = sum(each.gravity for each in self.evidence.values())
        return round(found + _REVIEW_GRAVITY * self.review_asked, 3)

    def still_held(self, holds: Holds) -> Holds:
        """A round shows a decision only once a worker has counted it again."""
        return {each: at for each, at in holds.items() if not self.given_back.get(each)}

    def review(self, since: int) -> Review:
        """Of a hold, or of being set aside, that dates from then. Each is reviewed once."""
        if self.review_asked:
            return Review.ASKED
        is_answered = self.reviewed_at is not None and self.reviewed_at >= since
        return Review.ANSWERED if is_answered else Review.POSSIBLE

    def _evolve(self, number: int, event: Event) -> None:
        if isinstance(event, CaseDecision):
            self.decisions[number] = event
        match event:
            case EvidenceAdded():
                self._open(event.at)
                self.evidence[event.source] = event
            case ReviewRequested():
                self._open(event.at)
                # It reopens every hold but those that have had their one review.
                self.review_asked, self.upheld_at = True, min(self.upheld_at, self.reviewed_at or 0)
            case CaseCleared():
                self._close(event.at, upheld=False)
                self.given_back |= dict.fromkeys(event.round_ids, True)
                if self.set_aside and self.set_aside.automatic:
                    self.set_aside = None
            case CaseUpheld():
                self._close(event.at, upheld=True)
                if self.set_aside:
                    self.set_aside = PlayerSetAside(self.set_aside.at)
            case PlayerSetAside(automatic=True):
                self.set_aside = event
            case PlayerSetAside():
                self._close(event.at, upheld=True)
                self.set_aside = event
            case PlayerRestored():
                self.set_aside = None
            case PlayerBanned():
                self._close(event.at, upheld=True)
                self.banned_at = event.at
            case PlayerUnbanned():
                self.banned_at = None
            case NameReset():
                self.name_locked |= event.locked
            case NameUnlocked():
                self.name_locked = False
            case DecisionUndone():
                pass
            case _:
                raise unhandled(event)

    def _open(self, at: int) -> None:
        if self.case_opened_at is None:
            self.case_opened_at = at

    def _close(self, at: int, upheld: bool) -> None:
        self.reviewed_at = at if self.review_asked else self.reviewed_at
        self.upheld_at = at if upheld else self.upheld_at
        self.case_opened_at, self.evidence, self.review_asked, self.closed_at = None, {}, False, at


def decide(
    conduct: Conduct, action: Action, holds: Holds, reported_for: Collection[ReportReason], at: int
) -> CaseDecision | None:
    """None if it would change nothing."""
    is_reported = any(reason in reported_for for reason in OUTCOMES.get(action, ()))
    has_case, aside = is_reported or conduct.case_opened_at is not None, conduct.set_aside
    is_automatic = aside is not None and aside.automatic
    match action:
        case Action.CLEAR:
            # With no case, it overrules what was upheld, unless it only repeats the last decision.
            repeats = isinstance(next(reversed(conduct.decisions.values()), None), CaseCleared)
            since = conduct.upheld_at if has_case or repeats else 0
            held = sorted(each for each, end in conduct.still_held(holds).items() if end >= since)
            return CaseCleared(at, tuple(held)) if has_case or held or is_automatic else None
        case Action.UPHOLD:
            return CaseUpheld(at) if has_case else None
        case Action.SET_ASIDE:
            return PlayerSetAside(at) if has_case or not aside or is_automatic else None
        case Action.RESTORE:
            return PlayerRestored(at) if aside else None
        case Action.BAN:
            return PlayerBanned(at) if conduct.banned_at is None else None
        case Action.UNBAN:
            return None if conduct.banned_at is None else PlayerUnbanned(at)
        case Action.RENAME:
            return None if conduct.name_locked and not is_reported else NameReset(at, locked=True)
        case Action.RESET_NICKNAME:
            return NameReset(at, locked=False)
        case Action.UNLOCK_NAME:
            return NameUnlocked(at) if conduct.name_locked else None


def action_of(decision: CaseDecision) -> Action:
    if isinstance(decision, NameReset):
        return Action.RENAME if decision.locked else Action.RESET_NICKNAME
    return {
        CaseCleared: Action.CLEAR,
        CaseUpheld: Action.UPHOLD,
        PlayerSetAside: Action.SET_ASIDE,
        PlayerRestored: Action.RESTORE,
        PlayerBanned: Action.BAN,
        PlayerUnbanned: Action.UNBAN,
        NameUnlocked: Action.UNLOCK_NAME,
    }[type(decision)]


def undo(conduct: Conduct, number: int, at: int) -> DecisionUndone | Refusal | None:
    """Decisions are undone from the latest, since a later one may rest on an earlier one."""
    if number not in conduct.decisions:
        return None
    return DecisionUndone(at, number) if number == max(conduct.decisions) else Refusal.OVERRULED


def take_in(conduct: Conduct, new: EvidenceAdded, holds: Holds) -> list[Event]:
    """`holds` are given if the evidence is that of a held run. Nothing else acts by itself."""
    if conduct.is_unranked or conduct.given_back.get(new.source):
        return []
    if old := conduct.evidence.get(new.source):
        is_news = new.gravity >= old.gravity * _WORTH_RESTATING
    else:
        is_news = len(conduct.evidence) < _MOST_EVIDENCE
    recent = sum(end > new.at - HOLDS_COUNT_FOR for end in conduct.still_held(holds).values())
    set_aside = [PlayerSetAside(new.at, automatic=True)] if recent >= HOLDS_TO_SET_ASIDE else []
    return [new, *set_aside] if is_news else [*set_aside]


def ask_for_review(conduct: Conduct, holds: Holds, at: int) -> ReviewRequested | Refusal | None:
    times = list(conduct.still_held(holds).values())
    if conduct.set_aside:
        times.append(conduct.set_aside.at)
    if not times:
        return Refusal.NOTHING_TO_REVIEW
    return ReviewRequested(at) if conduct.review(max(times)) is Review.POSSIBLE else None
