"""The checker can fail: a sound run is spoilt in one way at a time."""

from copy import deepcopy
from dataclasses import replace

import pytest

from domain.events import (
    MatchScheduled,
    PlayerDisqualified,
    PlayerJoined,
    PlayerRemoved,
    Result,
    RoomOpened,
    RoomRoundStarted,
    RoundClosed,
    RoundSettled,
    RoundStarted,
    ScheduledMatchBegan,
    SettlementRevised,
    WordAccepted,
    WordRejected,
)
from domain.grid import Grid
from domain.occasions import InArena, InRoom, TournamentRound
from domain.rules import RoomOptions
from domain.scoring import SCALE
from domain.words import Verdict
from tests.faults import checker
from tests.faults.evidence import Account, Evidence, Record
from tests.faults.history import Attempt, Ban, History, Outage, Part, Submission
from tests.support.store import ARENA_RULES

STARTED = RoundStarted(0, ARENA_RULES, "grid", Grid.parse("SENT/RTIA/EARS/PISE"), SCALE, InArena())
JOINED = PlayerJoined(500, "ana")
FOUND = WordAccepted(10_010, "ana", "1", "SENT", (0, 1, 2, 3), 1)
REFUSED = WordRejected(20_010, "ana", "2", "ZZZ", None, Verdict.NOT_IN_GRID)
CLOSED = RoundClosed(90_600)
SETTLED = RoundSettled(91_000, (Result("ana", 1, 1, ("SENT",)),), (), ())
SCHEDULED, BEGAN = MatchScheduled(0, 50, weekly=False), ScheduledMatchBegan(60, 50, pause=0)
ROOM_ROUND = RoomRoundStarted(60, "round", 90_060)

ACCEPTED = {"ok": True, "verdict": "accepted", "points": 1}
NOT_IN_GRID = {"ok": True, "verdict": "not_in_grid", "points": 0}


def error(code):
    return {"ok": False, "error": {"code": code}}


class Run:
    """Ana's first word is answered at the second try. Her second waits out the database."""

    def __init__(self):
        self.history = History(
            outages=[Outage(Part.QUEUE, 9_000, 13_000), Outage(Part.DATABASE, 19_000, 20_500)]
        )
        self.send("1", "SENT", 10_000, None)
        self.send("1", "SENT", 12_000, ACCEPTED)
        self.send("2", "ZZZ", 20_000, error("unavailable"))
        self.send("2", "ZZZ", 21_000, NOT_IN_GRID)
        self.send("3", "TES", 200_000, error("round_over"))
        self.events = [STARTED, JOINED, FOUND, REFUSED, CLOSED, SETTLED]
        steps = [{"player_id": "ana", "score": 1} | each for each in (ACCEPTED, NOT_IN_GRID)]
        self.told = Account([{"player_id": "ana", "score": 1}], steps)
        self.retold = deepcopy(self.told)
        self.unsolved = []
        self.club = [RoomOpened(0, "ana", RoomOptions(rounds=2))]
        self.tournaments = {}

    def send(self, submission_id, word, at, answer):
        submission = Submission("round", "ana", submission_id, word)
        self.history.attempts.append(Attempt(submission, at, answer and at + 50, answer))

    def swap(self, event, *others):
        place = self.events.index(event)
        self.events[place : place + 1] = others

    def evidence(self):
        record = Record(self.events, {"SENT", "TES"}, self.told, self.retold)
        return Evidence(
            {"round": record},
            self.unsolved,
            rooms={"CLUB": self.club},
            tournaments=self.tournaments,
        )


def counted(*keys):
    return replace(SETTLED, results=(Result("ana", 1, len(keys), keys),))


def struck_off(run):
    run.events += [PlayerDisqualified(95_000, "ana"), SettlementRevised(95_000, (), (), ())]


def in_a_room(run, classic=False):
    rules = replace(ARENA_RULES, mode="room", classic=classic)
    run.swap(STARTED, replace(STARTED, rules=rules, occasion=InRoom("ACDEFG")))


def removed(run):
    """Ana is removed after her two words, and her next is turned away."""
    in_a_room(run)
    run.swap(CLOSED, PlayerRemoved(30_000, "ana", forfeits=True), CLOSED)
    run.send("4", "TES", 40_000, error("not_a_player"))


def turned_away_too_early(run):
    removed(run)
    run.send("5", "TES", 25_000, error("not_a_player"))


def shared_under_the_classic_rule(run):
    in_a_room(run, classic=True)
    run.swap(FOUND, FOUND, PlayerJoined(11_000, "bob"), replace(FOUND, player_id="bob"))


def in_a_tournament(run, number, total):
    part = TournamentRound("tonight", "Tournoi du soir", number, 5)
    run.swap(STARTED, replace(STARTED, occasion=InArena(tournament=part)))
    run.tournaments["tonight"] = [{"player_id": "ana", "total": total}]


