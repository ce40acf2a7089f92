"""The five promises. Each yields a line for every breach that a history and the store show.

It counts by itself and calls none of the game's rules, whose mistakes it would otherwise share.
"""

from collections import Counter
from itertools import pairwise
from math import inf

from domain.events import (
    MatchScheduled,
    PlayerDisqualified,
    PlayerJoined,
    PlayerReinstated,
    PlayerRemoved,
    RoomRoundStarted,
    RoundClosed,
    RoundSettled,
    ScheduledMatchBegan,
    SettlementRevised,
    WordAccepted,
)
from tests.faults.history import TRY_AGAIN, Part

LATE_WORDS_KEPT_FOR = 60_000
STRIKES = ("disqualified", "removed", "cancelled")
CLOCK_TOLERANCE = 2_000
"""How far a process may be from the database's time. Clocks are skewed by twice this, or more."""


def an_accepted_word_counts_and_no_other(history, evidence):
    accepted = {each.submission for each in history.attempts if each.verdict == "accepted"}
    acknowledged = Counter((each.round_id, each.player_id, each.word) for each in accepted)
    on_disk, counted = Counter(), Counter()
    for round_id, record in evidence.rounds.items():
        for event in record.of_kind(WordAccepted):
            on_disk[round_id, event.player_id, event.key] += 1
            if event.at >= (record.events[0].ends_at or inf) or event.key not in record.solution:
                yield f"{round_id} should have refused {event}"
        for settled in record.of_kind(RoundSettled)[:1]:
            results = settled.results + settled.withheld
            counted.update((round_id, r.player_id, key) for r in results for key in r.keys)
    out = {(id_, each) for id_, record in evidence.rounds.items() for each in _forfeited(record)}
    standing = Counter({word: times for word, times in acknowledged.items() if word[:2] not in out})
    for place, held, due in (
        ("on disk", on_disk, acknowledged),
        ("in the count", counted, standing),
    ):
        yield from (f"{word} was accepted, and is not {place}" for word in due - held)
        yield from (f"{word} is {place}, and was not accepted" for word in held - due)
    yield from (f"{word} was accepted twice" for word, times in acknowledged.items() if times > 1)


def a_submission_is_one_event(history, evidence):
    stored = {}
    for round_id, record in evidence.rounds.items():
        for event in record.words:
            stored.setdefault((round_id, event.player_id, event.submission_id), []).append(event)
        if any(isinstance(event, PlayerJoined) for event in _after_the_close(record)):
            yield f"somebody joined {round_id} after its close"
    for sent, attempts in history.by_submission().items():
        events = stored.pop((sent.round_id, sent.player_id, sent.submission_id), [])
        expected = {None, "round_over", "not_a_player", *TRY_AGAIN}
        expected |= {"banned" for ban in history.bans if ban.player_id == sent.player_id}
        for error in {each.error for each in attempts} - expected:
            yield f"{sent} got the error {error}"
        if len(events) > 1:
            yield f"{sent} is stored {len(events)} times"
        elif events:
            yield from _answers_agree(attempts, *events)
        elif not _was_rightly_turned_away(attempts, evidence.rounds.get(sent.round_id)):
            yield f"{sent} is not stored"
    yield from (f"{name} is stored, and nobody sent it" for name in stored)


def a_round_is_closed_once_and_settled_once(_history, evidence):
    for round_id, record in evidence.rounds.items():
        ending = record.of_kind(RoundClosed, RoundSettled)
        if [type(event) for event in ending] != [RoundClosed, RoundSettled]:
            yield f"{round_id} ends with {[type(event).__name__ for event in ending]}"
            continue
        # A player who is alone may end their round, or start another.
        if not record.events[0].occasion.owner and ending[0].at < record.events[0].ends_at:
            yield f"{round_id} was closed before its deadline"
        if any(isinstance(event, WordAccepted) for event in _after_the_close(record)):
            yield f"{round_id} accepted a word after its close"
        latest = record.of_kind(RoundSettled, SettlementRevised)[-1]
        scores = {result.player_id: result.score for result in latest.results}
        if {row["player_id"]: row["score"] for row in record.told.results} != scores:
            yield f"the results of {round_id} are not its latest revision"
        replayed = {step["player_id"]: step["score"] for step in record.told.steps}
        if +Counter(replayed) != +Counter(scores):
            yield f"the replay of {round_id} does not end on its latest revision"


