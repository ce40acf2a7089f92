"""Play a round again from its events, and tell where the record departs from the rules."""

from collections.abc import Iterable, Iterator
from itertools import zip_longest

from domain.events import (
    Event,
    Ground,
    HintGiven,
    PlayerDisqualified,
    PlayerJoined,
    PlayerRemoved,
    RoundClosed,
    RoundSettled,
    Ruling,
    RunHeld,
    Settlement,
    UnreadableEventError,
    WordAccepted,
    WordRejected,
)
from domain.modes import mode_of
from domain.round.decide import AskHint, Close, Command, Join, Remove, Submit, decide
from domain.round.hints import is_legal_hint
from domain.round.settlement import revise, settle
from domain.round.state import Round, State
from domain.words import MAX_TYPED, Verdict, fold

_STAND_INS = {Verdict.NOT_LETTERS: "?", Verdict.NOT_IN_GRID: "Z" * MAX_TYPED}
"""For refused text that was not kept: one that gets the same verdict on any grid."""


def verify_round(round_: Round, events: Iterable[Event]) -> Iterator[str]:
    """The differences, for a round just started and all of its later events."""
    for event in events:
        if difference := _difference(round_, event):
            yield f"event {round_.version + 1} ({type(event).__name__}) {difference}"
        try:
            round_.evolve(event)
        except UnreadableEventError:
            continue
        except KeyError:
            # It names a player who never joined, and nothing after it can be made sense of.
            return
        if isinstance(event, Ruling) and event.player_id not in round_.sheets:
            return


def _difference(round_: Round, event: Event) -> str | None:
    if isinstance(event, Settlement):
        return _miscount(round_, event)
    if isinstance(event, Ruling):
        return _misruling(round_, event)
    command = _command(event)
    if command is None:
        return "has no place here"
    expected = decide(round_, command)
    if isinstance(event, HintGiven) and isinstance(expected, list):
        return None if is_legal_hint(round_, event) else f"is {event!r}, which is no legal hint"
    return None if expected == [event] else f"is {event!r} where the rules give {expected!r}"


def _command(event: Event) -> Command | None:
    match event:
        case WordAccepted():
            typed = event.spelling or event.key
            return Submit(event.at, event.player_id, event.submission_id, typed, event.path)
        case WordRejected():
            # An illegal path is not kept, so any other stands in for it.
            lost = event.verdict is Verdict.NOT_IN_GRID and event.path is None
            path = (-1,) if lost else event.path
            word = event.typed or _STAND_INS.get(event.verdict, "")
            # What was kept is taken for a word: the dictionary of that day is not known.
            dictionary = {fold(event.typed)}
            return Submit(event.at, event.player_id, event.submission_id, word, path, dictionary)
        case PlayerJoined():
            return Join(event.at, event.player_id, invited=True)
        case PlayerRemoved():
            return Remove(event.at, event.player_id, event.forfeits)
        case HintGiven():
            return AskHint(event.at, event.player_id)
        case RoundClosed():
            return Close(event.at, event.interrupted)
        case _:
            return None


def _misruling(round_: Round, ruling: Ruling) -> str | None:
    """A hold's evidence is taken as it was: today's model may see the run otherwise."""
    ground = Ground.HELD if isinstance(ruling, RunHeld) else ruling.ground
    if ground.withholds and not mode_of(round_.start).competitive:
        return "withholds a result that is not public"
    is_out = isinstance(ruling, PlayerDisqualified)
    is_before_the_count = round_.state is State.CLOSED and ruling.player_id in round_.sheets
    if isinstance(ruling, RunHeld):
        return None if is_before_the_count else "has no place here"
    if is_before_the_count and is_out and ground is Ground.SET_ASIDE:
        return None
    expected = revise(round_, ruling.player_id, is_out, ruling.at, ground)
    return None if isinstance(expected, list) and ruling in expected else "changes nothing"


def _miscount(round_: Round, recorded: Settlement) -> str | None:
    if round_.state is not (State.CLOSED if isinstance(recorded, RoundSettled) else State.SETTLED):
        return f"settles a round that is {round_.state}"
    counted = settle(round_, recorded.at)
    if recorded.cancelled != counted.cancelled:
        return f"cancels {recorded.cancelled} where the words give {counted.cancelled}"
    if recorded.silent not in (None, counted.silent):
        return f"has {recorded.silent} silent where the words give {counted.silent}"
    if recorded.latecomers != counted.latecomers:
        return f"has {recorded.latecomers} late where the joins give {counted.latecomers}"
    if recorded.withheld != counted.withheld:
        return f"withholds {recorded.withheld} where the rulings give {counted.withheld}"
    for stored, expected in zip_longest(recorded.results, counted.results):
        if stored != expected:
            return f"has {stored!r} where the words give {expected!r}"
    return None
