"""schemathesis on every route of /openapi.json."""

import re
from urllib.parse import quote

import pytest
import requests
import schemathesis
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from schemathesis import GenerationMode
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi import checks

from tests.api.fuzz.strategies import integers, texts, values
from tests.support.store import play_solo

CHECKS = [
    not_a_server_error,
    checks.status_code_conformance,
    checks.content_type_conformance,
    checks.response_schema_conformance,
]


@pytest.fixture(scope="module")
def operations(site):
    """Deletions come last: one of them erases the player."""
    schema = schemathesis.openapi.from_dict(site.get("/openapi.json").json())
    found = [each.ok() for each in schema.get_all_operations()]
    return sorted(found, key=lambda operation: operation.method.upper() == "DELETE")


def lived_in(site):
    """A player, and by parameter the real values that take a request past its 404."""
    player = site.player()
    settled = [play_solo(player, 3, mode=mode) for mode in ("training", "daily")]
    rounds = [*settled, player.join_arena()]
    code = player.post("/api/v1/rooms", json={"public": True}).json()["code"]
    return player, {
        "round_id": [each["round_id"] for each in rounds],
        "player_id": [player.id],
        "player": [player.id],
        "rival": [player.id, "Pompon"],
        "key": [settled[0]["share_key"]],
        "day": [settled[1]["day"]],
        "code": [code],
        "club_id": [player.get(f"/api/v1/rooms/{code}/season").json()["club_id"]],
        "period": ["day", "week", "all"],
    }


@st.composite
def cases(draw, operation, described, real):
    """What schemathesis makes of the description, with real ids, and then one value spoilt."""
    case = draw(described)
    path, query = dict(case.path_parameters or {}), dict(case.query or {})
    for part in (path, query):
        for name in sorted(part.keys() & real.keys()):
            part[name] = draw(st.sampled_from([*real[name] * 4, part[name]]))
    body = case.body if isinstance(case.body, dict) else {}
    spoilable = [
        *((path, name, texts.filter(bool).map(_escape)) for name in path),
        *((query, each.name, texts.filter(_is_unicode) | integers) for each in operation.query),
        *((body, name, values.filter(_is_json)) for name in body),
    ]
    if spoilable and draw(st.booleans()):
        part, name, spoilt = draw(st.sampled_from(spoilable))
        part[name] = draw(spoilt)
    case.path_parameters, case.query = path, query
    return case


def _escape(text):
    """A slash or a dot would lead to another route."""
    return quote(re.sub("[/.]", "-", text), errors="surrogatepass")


def _is_unicode(text):
    return not re.search("[\ud800-\udfff]", text)


def _is_json(value):
    return "nan" not in repr(value) and "inf" not in repr(value)


def fuzz(site, operation, token, real):
    has_input = operation.path_parameters or operation.query or operation.body
    modes = [GenerationMode.POSITIVE] + [GenerationMode.NEGATIVE] * bool(operation.body)
    described = st.one_of([operation.as_strategy(generation_mode=mode) for mode in modes])
    statuses = set()

    @settings(max_examples=20 if has_input else 1, suppress_health_check=list(HealthCheck))
    @given(cases(operation, described, real))
    def answers_as_described(case):
        answer = case.call(site.url, session, headers={"Authorization": f"Bearer {token}"})
        statuses.add(answer.status_code)
        case.validate_response(answer, checks=CHECKS)

    with requests.Session() as session:
        session.trust_env = False
        answers_as_described()
    return statuses


@pytest.mark.parametrize("as_operator", [False, True], ids=["player", "operator"])
def test_every_route_answers_as_described_whatever_it_is_sent(site, operations, as_operator):
    player, real = lived_in(site)
    token = site.settings["ops_token"] if as_operator else player.token
    theirs = [each for each in operations if ("/ops/" in each.path) == as_operator]
    reached = [each for each in theirs if min(fuzz(site, each, token, real)) < 300]
    assert len(reached) > 0.7 * len(theirs), "most requests die at the door"