def results_come_from_events_alone(_history, evidence):
    for round_id, record in evidence.rounds.items():
        scores = _count(record)
        if +Counter({row["player_id"]: row["score"] for row in record.told.results}) != scores:
            yield f"the results of {round_id} are not the sum of its events"
        steps = [step for step in record.told.steps if step["verdict"] not in STRIKES]
        words = [(event.player_id, *_outcome(event)) for event in record.words]
        if [(step["player_id"], step["verdict"], step["points"]) for step in steps] != words:
            yield f"the replay of {round_id} is not its events"
        if record.retold != record.told:
            yield f"a new dictionary and scale changed {round_id}"


def losing_the_queue_loses_nothing(history, evidence):
    yield from (f"{grid} was never solved" for grid in evidence.unsolved)
    for outage in history.outages:
        verdicts = {attempt.verdict for attempt in history.within(outage)}
        if outage.part is Part.QUEUE and "accepted" not in verdicts:
            yield f"play stopped during {outage}"


def nothing_is_judged_without_the_database(history, _evidence):
    """Not one of the five: the first, seen at the moment it is most at risk."""
    first_attempts = {id(attempts[0]) for attempts in history.by_submission().values()}
    for outage in (each for each in history.outages if each.part is Part.DATABASE):
        attempts = history.within(outage)
        if not any(attempt.error in TRY_AGAIN for attempt in attempts):
            yield f"no player was told of {outage}"
        for attempt in attempts:
            if attempt.verdict and id(attempt) in first_attempts:
                yield f"{attempt.submission} got a verdict during {outage}"


def nobody_scores_once_put_out(history, evidence):
    """Not one of the five: a removal and a ban hold from their answer on."""
    for round_id, record in evidence.rounds.items():
        removed = set()
        for event in record.of_kind(PlayerJoined, PlayerRemoved, WordAccepted):
            if isinstance(event, PlayerRemoved):
                removed.add(event.player_id)
            elif isinstance(event, PlayerJoined):
                removed.discard(event.player_id)
            elif event.player_id in removed:
                yield f"{event.player_id} scored in {round_id} after their removal"
    for ban in history.bans:
        for attempt in history.within(ban):
            if attempt.verdict and attempt.submission.player_id == ban.player_id:
                yield f"{attempt.submission} got a verdict during {ban}"


def a_clubs_match_starts_once_and_has_its_rounds(_history, evidence):
    """Not one of the five. No fault lasts long enough to call a match off."""
    starts = [record.events[0].occasion for record in evidence.rounds.values()]
    for code, events in evidence.rooms.items():
        scheduled = [
            each for each in events if isinstance(each, MatchScheduled | ScheduledMatchBegan)
        ]
        if not scheduled:
            continue
        due, began = None, 0
        for event in scheduled:
            if isinstance(event, MatchScheduled):
                due = event.starts_at
                continue
            if event.due_at != due or event.at < due:
                yield f"{code} has {event}, while its match was due at {due}"
            due, began = None, began + 1
        if due:
            yield f"the match of {code} that was due at {due} never began"
        played = Counter(each.match for each in starts if each.room == code)
        if played != dict.fromkeys(range(1, began + 1), events[0].options.rounds):
            yield f"the {began} matches of {code} have these rounds: {dict(played)}"
        rounds = [each for each in events if isinstance(each, RoomRoundStarted)]
        yield from (f"{b} began during {a}" for a, b in pairwise(rounds) if b.at < a.ends_at)


