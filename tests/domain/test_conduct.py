from hypothesis import given
from hypothesis import strategies as st

from domain.conduct import Action, Conduct, Review, ask_for_review, decide, take_in, undo
from domain.days import DAY
from domain.events import CaseCleared, EvidenceAdded, PlayerSetAside, ReviewRequested
from domain.refusals import Refusal
from domain.reports import ReportReason, weight


def evidence(source, at=100 * DAY, gravity=3.0):
    return EvidenceAdded(at, source, gravity, ())


def after(*steps, holds=None):
    """The events of these steps: each an event, or an action taken a moment after the last."""
    events = []
    for step in steps:
        at = events[-1].at + 1 if events else 0
        new = (
            decide(Conduct.of(events), step, holds or {}, (), at)
            if isinstance(step, Action)
            else step
        )
        events += [new] if new else []
    return events


def test_the_third_hold_in_thirty_days_sets_a_player_aside():
    third = evidence("c")
    holds = {"a": 71 * DAY, "b": 80 * DAY, "c": 100 * DAY}
    assert take_in(Conduct(), third, holds) == [third, PlayerSetAside(third.at, automatic=True)]
    assert take_in(Conduct(), third, holds | {"a": 69 * DAY}) == [third]
    assert take_in(Conduct.of([CaseCleared(0, ("a",))]), third, holds) == [third]


def test_a_case_takes_the_same_evidence_once_and_only_so_much_of_it():
    events = []
    for source in ["arena", "arena", *map(str, range(100))]:
        events += take_in(Conduct.of(events), evidence(source), {})
    assert [event.source for event in events] == ["arena", *map(str, range(11))]
    assert take_in(Conduct.of(events), graver := evidence("arena", gravity=4.0), {}) == [graver]


def test_clearing_lifts_what_the_holds_did_and_not_what_a_moderator_did():
    automatic = evidence("a"), PlayerSetAside(100 * DAY, automatic=True)
    assert not Conduct.of(after(*automatic, Action.CLEAR)).set_aside
    for decision in (Action.UPHOLD, Action.SET_ASIDE):
        assert Conduct.of(after(*automatic, decision, Action.CLEAR, holds={"a": 0})).set_aside


def test_clearing_a_later_case_leaves_the_holds_that_were_upheld():
    holds = {"old": DAY, "new": 200 * DAY}
    upheld = Conduct.of(after(evidence("old"), Action.UPHOLD))
    assert decide(upheld, Action.CLEAR, holds, [ReportReason.NAME], 0).round_ids == ("new",)
    assert decide(upheld, Action.CLEAR, holds, [], 0).round_ids == ("new", "old")


def test_a_hold_is_reviewed_once():
    holds, asked = {"a": DAY}, ReviewRequested(100 * DAY)
    assert ask_for_review(Conduct(), {}, 0) is Refusal.NOTHING_TO_REVIEW
    assert ask_for_review(Conduct(), holds, asked.at) == asked
    answered = Conduct.of(after(asked, Action.UPHOLD))
    assert (answered.review(DAY), ask_for_review(answered, holds, 0)) == (Review.ANSWERED, None)
    assert ask_for_review(answered, holds | {"b": 101 * DAY}, 102 * DAY)


@given(
    st.lists(st.sampled_from([*Action, evidence("a"), ReviewRequested(0)])), st.sampled_from(Action)
)
def test_undoing_a_decision_leaves_things_as_they_were(steps, action):
    before, events = (after(*steps, *more, holds={"a": 0}) for more in ([], [action]))
    if events != before:
        undone = Conduct.of([*events, undo(Conduct.of(events), len(events), 0)])
        undone.given_back = {each: True for each, is_back in undone.given_back.items() if is_back}
        assert undone == Conduct.of(before)


def test_only_the_latest_decision_can_be_undone():
    assert undo(Conduct.of(after(Action.SET_ASIDE, Action.BAN)), 1, 0) is Refusal.OVERRULED


def test_a_report_weighs_by_what_came_of_its_authors_earlier_ones():
    assert [weight(0, 0), weight(1, 0), weight(50, 0), weight(0, 1), weight(0, 50)] == [
        1,
        2,
        4,
        0.5,
        0.25,
    ]


def test_clearing_twice_gives_back_no_more_than_clearing_once():
    holds = {"old": DAY, "new": 200 * DAY}
    cases = evidence("old"), Action.UPHOLD, evidence("new", 200 * DAY)
    once = after(*cases, Action.CLEAR, holds=holds)
    assert after(*cases, Action.CLEAR, Action.CLEAR, holds=holds) == once


def test_a_review_does_not_reopen_the_holds_that_an_earlier_one_upheld():
    holds = {"reviewed": DAY, "upheld": 150 * DAY, "new": 200 * DAY}
    first = ReviewRequested(100 * DAY), Action.UPHOLD
    second = evidence("upheld", 150 * DAY), Action.UPHOLD, ReviewRequested(200 * DAY)
    assert after(*first, *second, Action.CLEAR, holds=holds)[-1].round_ids == ("new", "upheld")
