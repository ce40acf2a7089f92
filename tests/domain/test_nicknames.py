from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from domain.nicknames import nickname_flaw, propose, tidy


def flaw(text):
    return nickname_flaw(tidy(text), {"VILAIN"}.__contains__)


@pytest.mark.parametrize(
    "text", ["Léa", "<b>x</b>", "=1+1", "李", "👩\u200d🚀", "e\u0301" * 24, "Vilaine", " a\tb "]
)
def test_most_anything_is_a_nickname(text):
    assert flaw(text) is None


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("  ", "empty"),
        ("\u200d\u0301", "empty"),
        *((blank, "empty") for blank in "\u3164\u2800\uffa0\u115f"),
        *((text, "reserved") for text in ["Joueur anonyme", "joueur_anonymé", "J0ueur anonyme"]),
        ("x" * 25, "too_long"),
        ("a\0", "unprintable"),
        ("a\u202eb", "unprintable"),
        *(
            (text, "slur")
            for text in [
                "Vilain",
                "le vilain 75",
                "GrosVilain",
                "v.i.l.a.i.n",
                "v1l4in",
                "Vilain B.",
                "vil ain",
            ]
        ),
    ],
)
def test_a_bad_nickname_is_told_why(text, expected):
    assert flaw(text) == expected


@given(st.integers().map(Random))
def test_a_proposed_nickname_is_acceptable(rng):
    assert flaw(propose(rng)) is None


@pytest.mark.parametrize("text", ["Vilai N.", "Vilai N", "vilai n.", "VILAI N.", "Vilai.N"])
def test_an_initial_is_not_read_as_the_end_of_the_name(text):
    assert flaw(text) is None


def test_a_letter_that_draws_nothing_makes_no_other_nickname():
    assert tidy("Léa\u3164") == "Léa"
