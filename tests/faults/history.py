"""What was seen from outside, in epoch milliseconds on this machine's clock: the database's."""

import time
from dataclasses import dataclass, field
from enum import Enum, auto

TRY_AGAIN = ("busy", "unavailable")


def now():
    return round(time.time() * 1000)


@dataclass(frozen=True)
class Submission:
    round_id: str
    player_id: str
    submission_id: str
    word: str


@dataclass
class Attempt:
    """One sending of a submission. An answer that was lost stays None."""

    submission: Submission
    sent_at: int
    answered_at: int | None = None
    answer: dict | None = None

    @property
    def verdict(self):
        return (self.answer or {}).get("verdict")

    @property
    def error(self):
        return (self.answer or {}).get("error", {}).get("code")

    @property
    def is_final(self):
        """Bans are short here, so a banned player sends the word again too."""
        return self.answer is not None and self.error not in (*TRY_AGAIN, "banned")


class Part(Enum):
    DATABASE = auto()
    QUEUE = auto()
    """Redis, or the workers behind it."""


@dataclass(frozen=True)
class Outage:
    """A span through the whole of which a part was certainly away."""

    part: Part
    began: int
    ended: int


@dataclass(frozen=True)
class Ban:
    """From the operator's answer until the operator asks to lift it."""

    player_id: str
    began: int
    ended: int


@dataclass
class History:
    attempts: list[Attempt] = field(default_factory=list)
    outages: list[Outage] = field(default_factory=list)
    bans: list[Ban] = field(default_factory=list)

    def by_submission(self):
        """The attempts at each, in the order they were sent."""
        attempts = {}
        for attempt in list(self.attempts):
            attempts.setdefault(attempt.submission, []).append(attempt)
        return attempts

    def since(self, instant):
        return [attempt for attempt in list(self.attempts) if attempt.sent_at > instant]

    def within(self, span):
        """Attempts that were both sent and answered during an outage or a ban."""
        answered = (attempt for attempt in self.since(span.began) if attempt.answer)
        return [attempt for attempt in answered if attempt.answered_at <= span.ended]
