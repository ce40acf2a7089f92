from playwright.sync_api import expect

from tests.e2e.network import Network
from tests.support.site import Site
from tests.support.store import open_store, stock_grid, words_of


def test_a_word_typed_while_the_database_is_away_counts_once_when_it_returns(
    devices, tmp_path, postgres, postgres_url
):
    with Site(tmp_path, database_url=postgres_url) as site:
        with open_store(tmp_path, postgres_url) as store:
            stock_grid(store)
        site.web()
        ana = site.player()
        word = words_of(ana.join_arena())[0]
        tab = devices.desktop(site, ana)
        network = Network(tab)
        tab.play()

        postgres.stop()
        tab.enter(word)
        tab.until(lambda: len(network.said('"unavailable"')) > 1)
        expect(tab.verdict).to_contain_text("attend d’être envoyé")
        expect(tab.score).to_have_text("0")

        postgres.start()
        expect(tab.verdict).to_contain_text("11 points")
        expect(tab.score).to_have_text("11")
        expect(tab.finds).to_have_count(1)
        assert len({each["submission_id"] for each in network.submissions}) == 1
        assert [each["key"] for each in ana.call("arena.join")["words"]] == [word]
        tab.page.close()
