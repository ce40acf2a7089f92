"""The resident memory that the lexicon adds to a new process, once every entry has been read.

The baseline is a Python set of the keys alone.
"""

from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

import psutil

from lexicon.dictionary import Lexicon
from tests.benchmarks.figure import Figure


def measure(_folder):
    yield Figure(
        what="Memory added by the lexicon",
        value=in_a_new_process(read_every_entry),
        unit="MB",
        baseline=in_a_new_process(make_a_set_of_keys),
        baseline_is="a set of the keys alone",
        under=30,
        guard=6,
    )


def read_every_entry():
    # Only the pages that were touched count, so touch them all.
    lexicon = Lexicon.open()
    for key in lexicon:
        lexicon.entry(key)
    return lexicon


def make_a_set_of_keys():
    return set(Lexicon.open())


def in_a_new_process(load):
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        return pool.submit(megabytes_added, load).result()


def megabytes_added(load):
    before = psutil.Process().memory_info().rss
    _kept_alive = load()
    return (psutil.Process().memory_info().rss - before) / 1e6