def a_tournament_starts_once_and_adds_up(_history, evidence):
    """Not one of the five: its rounds come in a row, once each, and its totals are theirs."""
    in_the_arena = [r for r in evidence.rounds.values() if r.events[0].rules.mode == "arena"]
    in_the_arena.sort(key=lambda record: record.events[0].at)
    for tournament_id, standings in evidence.tournaments.items():
        own = [
            (position, part, record)
            for position, record in enumerate(in_the_arena)
            if (part := record.events[0].occasion.tournament)
            if part.tournament_id == tournament_id
        ]
        numbers, first = [(position, part.number) for position, part, _ in own], own[0][0]
        if numbers != [(first + n, n + 1) for n in range(min(len(own), own[0][1].rounds))]:
            yield f"the rounds of {tournament_id} are not in a row, once each: {numbers}"
        totals = sum((_count(record) for *_, record in own), Counter())
        if +Counter({row["player_id"]: row["total"] for row in standings}) != totals:
            yield f"the standings of {tournament_id} are not the sum of its rounds"


PROMISES = (
    an_accepted_word_counts_and_no_other,
    a_submission_is_one_event,
    a_round_is_closed_once_and_settled_once,
    results_come_from_events_alone,
    losing_the_queue_loses_nothing,
    nothing_is_judged_without_the_database,
    nobody_scores_once_put_out,
    a_clubs_match_starts_once_and_has_its_rounds,
    a_tournament_starts_once_and_adds_up,
)


def breaches(history, evidence):
    return [f"{each.__name__}: {line}" for each in PROMISES for line in each(history, evidence)]


def _answers_agree(attempts, event):
    sent, finals = attempts[0].submission, [each for each in attempts if each.is_final]
    told = {(each.verdict or each.error, each.answer.get("points")) for each in finals}
    if told != {_outcome(event)}:
        yield f"{sent} is stored as {_outcome(event)}, and was answered {told}"
        return
    earliest, latest = attempts[0].sent_at, min(each.answered_at for each in finals)
    if not earliest - CLOCK_TOLERANCE <= event.at <= latest + CLOCK_TOLERANCE:
        yield f"{sent} is dated {event.at}, and was received between {earliest} and {latest}"


def _was_rightly_turned_away(attempts, record):
    finals = [each for each in attempts if each.is_final]
    closes = record.of_kind(RoundClosed) if record else []
    errors, player_id = {each.error for each in finals}, attempts[0].submission.player_id
    if record and errors == {"not_a_player"}:
        removals = [each for each in record.of_kind(PlayerRemoved) if each.player_id == player_id]
        out_since = removals[0].at if removals else inf if player_id in record.players else 0
        in_a_room = record.events[0].occasion.room
        return in_a_room and all(a.answered_at + CLOCK_TOLERANCE >= out_since for a in finals)
    if not closes or errors != {"round_over"}:
        return False
    took_part = player_id in record.players
    door_shut_at = closes[0].at + (LATE_WORDS_KEPT_FOR if took_part else 0)
    return all(each.answered_at + CLOCK_TOLERANCE >= door_shut_at for each in finals)


def _count(record):
    """Each player's final score, for those who have one above zero."""
    start, scores = record.events[0], Counter()
    out = _forfeited(record) | _disqualified(record)
    words = [event for event in record.of_kind(WordAccepted) if event.player_id not in out]
    finders = Counter(event.key for event in words)
    for event in words:
        if not start.rules.classic or finders[event.key] == 1:
            scores[event.player_id] += start.scale[min(len(event.key), len(start.scale) - 1)]
    return scores


def _forfeited(record):
    """Those who were removed from the round and its count, and not let back in."""
    last = {event.player_id: event for event in record.of_kind(PlayerJoined, PlayerRemoved)}
    return {player_id for player_id, event in last.items() if getattr(event, "forfeits", False)}


def _disqualified(record):
    rulings = record.of_kind(PlayerDisqualified, PlayerReinstated)
    last = {(event.player_id, event.ground): event for event in rulings}
    return {event.player_id for event in last.values() if isinstance(event, PlayerDisqualified)}


def _after_the_close(record):
    kinds = [type(event) for event in record.events]
    return record.events[kinds.index(RoundClosed) :] if RoundClosed in kinds else []


def _outcome(event):
    return ("accepted", event.points) if isinstance(event, WordAccepted) else (event.verdict, 0)
