from dataclasses import replace

from domain.events import HintGiven
from domain.occasions import Practice
from domain.refusals import Refusal
from domain.round.decide import AskHint, decide
from domain.round.verify import verify_round
from tests.domain.given import ANA, SOLUTION, closes, given, joined, says, started

ASK = AskHint(1, ANA)


def training(*steps):
    return given(started("training", duration=None), joined(ANA), *steps)


def following(round_):
    return [(hint.key, hint.stage) for hint in decide(round_, ASK)]


def test_hints_go_through_three_stages_and_then_to_another_word():
    told = [following(training(*[ASK] * asked))[0] for asked in range(4)]
    assert told == [("FRANCS", 1), ("FRANCS", 2), ("FRANCS", 3), ("TANCES", 1)]


def test_a_found_word_is_hinted_at_no_more():
    assert following(training(ASK, says(ANA, "francs"))) == [("TANCES", 1)]


def test_common_words_come_first_and_crude_ones_never():
    round_ = training()
    round_.solution = {
        "FRANCS": replace(SOLUTION["FRANCS"], crude=True),
        "TANCES": replace(SOLUTION["TANCES"], common=False),
        "RAT": SOLUTION["RAT"],
    }
    assert following(round_) == [("RAT", 1)]
    round_.solution = {"FRANCS": round_.solution["FRANCS"]}
    assert following(round_) == []


def test_the_words_that_a_grid_was_built_around_come_first():
    round_ = training()
    round_.start = replace(round_.start, occasion=Practice(ANA, ("RAT",)))
    assert following(round_) == [("RAT", 1)]


def test_a_player_may_go_back_and_forth_between_those_words_and_no_others():
    def told(*keys):
        start = started("training", duration=None, occasion=Practice(ANA, ("FRANCS", "RAT")))
        round_, hints = given(start, joined(ANA)), []
        for key in keys:
            for hint in decide(round_, AskHint(1, ANA, key)):
                round_.evolve(hint)
                hints.append(hint)
        assert list(verify_round(given(start, joined(ANA)), hints)) == []
        return [f"{hint.key} {hint.stage}" for hint in hints]

    assert told("RAT", "FRANCS", "RAT", "RAT", "RAT") == ["RAT 1", "FRANCS 1", "RAT 2", "RAT 3"]
    assert told("RAT", "TANCES", "ZEBRE") == ["RAT 1", "RAT 2", "RAT 3"]


def test_hints_are_for_a_running_training_round():
    assert decide(given(started(), joined(ANA)), ASK) is Refusal.NO_HINTS
    assert decide(training(closes()), ASK) is Refusal.ROUND_OVER


def test_the_audit_accepts_any_hint_that_other_labels_could_have_given():
    def differences(*hints):
        given_hints = [HintGiven(1, ANA, *hint) for hint in hints]
        return list(verify_round(training(says(ANA, "francs")), given_hints))

    assert differences(("RAT", 1), ("RAT", 2), ("RAT", 3), ("TANCES", 1)) == []
    assert differences(("FRANCS", 1)), "a word that was found"
    assert differences(("ZEBRE", 1)), "a word of another grid"
    assert differences(("RAT", 2)), "a skipped stage"
    assert differences(("RAT", 1), ("TANCES", 1)), "an unfinished hint"
    assert differences(("RAT", 1), ("RAT", 2), ("RAT", 3), ("RAT", 1)), "a word told twice"
