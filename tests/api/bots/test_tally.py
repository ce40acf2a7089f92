from api.bots.arena import Round
from api.bots.tally import Tally, in_words

ACCEPTED = {"ok": True, "verdict": "accepted"}
BUSY = {"ok": False, "error": {"code": "busy"}}


def test_percentiles_are_delays_that_were_really_seen():
    tally = Tally()
    for milliseconds in range(200, 0, -1):
        tally.record_answer(ACCEPTED, milliseconds / 1000)
    assert tally.report()["latency_ms"] == {"p50": 100, "p90": 180, "p99": 198, "max": 200}


def test_a_quick_error_does_not_improve_the_percentiles():
    tally = Tally(sent=3)
    tally.record_answer(BUSY, 0.001)
    report = tally.report()
    assert (report["latency_ms"], report["errors"], report["unanswered"]) == (None, {"busy": 1}, 2)


def test_a_word_is_missing_unless_the_results_give_it_to_the_player_who_found_it():
    accepted = {"ana": {"LUNE", "FRANC"}, "bob": {"CLE"}}
    round_ = Round("round", starts_at=0, deadline=0, vocabulary=None, accepted=accepted)
    assert round_.check({"ana": {"LUNE", "CLE"}}) == (1, 2)


def test_the_report_vouches_only_for_the_words_that_were_checked():
    tally = Tally()
    tally.verdicts["accepted"] = 2
    tally.counted = 1
    assert tally.report()["all_counted"] is None
    tally.missing = 1
    assert tally.report()["all_counted"] is False
    assert "1 missing" in in_words(tally.report())
