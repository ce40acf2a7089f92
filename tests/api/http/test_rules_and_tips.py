"""Every example on the rules and tips pages, against the game itself."""

import re
from html import unescape

import pytest

from domain.grid import Grid
from domain.scoring import points
from domain.words import Verdict, flaw, fold
from tests.support.app import LocalSite
from tests.support.store import lexicon, open_store

EXAMPLE = re.compile(r'id="([A-Z/]+)" data-grid>(.*?)class="total">(\d+)\spoints', re.DOTALL)
CHOICE = re.compile(r'value="(\w+)" data-verdict="(\w+)".*\n<span class="chip">\1 <b>(\d+)</b>')


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with open_store(tmp_path_factory.mktemp("rules")) as store:
        yield LocalSite(store)


def texts(tag, html):
    found = [unescape(text) for text in re.findall(f"<{tag}>(.*?)</{tag}>", html)]
    assert found
    return found


def is_spelt_right(word):
    entry = lexicon().entry(fold(word))
    return entry is not None and not entry.slur and word.lower() in entry.spellings


def judge(grid, key, found):
    if verdict := flaw(key):
        return verdict
    if grid.find(key) is None:
        return Verdict.NOT_IN_GRID
    if key not in lexicon():
        return Verdict.NOT_A_WORD
    return Verdict.DUPLICATE if key in found else Verdict.ACCEPTED


@pytest.mark.parametrize(("path", "grids"), [("/regles", 1), ("/astuces", 8)])
def test_each_example_is_what_the_game_would_say(site, path, grids):
    page = site.get(path).text
    examples = EXAMPLE.findall(page)
    assert len(examples) == grids
    for letters, choices, total in examples:
        grid, found = Grid.parse(letters), set()
        assert not grid.has_lonely_q()
        assert len(CHOICE.findall(choices)) == choices.count("<label>")
        for word, shown_verdict, shown_points in CHOICE.findall(choices):
            verdict = judge(grid, fold(word), found)
            worth = points(fold(word)) if verdict is Verdict.ACCEPTED else 0
            assert (shown_verdict, int(shown_points)) == (verdict, worth), word
            if worth:
                assert is_spelt_right(word), word
                found.add(fold(word))
        assert int(total) == sum(map(points, found))
    assert [word for word in texts("i", page) if not is_spelt_right(word)] == []


def test_the_rules_give_the_true_scale_and_refuse_what_the_game_refuses(site):
    page, scale = site.get("/regles").text, {}
    for row in texts("tr", page[page.index("<tbody>") :]):
        letters, worth, words = texts("td", row)
        lengths = [int(length) for length in re.findall(r"\d", letters)]
        assert [len(fold(word)) for word in texts("i", words)] == lengths
        scale |= dict.fromkeys(lengths, int(texts("b", worth)[0]))
    assert scale == {length: points("A" * length) for length in range(3, 9)}
    assert [word for word in texts("s", page) if fold(word) in lexicon()] == []
