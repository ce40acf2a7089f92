"""Values that have broken servers before."""

from hypothesis import strategies as st

# PostgreSQL stores no NUL, UTF-8 has no lone surrogate, and some letters grow when folded.
_AWKWARD = "\0\ud800\udfff\u202e\u0301\ufdfaßœ٣²%'\\\n 😀"
WORST = ["\0", "ABC\0EF", "\ud800", 2**63, 10**400, float("inf")]

texts = st.one_of(
    st.sampled_from(["", "\0", "a\0b", "\ud800", "x" * 65, "ß" * 64, "0000-00-00", "9999-12-31"]),
    st.text(st.sampled_from(_AWKWARD + "aE1"), max_size=14),
    st.text(max_size=70),
)
integers = st.sampled_from([-1, 2**31, 2**63, -(2**63) - 1, 10**400]) | st.integers()
values = st.recursive(
    texts | integers | st.floats() | st.booleans() | st.none(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(texts, inner, max_size=3),
    max_leaves=4,
)
