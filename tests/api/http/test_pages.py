from io import BytesIO

import pytest
from PIL import Image

from tests.support.app import LocalSite
from tests.support.store import open_store


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with open_store(tmp_path_factory.mktemp("pages")) as store:
        yield LocalSite(store)


@pytest.mark.parametrize(
    ("typed", "page"),
    [
        ("/salon/ACDEFG/", "/salon/ACDEFG"),
        ("/salon/ACDEFG.", "/salon/ACDEFG"),
        ("/salon/ACDEFG/ecran).", "/salon/ACDEFG/ecran"),
        ("/defi/", "/defi"),
        ("/manche/abc/?cle=k", "/manche/abc?cle=k"),
    ],
)
def test_a_link_with_stray_punctuation_leads_to_its_page(site, typed, page):
    assert site.get(typed, allow_redirects=False).headers["Location"] == page


def test_the_icon_is_where_browsers_and_crawlers_look_for_it(site):
    answer = site.get("/favicon.ico")
    assert Image.open(BytesIO(answer.data)).ico.sizes() == {(16, 16), (32, 32), (48, 48)}
    assert answer.mimetype.startswith("image/")
    assert "X-Robots-Tag" not in answer.headers


@pytest.mark.parametrize(
    ("seconds", "told"),
    [(90, "90 secondes ou 3 minutes"), (60, "60 secondes ou 2 minutes"), (1.5, "1,5 seconde ou 3")],
)
def test_pages_say_how_long_this_sites_rounds_last(site, seconds, told):
    rules = LocalSite(site.store, round_seconds=seconds).get("/regles").text.replace("\xa0", " ")
    assert (told in rules, "90 secondes" in rules) == (True, seconds == 90)
