import pytest
from hypothesis import given
from hypothesis import strategies as st

from domain.scoring import points
from domain.words import Verdict, flaw, fold


@pytest.mark.parametrize(
    ("text", "key"),
    [
        ("ete", "ETE"),
        ("ÉTÉ", "ETE"),
        ("e\u0301te\u0301", "ETE"),
        ("Porte ", "PORTE"),
        ("\u00a0garçon\n", "GARCON"),
        ("cœur", "COEUR"),
        ("CÆCUM", "CAECUM"),
    ],
)
def test_a_key_is_trimmed_unaccented_and_in_capitals(text, key):
    assert fold(text) == key


@given(st.text(st.characters(max_codepoint=0x24F) | st.sampled_from("\u0301\u0327")))
def test_a_key_is_its_own_key(text):
    assert fold(fold(text)) == fold(text)


@pytest.mark.parametrize("text", ["l’eau", "porte-clé", "a1", "a b", "xvᵉ", "кот", "a\0b", "-"])
def test_anything_but_letters_is_refused_before_length_is_looked_at(text):
    assert flaw(fold(text)) is Verdict.NOT_LETTERS


@pytest.mark.parametrize(
    ("text", "verdict"), [("", "too_short"), ("né", "too_short"), ("œu", None)]
)
def test_length_is_that_of_the_key(text, verdict):
    assert flaw(fold(text)) == verdict


def test_points_follow_the_classic_scale():
    assert [points("A" * length) for length in (3, 4, 5, 6, 7, 8, 25)] == [1, 1, 2, 3, 5, 11, 11]
