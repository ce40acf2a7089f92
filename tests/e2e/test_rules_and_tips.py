"""Every example on the rules and tips pages, as a reader sees it, against the game itself."""

import re

import pytest

from domain.grid import Grid
from domain.scoring import points
from domain.words import Verdict, flaw, fold
from tests.e2e.inspection import inspect_screen
from tests.support.store import lexicon

PICK_EACH_WORD = """example => [...example.querySelectorAll("label")].map(label => {
    label.click();
    const dice = [...example.querySelectorAll("[role=cell]")];
    const lit = dice.filter(die => die.dataset.step);
    lit.sort((a, b) => a.dataset.step - b.dataset.step);
    return {
        word: label.querySelector(".chip").firstChild.textContent.trim(),
        points: Number(label.querySelector(".chip b").textContent),
        verdict: label.control.dataset.verdict,
        path: lit.map(die => dice.indexOf(die)),
    };
})"""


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


def check(example):
    grid = Grid.parse("".join(example.get_by_role("cell").all_inner_texts()))
    assert not grid.has_lonely_q()
    found = set()
    for shown in example.evaluate(PICK_EACH_WORD):
        key = fold(shown["word"])
        verdict = judge(grid, key, found)
        worth = points(key) if verdict is Verdict.ACCEPTED else 0
        assert (shown["verdict"], shown["points"]) == (verdict, worth), shown
        assert verdict is Verdict.NOT_IN_GRID or grid.spell(shown["path"]) == key, shown
        if worth:
            assert is_spelt_right(shown["word"]), shown
            found.add(key)
    total = example.locator(".total").inner_text()
    assert total.split() == [str(sum(map(points, found))), "points"]


@pytest.mark.parametrize(("path", "grids"), [("/regles", 1), ("/astuces", 8)])
def test_each_example_is_what_the_game_would_say(devices, site, path, grids):
    tab = devices.phone(site).visit(path)
    tab.dice.first.wait_for()
    for answer in tab.page.get_by_text("Voir la réponse").all():
        answer.click()
    examples = tab.page.locator(".example").all()
    assert len(examples) == grids
    for example in examples:
        check(example)

    words = tab.page.locator(".prose i").all_inner_texts()
    assert words
    assert [word for word in words if not is_spelt_right(word)] == []
    inspect_screen(tab)


def test_the_rules_give_the_true_scale_and_refuse_what_the_game_refuses(devices, site):
    page = devices.desktop(site).visit("/regles").page
    scale = {}
    for row in page.locator(".prose tbody tr").all():
        letters, worth, words = row.locator("td").all_inner_texts()
        lengths = [int(length) for length in re.findall(r"\d", letters)]
        assert [len(fold(word)) for word in words.split(",")] == lengths
        scale |= dict.fromkeys(lengths, int(worth))
    assert scale == {length: points("A" * length) for length in range(3, 9)}

    refused = page.locator(".prose s").all_inner_texts()
    assert refused
    assert [word for word in refused if fold(word) in lexicon()] == []
