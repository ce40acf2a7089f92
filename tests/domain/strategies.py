"""Any round that players could produce."""

from hypothesis import strategies as st

from tests.domain.given import ANA, BOB, DEADLINE, EVE, SPELLINGS, closes, says, started

submissions = st.builds(
    says,
    st.sampled_from([ANA, BOB, EVE]),
    st.one_of(
        st.sampled_from(SPELLINGS), st.sampled_from(SPELLINGS), st.text("lunefrat-", max_size=5)
    ),
    at=st.integers(0, DEADLINE + 5_000),
    path=st.one_of(st.none(), st.none(), st.lists(st.integers(-1, 16), max_size=4).map(tuple)),
    submission_id=st.none() | st.sampled_from("abc"),
)


@st.composite
def closed_rounds(draw):
    """A start and the steps that follow it, as `given` and `history` take them."""
    before = sorted(draw(st.lists(submissions, max_size=40)), key=lambda each: each.at)
    after = draw(st.lists(submissions, max_size=3))
    return started(classic=draw(st.booleans())), *before, closes(), *after
