"""What chats and search engines read: previews, robots.txt, the sitemap and `noindex`."""

import re
import struct
from html.parser import HTMLParser
from urllib.robotparser import RobotFileParser
from xml.etree import ElementTree

import pytest

from tests.support.app import LocalSite
from tests.support.store import play_solo

PUBLIC_URL = "https://jeu.example.org"


class Head(HTMLParser):
    def __init__(self, page):
        super().__init__()
        self.tags = {}
        self.feed(page.text)

    def handle_starttag(self, tag, attributes):
        fields = dict(attributes)
        if tag == "meta":
            self.tags[fields.get("property") or fields.get("name")] = fields.get("content")
        elif fields.get("rel") == "canonical":
            self.tags["canonical"] = fields["href"]


@pytest.fixture(scope="module")
def published(site):
    return LocalSite(site.store, public_url=PUBLIC_URL, ops_token="the ops token")


@pytest.fixture(scope="module")
def crawler(published):
    return published.app.test_client(use_cookies=False)


@pytest.fixture(scope="module")
def sitemap(crawler):
    urls = [url[0].text for url in ElementTree.fromstring(crawler.get("/sitemap.xml").data)]
    assert all(url.startswith(f"{PUBLIC_URL}/") for url in urls)
    return [url.removeprefix(PUBLIC_URL) for url in urls]


@pytest.fixture(scope="module")
def pages(published):
    """An address for each route outside the API."""
    return [
        re.sub("<[^>]+>", "1", re.sub(r"<any\((\w+)[^>]+>", r"\1", rule.rule))
        for rule in published.app.url_map.iter_rules()
        if "GET" in rule.methods and not rule.rule.startswith(("/api/", "/static/", "/favicon"))
    ]


def test_only_the_pages_of_the_sitemap_may_be_indexed(crawler, pages, sitemap):
    operator = {"Authorization": "Bearer the ops token"}
    indexed = {
        path
        for path in [*pages, "/nulle-part", "/api/v1/arena"]
        if crawler.get(path, headers=operator).headers.get("X-Robots-Tag") != "noindex"
    }
    assert indexed == set(sitemap) >= {"/", "/regles", "/arene"}
    private = {"/salon/1", "/salon/1/resultats", "/grille/1", "/devoir/1", "/manche/1", "/joueur/1"}
    assert private | {"/profil", "/ops", "/ops/login"} <= set(pages) - indexed


def test_each_public_page_has_a_description_of_its_own_and_one_address(crawler, sitemap):
    heads = {path: Head(crawler.get(f"{path}?from=chat")).tags for path in sitemap}
    assert len({tags["description"] for tags in heads.values()}) == len(sitemap)
    for path, tags in heads.items():
        assert 40 <= len(tags["description"]) <= 160, path
        assert tags["canonical"] == PUBLIC_URL + path


def test_a_crawler_that_obeys_robots_txt_reads_every_preview_and_cannot_play(crawler, pages):
    robots = RobotFileParser()
    robots.parse(crawler.get("/robots.txt").text.splitlines())
    assert robots.site_maps() == [f"{PUBLIC_URL}/sitemap.xml"]
    playing = ["/api/v1/players", "/socket.io/"]
    asked = [*pages, "/static/previews/room.png", *playing]
    assert [path for path in asked if not robots.can_fetch("Twitterbot", path)] == playing


@pytest.mark.parametrize(
    ("path", "title", "picture"),
    [
        ("/", "Le jeu des seize lettres", "site"),
        ("/grille/ACDEFG", "Une grille t’attend", "challenge"),
        ("/salon/ACDEFG", "Rejoins le salon", "room"),
        ("/defi", "Défi du jour", "daily"),
        ("/manche/abc?cle=k", "Les résultats d’une manche", "result"),
        ("/mot/n%27importe%22%3E%20quoi", "Ce mot compte-t-il\xa0?", "site"),
    ],
)
def test_a_link_unfurls_with_a_title_and_a_light_picture(crawler, path, title, picture):
    tags = Head(crawler.get(path)).tags
    assert tags["og:title"] == f"{title} · Chasse aux mots"
    assert tags["og:url"] == PUBLIC_URL + path
    assert tags["og:image"] == f"{PUBLIC_URL}/static/previews/{picture}.png"
    image = crawler.get(tags["og:image"].removeprefix(PUBLIC_URL), buffered=True)
    assert (image.mimetype, struct.unpack(">II", image.data[16:24])) == ("image/png", (1200, 630))
    assert len(image.data) < 100_000


def test_without_a_public_url_a_preview_uses_the_host_that_was_asked(site):
    tags = Head(site.get("/", headers={"Host": "192.0.2.7:8000"})).tags
    assert tags["og:image"] == "http://192.0.2.7:8000/static/previews/site.png"


def test_the_preview_of_a_real_link_is_that_of_a_made_up_one(crawler, ana):
    played = play_solo(ana, 2, mode="training")
    links = {
        "/salon/{}": ana.post("/api/v1/rooms", json={"name": "CM2"}).json()["code"],
        "/grille/{}": ana.post("/api/v1/challenges").json()["code"],
        "/manche/{}?cle=" + played["share_key"]: played["round_id"],
        "/joueur/{}": ana.id,
    }
    for link, name in links.items():
        real, made_up = crawler.get(link.format(name)), crawler.get(link.format("ACDEFG"))
        assert real.text.replace(name, "ACDEFG") == made_up.text
        assert "Set-Cookie" not in real.headers