SPOILT = {
    checker.a_tournament_starts_once_and_adds_up: [
        ("not in a row", lambda run: in_a_tournament(run, number=2, total=1)),
        ("not the sum", lambda run: in_a_tournament(run, number=1, total=2)),
    ],
    checker.an_accepted_word_counts_and_no_other: [
        ("is not on disk", lambda run: run.swap(FOUND)),
        ("is not in the count", lambda run: run.swap(SETTLED, counted())),
        ("is in the count, and was not", lambda run: run.swap(SETTLED, counted("SENT", "ZZZ"))),
        ("is on disk, and was not", lambda run: run.swap(REFUSED, replace(FOUND, key="TES"))),
        ("is in the count, and was not", removed),
        ("accepted twice", lambda run: run.send("4", "SENT", 30_000, ACCEPTED)),
        ("should have refused", lambda run: run.swap(FOUND, replace(FOUND, at=90_000))),
        ("should have refused", lambda run: run.swap(FOUND, replace(FOUND, key="ZZZ"))),
    ],
    checker.a_submission_is_one_event: [
        ("stored 2 times", lambda run: run.swap(REFUSED, REFUSED, REFUSED)),
        ("is not stored", lambda run: run.swap(REFUSED)),
        ("is not stored", lambda run: run.send("4", "TES", 100_000, error("round_over"))),
        ("was answered", lambda run: run.send("1", "SENT", 30_000, NOT_IN_GRID)),
        ("was answered", lambda run: run.send("1", "SENT", 200_000, error("round_over"))),
        ("the error internal", lambda run: run.send("1", "SENT", 30_000, error("internal"))),
        ("the error banned", lambda run: run.send("1", "SENT", 30_000, error("banned"))),
        ("is not stored", lambda run: run.send("4", "TES", 30_000, error("not_a_player"))),
        ("is not stored", turned_away_too_early),
        ("nobody sent it", lambda run: run.events.append(replace(REFUSED, submission_id="9"))),
        ("after its close", lambda run: run.events.append(PlayerJoined(92_000, "bob"))),
        ("is dated", lambda run: run.swap(FOUND, replace(FOUND, at=FOUND.at - 4_000))),
    ],
    checker.a_round_is_closed_once_and_settled_once: [
        ("ends with", lambda run: run.swap(CLOSED)),
        ("ends with", lambda run: run.swap(CLOSED, CLOSED, CLOSED)),
        ("ends with", lambda run: run.swap(SETTLED)),
        ("ends with", lambda run: run.swap(SETTLED, SETTLED, SETTLED)),
        ("before its deadline", lambda run: run.swap(CLOSED, RoundClosed(86_000))),
        ("a word after its close", lambda run: run.events.append(FOUND)),
        ("are not its latest revision", struck_off),
        ("does not end on its latest revision", struck_off),
    ],
    checker.results_come_from_events_alone: [
        ("not the sum of its events", lambda run: run.told.results[0].update(score=400)),
        ("not the sum of its events", removed),
        ("not the sum of its events", shared_under_the_classic_rule),
        ("is not its events", lambda run: run.told.steps.pop()),
        ("a new dictionary and scale", lambda run: run.retold.steps[0].update(points=400)),
    ],
    checker.losing_the_queue_loses_nothing: [
        ("never solved", lambda run: run.unsolved.append("grid")),
        ("play stopped", lambda run: run.history.outages.append(Outage(Part.QUEUE, 0, 9_000))),
    ],
    checker.nothing_is_judged_without_the_database: [
        ("got a verdict", lambda run: run.send("4", "TES", 20_100, ACCEPTED)),
        ("no player was told", lambda run: run.history.attempts.pop(2)),
    ],
    checker.nobody_scores_once_put_out: [
        ("their removal", lambda run: run.swap(FOUND, PlayerRemoved(600, "ana", True), FOUND)),
        ("a verdict during", lambda run: run.history.bans.append(Ban("ana", 11_000, 13_000))),
    ],
    checker.a_clubs_match_starts_once_and_has_its_rounds: [
        ("never began", lambda run: run.club.append(SCHEDULED)),
        ("was due at None", lambda run: run.club.extend([SCHEDULED, BEGAN, BEGAN])),
        ("was due at 50", lambda run: run.club.extend([SCHEDULED, replace(BEGAN, at=49)])),
        ("have these rounds", lambda run: run.club.extend([SCHEDULED, BEGAN])),
        ("began during", lambda run: run.club.extend([SCHEDULED, BEGAN, ROOM_ROUND, ROOM_ROUND])),
    ],
}


def test_a_sound_run_breaks_no_promise():
    run = Run()
    assert checker.breaches(run.history, run.evidence()) == []


def test_a_guest_who_drops_out_of_the_count_and_a_refusal_during_a_ban_break_none():
    removed(run := Run())
    run.swap(SETTLED, replace(SETTLED, results=()))
    run.told.results.clear()
    run.told.steps.append({"player_id": "ana", "score": 0, "verdict": "disqualified"})
    run.retold = deepcopy(run.told)
    run.history.bans.append(Ban("ana", 14_000, 16_000))
    run.send("1", "SENT", 15_000, error("banned"))
    assert checker.breaches(run.history, run.evidence()) == []


@pytest.mark.parametrize(
    ("promise", "breach", "spoil"),
    [(promise, *case) for promise in checker.PROMISES for case in SPOILT[promise]],
)
def test_a_broken_promise_is_named(promise, breach, spoil):
    spoil(run := Run())
    found = checker.breaches(run.history, run.evidence())
    assert any(line.startswith(promise.__name__) and breach in line for line in found), found
