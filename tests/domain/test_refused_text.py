from dataclasses import replace

import pytest

from domain.events import WordRejected
from domain.round.replay import Replay
from domain.round.verify import verify_round
from domain.words import Verdict
from tests.domain.given import ANA, DEADLINE, given, history, joined, says, started

ADDRESS = "ana@example.org"


def differences(event):
    return list(verify_round(given(started(), joined(ANA)), [event]))


@pytest.mark.parametrize(
    ("submission", "verdict", "kept"),
    [
        (says(ANA, ADDRESS), "not_letters", ""),
        (says(ANA, ADDRESS, path=(0, 1, 2)), "not_letters", ""),
        (says(ANA, ADDRESS, at=DEADLINE), "late", ""),
        (says(ANA, "AnaDupont"), "not_in_grid", ""),
        (says(ANA, "AnaDupont", path=(0, 1, 2)), "not_in_grid", ""),
        (says(ANA, "jb"), "too_short", ""),
        (says(ANA, "lu"), "too_short", "lu"),
        (says(ANA, "Maison"), "not_in_grid", "Maison"),
        (says(ANA, "lune", path=(0, 1)), "not_in_grid", "lune"),
        (says(ANA, "luf"), "not_a_word", "luf"),
        (says(ANA, "été", at=DEADLINE), "late", "été"),
    ],
)
def test_refused_text_is_kept_only_if_it_is_a_word_or_a_path(submission, verdict, kept):
    start, *later = history(started(), joined(ANA), submission)
    assert (later[-1].verdict, later[-1].typed) == (verdict, kept)
    assert differences(later[-1]) == []
    [step] = Replay(start, later).steps
    assert (step.verdict, step.key is None) == (verdict, not kept)


def test_the_free_text_of_an_earlier_release_is_still_verified():
    old = WordRejected(1, ANA, "1", ADDRESS, None, Verdict.NOT_LETTERS)
    assert differences(old) == []
    assert differences(replace(old, verdict=Verdict.NOT_IN_GRID))


@pytest.mark.parametrize("verdict", [Verdict.LATE, Verdict.NOT_A_WORD, Verdict.DUPLICATE])
def test_a_verdict_that_text_which_was_not_kept_cannot_have_had_is_a_difference(verdict):
    assert differences(WordRejected(1, ANA, "1", "", None, verdict))
