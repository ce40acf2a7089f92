"""The arena's cycle: a round, a break, a round, for as long as somebody plays.

Its state is its latest event. Only a server whose players want a round asks what comes next, so an
empty or silent arena rests without anyone having to count heads across servers.
"""

from domain.events import ArenaPauseSet, ArenaRoundScheduled, ArenaRoundStarted, Event

STAYED_WITHIN = 2_000
"""Players seen this soon after a deadline were there for it, and get a break to read results."""
QUIET_MARGIN = 5_000
SILENT_ROUNDS = 2
"""After this many rounds with no word and no arrival, those who are still there get no more."""


def schedule(latest: Event | None, now: int, break_: int) -> ArenaRoundScheduled | None:
    """When the next round starts, if that is to be decided now."""
    match latest:
        case ArenaRoundScheduled() | ArenaPauseSet(paused=True):
            return None
        case ArenaPauseSet():
            return schedule(latest.during, now, break_)
        case ArenaRoundStarted() if now < latest.ends_at:
            return None
        case ArenaRoundStarted() if now < latest.ends_at + STAYED_WITHIN:
            return ArenaRoundScheduled(now, latest.ends_at + break_, latest.round_id)
        case _:
            return ArenaRoundScheduled(now, now, None)


def is_due(latest: Event | None, now: int) -> bool:
    return isinstance(latest, ArenaRoundScheduled) and now >= latest.starts_at


def is_resting(latest: Event | None, now: int) -> bool:
    """Its last round is over, and nobody has asked for another."""
    return isinstance(latest, ArenaRoundStarted) and now >= latest.ends_at


def is_paused(latest: Event | None) -> bool:
    return isinstance(latest, ArenaPauseSet) and latest.paused


def running(latest: Event | None, now: int) -> ArenaRoundStarted | None:
    started = latest.during if isinstance(latest, ArenaPauseSet) else latest
    return started if isinstance(started, ArenaRoundStarted) and now < started.ends_at else None


def is_quiet(latest: Event | None, now: int) -> bool:
    """No round is running, just over or about to start: pausing the process would delay no word."""
    if isinstance(latest, ArenaRoundScheduled):
        return latest.at + QUIET_MARGIN <= now <= latest.starts_at - QUIET_MARGIN
    return not running(latest, now - QUIET_MARGIN)


def pause(latest: Event | None, paused: bool, now: int) -> list[ArenaPauseSet]:
    return [] if paused == is_paused(latest) else [ArenaPauseSet(now, paused, running(latest, now))]
