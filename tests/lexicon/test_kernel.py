"""The C kernel. test_sanitizers.py runs this file again, with every access to memory checked."""

import signal
from array import array
from collections import Counter
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from domain.dice import roll
from domain.grid import SIZES, Grid
from lexicon.container import LexiconError
from lexicon.graph import BIT, END, NODE
from lexicon.solver import find_paths, search
from lexicon.walk import walk

pytestmark = pytest.mark.usefixtures("in_c")

RICH = [Grid.parse("SENT/RTIA/EARS/PISE"), Grid.parse("RSCLS/DEIAE/GNTRP/IAESO/LMIDC")]
SNAKE = "ABCDEJIHGFKLMNOTSRQPUVWXY"


def same_in_python(lexicon, grid):
    in_c = sorted((number, path) for _, number, path in search(lexicon, grid))
    return in_c == sorted(walk(lexicon.nodes, grid).items())


@pytest.mark.parametrize("size", SIZES)
def test_both_solvers_find_the_same_words_by_the_same_paths(french, size):
    rng = Random(size)
    for grid in [*RICH, *(roll(size, rng) for _ in range(250))]:
        assert same_in_python(french, grid), grid


@pytest.mark.parametrize("size", SIZES)
def test_they_agree_when_each_word_has_more_paths_than_fit_in_a_batch(lexicon_of, size):
    rng = Random(size)
    lexicon = lexicon_of("".join(rng.choices("AZ", k=rng.randint(3, 6))) for _ in range(60))
    for _ in range(5):
        assert same_in_python(lexicon, Grid("".join(rng.choices("AZ", k=size * size))))


def test_a_path_stops_at_the_last_free_cell(lexicon_of):
    assert same_in_python(lexicon_of([SNAKE, SNAKE[:-1] + "A"]), Grid("".join(sorted(SNAKE))))


def test_a_mutated_graph_gives_an_error_or_legal_paths(french, lexicon_of):
    rng, outcomes = Random(0), Counter()
    # The first grid visits every node of this lexicon, so few mutations go unread.
    lexicon = lexicon_of(rng.sample(sorted(find_paths(french, RICH[0])), 30))
    for _ in range(2_000):
        nodes = array("I", lexicon.nodes)
        for at in rng.sample(range(len(nodes)), rng.randint(1, 4)):
            flipped, near_the_end = (
                nodes[at] ^ 1 << rng.randrange(32),
                len(nodes) - rng.randrange(9),
            )
            nodes[at] = rng.choice([flipped, near_the_end, at, 0, 2**32 - 1, rng.getrandbits(32)])
        grid, kept = rng.choice(RICH), rng.choice([len(nodes)] * 9 + [rng.randrange(len(nodes))])
        try:
            # A slice is a block of its own size, so the sanitizer sees a read just past its end.
            finds = search(replace(lexicon, nodes=nodes[:kept]), grid)
        except LexiconError:
            outcomes["error"] += 1
        else:
            outcomes["words"] += 1
            assert all(number < 30 and grid.spell(path) == key for key, number, path in finds)
    assert min(outcomes["error"], outcomes["words"]) > 200


@pytest.mark.parametrize(
    ("nodes", "cause"),
    [
        pytest.param([], "no array of nodes", id="empty"),
        pytest.param([BIT["A"], NODE + 1, 0, END, 0, 0], "node is out", id="one past the end"),
        pytest.param([BIT["A"], 2**32 - 1, 0], "node is out", id="an index that would wrap"),
        pytest.param([BIT["A"], NODE, 0] * 2, "node is out", id="a loop"),
        pytest.param([BIT["A"], NODE, 0, END, 0, 1], "number is out", id="one key too many"),
    ],
)
def test_the_bounds_are_exact(kernel, nodes, cause):
    with pytest.raises(ValueError, match=cause):
        kernel.find_words(array("I", nodes), 1, "A" * 16)


def test_the_kernel_calls_the_same_functions_whichever_python_compiled_it(kernel):
    # Headers up to 3.12 swap these in under PY_SSIZE_T_CLEAN, and later ones don't. Without that
    # macro, a "#" format fails here as it would in a wheel that 3.13 built.
    assert b"_SizeT" not in Path(kernel.__file__).read_bytes()


def test_a_graph_must_be_aligned(kernel):
    with pytest.raises(ValueError, match="no array of nodes"):
        kernel.find_words(memoryview(bytes(4 * NODE + 1))[1:], 0, "A" * 16)


@pytest.mark.parametrize("letters", ["", "A" * 15, "A" * 36, "a" * 16, "É" * 8, "A" * 15 + "\0"])
def test_the_kernel_does_not_trust_its_caller_for_the_letters(kernel, french, letters):
    with pytest.raises(ValueError, match="16 or 25 capitals"):
        kernel.find_words(french.nodes, len(french), letters)


def test_ctrl_c_ends_a_search_that_would_take_hours(lexicon_of):
    endless = lexicon_of(["A" * 25])
    previous = signal.signal(signal.SIGVTALRM, signal.default_int_handler)
    try:
        with pytest.raises(KeyboardInterrupt):  # noqa: PT012  # The timer may fire at any point.
            signal.setitimer(signal.ITIMER_VIRTUAL, 0.05)
            search(endless, Grid("A" * 25))
    finally:
        signal.signal(signal.SIGVTALRM, previous)
