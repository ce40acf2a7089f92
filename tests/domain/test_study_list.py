from domain.study_list import PastRound, keeps_missing
from lexicon.dictionary import french


def missing(*latest_first):
    rounds = (PastRound(found.split(), offer.split()) for found, offer in latest_first)
    return keeps_missing(rounds, lambda key: french()[key].lemmas)


def test_a_word_is_listed_once_it_was_missed_twice():
    assert missing(("", "LUNE RAT"), ("", "LUNE MER")) == [("LUNE", 2)]


def test_until_then_what_was_missed_once_will_do():
    assert missing(("RAT", "LUNE RAT")) == [("LUNE", 1)]


def test_finding_a_word_wipes_out_its_earlier_misses_only():
    rounds = [("", "LUNE"), ("", "LUNE"), ("LUNE MER", ""), ("", "LUNE MER"), ("", "LUNE MER")]
    assert missing(*rounds) == [("LUNE", 2)]


def test_a_long_word_comes_before_a_short_one_that_is_missed_a_little_more():
    assert missing(("", "RAT ORTIE"), ("", "RAT ORTIE"), ("", "RAT")) == [("ORTIE", 2), ("RAT", 3)]


def test_a_word_is_listed_once_and_revised_with_its_forms():
    missed_twice = [("", "NEE NES RAT")] * 2
    assert missing(*missed_twice) == [("NEE", 2), ("RAT", 2)]
    assert missing(("NEE", ""), *missed_twice) == [("RAT", 2)]
