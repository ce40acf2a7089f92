"""A pack's bytes."""

import json
from base64 import b64decode
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from domain.events import GridSolved, UnreadableEventError
from infra.store import codec
from infra.store.pack_formats import A_SOLUTION, ANY_EVENTS, decode, encode
from lexicon.levels import load_levels
from lexicon.solver import solve
from tests.support.store import lexicon

SAMPLES = json.loads(Path(__file__).with_name("packs.json").read_text(encoding="utf-8"))
"""One of each format. Sites hold packs like them, so they are never made again."""
SOLUTION = SAMPLES[1]["entries"][0][2]


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda sample: sample["format"])
def test_a_stored_pack_opens_and_a_damaged_one_is_refused(sample):
    pack = b64decode(sample["pack"])
    assert decode(sample["format"], pack, "it") == list(map(tuple, sample["entries"]))
    for damaged in (b"", pack[:-2], pack[:40] + bytes([pack[40] ^ 1]) + pack[41:]):
        with pytest.raises(UnreadableEventError, match="it is damaged"):
            decode(sample["format"], damaged, "it")


def test_a_format_of_a_later_release_is_named():
    with pytest.raises(UnreadableEventError, match="it has format 3, which needs a newer release"):
        decode(3, b"", "it")


@pytest.mark.parametrize("level", [0, -1])
def test_a_real_solution_gets_the_small_format(level):
    words = tuple(solve(lexicon(), load_levels()[level].grid).values())
    entries = [codec.encode(GridSolved(0, "x", words))]
    format_, pack = encode(entries)
    assert (format_, decode(format_, pack, "it")) == (A_SOLUTION, entries)
    assert len(pack) < 10 * len(words)


@given(st.integers(0, len(SOLUTION)), st.integers(0, 3), st.text(max_size=3))
def test_a_solution_comes_back_whatever_was_done_to_its_text(at, cut, added):
    entries = [("GridSolved", 2, SOLUTION[:at] + added + SOLUTION[at + cut :])]
    assert decode(*encode(entries), "it") == entries


@given(st.lists(st.tuples(st.just("WordRejected"), st.integers(1, 9), st.text()), min_size=1))
def test_any_text_comes_back(entries):
    format_, pack = encode(entries)
    assert (format_, decode(format_, pack, "it")) == (ANY_EVENTS, entries)
