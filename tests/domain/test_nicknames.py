import unicodedata

import pytest

from domain.nicknames import NicknameFlaw, read_name


@pytest.mark.parametrize("text", ["Léa", "<b>x</b>", "=1+1", "李", "👩\u200d🚀"])
def test_most_anything_is_a_nickname(text):
    assert read_name(text) == text


@pytest.mark.parametrize(
    ("text", "name"), [("e\u0301" * 24, "é" * 24), (" a\tb ", "a b"), ("Léa\u3164", "Léa")]
)
def test_a_nickname_is_tidied(text, name):
    assert read_name(text) == name


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("  ", "empty"),
        ("\u200d\u0301", "empty"),
        *((blank, "empty") for blank in "\u3164\u2800\uffa0\u115f"),
        ("x" * 25, "too_long"),
        ("a\0", "unprintable"),
        ("a\u202eb", "unprintable"),
    ],
)
def test_a_bad_nickname_is_told_why(text, expected):
    assert read_name(text) is NicknameFlaw(expected)


def test_a_pile_of_accents_is_refused_before_it_is_normalised(monkeypatch):
    with monkeypatch.context() as patch:
        patch.delattr(unicodedata, "normalize")
        flaw = read_name("a" + "\u0301" * 4_000 + "\u0316" * 4_000)
    assert flaw is NicknameFlaw.TOO_LONG
