"""The site's status, the operator's notice, and what makes the site installable."""

import gzip
import re
import struct

import pytest

from api.site_status import build_id
from tests.support.app import local_site
from tests.support.cli import assert_one_line, invoke
from tests.support.clock import StoppedClock
from tests.support.store import play, start_round

NOTICE = "/api/v1/ops/notice"


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("site")


@pytest.fixture(scope="module")
def site(folder):
    with local_site(folder, clock=StoppedClock(), ops_token="sesame") as site:
        site.operator = site.visitor("sesame")
        yield site


def shown(site):
    notice = site.get("/api/v1/site").json()["notice"]
    return notice and notice["text"]


def test_a_notice_replaces_the_last_and_ends_on_time(site):
    assert site.operator.put(NOTICE, json={"text": "Bonjour"}).ok
    assert site.operator.put(NOTICE, json={"text": " Pause\nà midi ! ", "minutes": 5}).ok
    site.store.clock.advance(5 * 60_000 - 1)
    assert shown(site) == "Pause à midi !"
    site.store.clock.advance(1)
    assert shown(site) is None


@pytest.mark.parametrize(
    "body", [{"text": " "}, {"text": "a" * 201}, {"text": "a\0"}, {"text": "a", "minutes": 0}]
)
def test_a_bad_notice_is_refused(site, body):
    assert site.operator.put(NOTICE, json=body).status_code == 400


def test_a_player_cannot_set_a_notice(site):
    assert site.player().put(NOTICE, json={"text": "Coucou"}).status_code == 401


def test_the_command_sets_prints_and_clears_the_notice(site, folder):
    assert invoke(folder, "ops", "notice", "Bonsoir").returncode == 0
    assert shown(site) == invoke(folder, "ops", "notice").stdout.strip() == "Bonsoir"
    assert_one_line(invoke(folder, "ops", "notice", "a" * 201), "200 characters")
    assert invoke(folder, "ops", "notice", "--clear").returncode == 0
    assert shown(site) is None


def test_the_mark_changes_with_each_correction_and_with_nothing_else(site):
    def mark():
        return site.get("/api/v1/corrections").json()["mark"]

    marks = [mark()]
    ana = site.player("Ana")
    round_id = start_round(site.store)
    play(site.store, round_id, {ana.id: ["zzz"]})
    assert ana.get(f"/api/v1/rounds/{round_id}").json()["state"] == "settled"
    assert mark() == marks[0]
    disqualified = f"/api/v1/ops/rounds/{round_id}/disqualified/{ana.id}"
    for correct in (
        lambda: site.operator.put(disqualified),
        lambda: site.operator.delete(disqualified),
        lambda: ana.patch("/api/v1/me", json={"nickname": "Anna"}),
        lambda: ana.delete("/api/v1/me"),
    ):
        assert correct().ok
        marks.append(mark())
    assert len(set(marks)) == len(marks)


def test_a_script_is_sent_as_the_build_compressed_it_to_those_who_can_read_that(site):
    plain = site.get("/static/arena.js")
    packed = site.get("/static/arena.js", headers={"Accept-Encoding": "gzip, br"})
    assert (packed.content_encoding, packed.mimetype) == ("br", plain.mimetype)
    assert "Accept-Encoding" in packed.vary
    assert len(packed.data) < len(gzip.compress(plain.data))
    for each in (plain, packed):
        each.close()


def test_the_build_follows_the_content_of_the_files(tmp_path):
    for release, code in [("old", "1"), ("copy", "1"), ("new", "2")]:
        (tmp_path / release / "static").mkdir(parents=True)
        (tmp_path / release / "static/arena.js").write_text(code)
    assert build_id(tmp_path / "old") == build_id(tmp_path / "copy") != build_id(tmp_path / "new")


def test_the_manifest_s_icons_have_the_sizes_that_it_states(site):
    assert 'href="/static/manifest.webmanifest"' in site.get("/regles").text
    icons = site.get("/static/manifest.webmanifest").json()["icons"]
    assert "maskable" in [icon.get("purpose") for icon in icons]
    for icon in [*icons, {"src": "/static/icons/apple-touch.png", "sizes": "180x180"}]:
        width, height = struct.unpack_from(">II", site.get(icon["src"]).data, offset=16)
        assert f"{width}x{height}" == icon["sizes"]


@pytest.mark.parametrize(
    "path",
    [
        "/",
        "/arene",
        "/defi",
        "/classement",
        "/regles",
        "/astuces",
        "/salon/x",
        "/salon/x/resultats",
        "/salon/x/saison",
        "/club/x",
        "/classe",
        "/devoir/x",
        "/fiche",
        "/manche/x",
        "/manches",
        "/grille/x",
        "/joueur/x",
        "/docs",
        "/ailleurs",
    ],
)
def test_no_page_has_an_inline_script_or_style(site, path):
    assert not re.search(r"<style|<script(?![^>]* src=)|\s(style|on\w+)=", site.get(path).text)
