import gzip
import re

import pytest
from markupsafe import Markup

from api.reference.messages import SUMMARIES
from api.reference.schemas import field, kind_of
from api.sockets.messages import NEWS, REQUESTS

INTEGER = {"type": "integer"}


@pytest.fixture(scope="module")
def page(site):
    return site.get("/docs").text


def test_the_page_lists_every_route_and_every_socket_message(site, page):
    paths = site.get("/openapi.json").json()["paths"]
    routes = [f"{method.upper()} {path}" for path in paths for method in paths[path]]
    listed = [Markup(name).striptags() for name in re.findall("<summary>(.*?)</code>", page)]
    assert sorted(listed) == sorted([*routes, *REQUESTS, *NEWS])


def test_every_socket_message_has_a_summary():
    assert SUMMARIES.keys() == REQUESTS.keys() | NEWS.keys()


def test_a_message_shows_its_payload_and_its_answer(page):
    text = Markup(re.search('id="word.submit">(.*?)</details>', page, re.S)[1]).striptags()
    assert re.search("Payload.*submission_id.*path optional.*Acknowledgement.*verdict", text)


def test_every_link_within_the_page_leads_to_one_place(page):
    places, links = re.findall(' id="([^"]+)"', page), set(re.findall('href="#([^"]+)"', page))
    assert len(places) == len(set(places))
    assert {"Round", "errors"} <= links <= set(places)


@pytest.mark.parametrize("path", ["/docs", "/openapi.json"])
def test_what_is_worked_out_once_still_names_the_address_that_was_asked(site, path):
    for host in ("first.example", "second.example"):
        plain = site.get(path, headers={"Host": host}).data
        packed = site.get(path, headers={"Host": host, "Accept-Encoding": "gzip"}).data
        assert gzip.decompress(packed) == plain
        assert set(re.findall(rb"http://\w+\.example", plain)) == {f"http://{host}".encode()}


def test_the_page_is_light(page):
    assert len(gzip.compress(page.encode())) < 30_000


@pytest.mark.parametrize(
    ("schema", "words"),
    [
        ({"items": {"$ref": "#/components/schemas/OpenRounds.RoundView"}}, "Round[]"),
        ({"items": {"anyOf": [INTEGER, {"type": "null"}]}}, "(integer | null)[]"),
        ({"items": {"prefixItems": [INTEGER, INTEGER]}}, "[integer, integer][]"),
        ({"enum": ["free", "<b>"], "type": "string"}, '"free" | "<b>"'),
        ({"additionalProperties": INTEGER, "type": "object"}, "{string: integer}"),
    ],
)
def test_a_schema_is_put_in_a_few_words(schema, words):
    assert kind_of(schema).striptags() == words


def test_a_field_tells_its_limits_and_its_default():
    days = {"anyOf": [INTEGER | {"minimum": 1, "maximum": 30}, {"type": "null"}], "default": 7}
    assert field("days", days, required=False).notes == "At least 1, at most 30, `7` by default."
