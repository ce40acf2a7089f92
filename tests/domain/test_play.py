import pytest

from domain.events import PlayerJoined, RoomLockSet, RoundClosed, UnreadableEventError, WordAccepted
from domain.refusals import Refusal
from domain.round.decide import Join, decide, judge
from tests.domain.given import ANA, BOB, DEADLINE, closes, given, joined, says, started


@pytest.mark.parametrize(
    ("submission", "verdict"),
    [
        (says(ANA, "l-", at=DEADLINE), "late"),
        (says(ANA, "l-"), "not_letters"),
        (says(ANA, "zz"), "too_short"),
        (says(ANA, "zzz"), "not_in_grid"),
        (says(ANA, "lune", path=(0, 1, 2)), "not_in_grid"),
        (says(ANA, "lune", path=(0, 1, 10, 3)), "not_in_grid"),
        (says(ANA, "lune", path=()), "not_in_grid"),
        (says(ANA, "luf"), "not_a_word"),
        (says(ANA, "LUNE "), "duplicate"),
        (says(BOB, "lune"), "accepted"),
        (says(ANA, "franc", at=DEADLINE - 1), "accepted"),
    ],
)
def test_a_submission_gets_the_first_verdict_that_applies(submission, verdict):
    assert judge(given(started(), says(ANA, "lune")), submission) == verdict


def test_spellings_of_one_key_are_one_word():
    spellings = ["ete", "ÉTÉ", "été", "e\u0301te\u0301"]
    sheet = given(started(), *(says(ANA, text) for text in spellings)).sheets[ANA]
    assert (sheet.score, list(sheet.found), len(sheet.answers)) == (1, ["ETE"], 4)


def test_a_word_counts_once_even_by_two_paths():
    round_ = given(started(), says(ANA, "ete", path=(8, 9, 12)))
    assert judge(round_, says(ANA, "ete", path=(12, 9, 8))) == "duplicate"


def test_a_typed_word_gets_its_path_from_the_solution_and_its_sender_joins_the_arena():
    assert decide(given(started()), says(ANA, "franc", submission_id="s")) == [
        PlayerJoined(1, ANA),
        WordAccepted(1, ANA, "s", "FRANC", (4, 5, 6, 2, 7), 2),
    ]


def test_points_come_from_the_scale_that_the_round_started_with():
    assert given(started(scale=(0, 0, 0, 7)), says(ANA, "franc")).sheets[ANA].score == 7


def test_a_word_received_in_time_but_stored_after_the_close_is_late():
    assert judge(given(started(), joined(ANA), closes()), says(ANA, "lune", at=5)) == "late"


def test_late_words_are_kept_for_a_minute_after_the_close():
    round_ = given(started(), joined(ANA), closes())
    [kept] = decide(round_, says(ANA, "lune", at=DEADLINE + 60_000))
    assert kept.verdict == "late"
    assert decide(round_, says(ANA, "lune", at=DEADLINE + 60_001)) is Refusal.ROUND_OVER


def test_a_submission_sent_again_leaves_no_event_at_any_time():
    round_ = given(started(), says(ANA, "lune", submission_id="s"), closes())
    assert decide(round_, says(ANA, "franc", submission_id="s", at=10**9)) == []


def test_nobody_joins_a_closed_round():
    round_ = given(started(), closes())
    assert decide(round_, Join(DEADLINE, ANA)) is Refusal.ROUND_OVER
    assert decide(round_, says(ANA, "lune")) is Refusal.ROUND_OVER


def test_only_the_arena_is_open_to_all():
    round_ = given(started("room"), joined(ANA))
    assert decide(round_, says(BOB, "lune")) is Refusal.NOT_A_PLAYER
    assert decide(round_, Join(0, BOB)) is Refusal.NOT_A_PLAYER


@pytest.mark.parametrize(("duration", "limit"), [(DEADLINE, 1_000), (None, 20_000)])
def test_a_player_has_a_limited_number_of_submissions(duration, limit):
    round_ = given(started(duration=duration), *(says(ANA, "zz") for _ in range(limit + 1)))
    assert len(round_.sheets[ANA].answers) == limit
    assert decide(round_, says(ANA, "lune")) is Refusal.TOO_MANY_WORDS


def test_a_round_closes_once():
    assert decide(given(started()), closes()) == [RoundClosed(DEADLINE)]
    assert decide(given(started(), closes()), closes()) == []


def test_an_event_that_a_round_does_not_know_is_an_error():
    with pytest.raises(UnreadableEventError, match="nothing handles a RoomLockSet"):
        given(started(), RoomLockSet(0, True))
