from infra.runtime.fair_line import FairLine

SCHOOL, HOME = "203.0.113.1", "203.0.113.2"


def served(line):
    return [line.pop() for _ in range(len(line))]


def test_a_crowd_is_served_in_the_order_in_which_it_came():
    line = FairLine()
    for number in range(3_000):
        line.join(number, (SCHOOL, f"pupil {number}"), now=number / 3_000)
    assert served(line) == list(range(3_000))


def test_whoever_loops_stands_behind_their_classmates_and_they_behind_other_addresses():
    line = FairLine()
    line.charge((SCHOOL, "looper"), seconds=5, now=0)
    for visitor in [(SCHOOL, "looper"), (SCHOOL, "classmate"), (HOME, "stranger")]:
        line.join(visitor[1], visitor, now=0)
    assert served(line) == ["stranger", "classmate", "looper"]


def test_a_thousand_requests_at_once_do_not_hold_up_the_next_visitor_even_with_made_up_tokens():
    line = FairLine()
    for number in range(1_000):
        line.join("flood", (SCHOOL, str(number)), now=0)
    line.join("stranger", (HOME, ""), now=0.01)
    assert served(line).index("stranger") < 10


def test_nobody_waits_for_ever_and_a_setback_wears_off():
    line = FairLine()
    line.charge((SCHOOL, "looper"), seconds=3_600, now=0)
    line.join("old", (SCHOOL, "looper"), now=0)
    line.join("new", (SCHOOL, "looper"), now=5)
    line.forget_idle(now=5)
    line.join("stranger", (HOME, ""), now=5.001)
    assert served(line) == ["old", "new", "stranger"]
