"""Any lexicon: what goes into a file comes out of it, and a bad file is told from a good one."""

import shutil

import pytest
from hypothesis import given
from hypothesis import strategies as st

from domain.words import fold
from lexicon.build.policy import Reason
from lexicon.build.wordlist import build_word_list
from lexicon.container import LexiconError
from lexicon.dictionary import FRENCH, Entry, Lexicon
from lexicon.graph import NODE, build_graph, number_of
from lexicon.usage import usage_path

word_lists = st.lists(st.text("aeéèzœç", min_size=3, max_size=6), unique=True)


@given(word_lists)
def test_a_lexicon_gives_back_its_keys_in_order_and_their_spellings(lexicon_of, words):
    lexicon = lexicon_of(words)
    assert list(lexicon) == sorted(set(map(fold, words)))
    assert len(lexicon) == len(list(lexicon))
    for key in lexicon:
        spellings = tuple(word for word in words if fold(word) == key)
        assert lexicon.entry(key) == Entry(spellings, spellings, common=False, slur=False)


@given(st.sets(st.text("ABZ", max_size=5)), st.text("ABZ", max_size=5))
def test_a_key_is_numbered_by_its_rank_and_nothing_else_has_a_number(keys, other):
    keys = sorted(keys - {other})
    nodes = build_graph(keys)
    assert [number_of(nodes, key) for key in keys] == list(range(len(keys)))
    assert number_of(nodes, other) is None


def test_equal_endings_are_stored_once():
    nodes = build_graph(["MER", "MERS", "VER", "VERS"])
    assert len(nodes) // NODE == len(["root", "M", "V", "E", "R", "S"])


@pytest.mark.parametrize("text", ["", "LUN", "LUNEZZ", "lune", "ÉTÉ", "LU NE", "\0"])
def test_what_is_not_a_key_has_no_entry(french, text):
    assert text not in french
    assert french.entry(text) is None


def test_the_digest_follows_the_content(lexicon_of):
    assert lexicon_of(["mer", "lune"]).digest == lexicon_of(["lune", "mer"]).digest
    assert lexicon_of(["cote"]).digest != lexicon_of(["côte"]).digest


def test_a_word_list_counts_what_it_leaves_out():
    built = build_word_list(["Été ", "e\u0301te\u0301", "an", "l’eau", "2024", "a" * 26, "ete"])
    assert built.keys == 1
    assert built.left_out == {
        Reason.REPEATED: 1,
        Reason.TOO_SHORT: 1,
        Reason.NOT_LETTERS: 2,
        Reason.TOO_LONG: 1,
    }


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        pytest.param(lambda data: b"", "not a lexicon", id="empty"),
        pytest.param(lambda data: b"lune\n" * 50, "not a lexicon", id="foreign"),
        pytest.param(lambda data: data[:20], "not a lexicon", id="half a header"),
        pytest.param(lambda data: data[:-1], "damaged or cut short", id="truncated"),
        pytest.param(lambda data: data + b"\n", "damaged or cut short", id="extended"),
        pytest.param(lambda data: data[:8] + b"\2" + data[9:], "format 2", id="newer"),
    ],
)
def test_a_bad_file_is_refused_with_the_cause(tmp_path, spoil, message):
    path = tmp_path / "bad.lex"
    path.write_bytes(spoil(build_word_list(["lune"]).lexicon))
    with pytest.raises(LexiconError, match=message):
        Lexicon.open(path)


def test_a_change_to_any_one_byte_is_noticed(tmp_path):
    data, path = build_word_list(["lune"]).lexicon, tmp_path / "bad.lex"
    for at, byte in enumerate(data):
        path.write_bytes(data[:at] + bytes([byte ^ 1]) + data[at + 1 :])
        with pytest.raises(LexiconError):
            Lexicon.open(path)


def test_a_usage_file_serves_only_the_lexicon_it_was_built_with(tmp_path):
    path = tmp_path / "words.lex"
    build_word_list(["lune"]).save(path)
    shutil.copy(usage_path(FRENCH), usage_path(path))
    with pytest.raises(LexiconError, match="belongs to another lexicon"):
        Lexicon.open(path)

    build_word_list(["lune"]).save(path)
    assert list(Lexicon.open(path)) == ["LUNE"]


def test_an_open_lexicon_survives_a_new_build_of_its_file(lexicon_of):
    old, new = lexicon_of(["lune"]), lexicon_of(["mer"])
    assert (list(old), list(new)) == (["LUNE"], ["MER"])
