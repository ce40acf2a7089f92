"""The end of a round that a crowd played."""

from playwright.sync_api import expect

from infra.names import ARENA_STREAM
from infra.queries.paging import CROWD
from tests.e2e.devices import Devices
from tests.e2e.known_grid import SOLUTION, serving
from tests.support.store import open_store, play


def test_a_crowd_is_sent_its_results_and_asks_only_for_what_it_opens(browser, tmp_path):
    long_word, other_word = (max(SOLUTION, key=len), min(SOLUTION, key=len))
    with serving(tmp_path) as site, open_store(tmp_path) as store, Devices(browser) as devices:
        tab, asked = devices.phone(site).play(), []
        round_id = store.latest(ARENA_STREAM).round_id
        tab.enter(other_word)
        expect(tab.score).to_have_text("1")
        tab.page.on("request", lambda request: asked.append(request.url.partition(round_id)[1:]))

        others = {f"player{number}": ["zzz"] for number in range(CROWD)}
        play(store, round_id, others | {"winner": [long_word]})

        expect(tab.heading(f"Tu finis 2e sur {CROWD + 2}")).to_be_visible()
        expect(tab.page.locator(".rating-change")).to_contain_text("Ta première cote")
        expect(tab.page.locator(".hare-finish")).to_be_visible()
        assert [part for about, part in asked if about] == []
        expect(tab.word_lists.get_by_text(SOLUTION[long_word].display, exact=True)).to_be_attached()
        tab.heading("Classement").click()
        rows = tab.page.locator(".ranking li")
        rows.first.locator("summary").click()
        expect(rows.first.locator(".chips")).to_contain_text(SOLUTION[long_word].display)
        tab.press("Voir la suite")
        expect(rows).to_have_count(13 + 50)
