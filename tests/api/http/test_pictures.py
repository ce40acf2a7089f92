"""A round's preview, and the picture of one's own result."""

import re
from io import BytesIO

import pytest
from PIL import Image

from api.pictures.picture import PodiumRow
from api.pictures.wording import FIXED, of_own_round, of_public_round
from infra.commands.settlement import revise_round, settle_round
from infra.queries.pictures import own_round, public_round
from tests.support.app import local_site
from tests.support.clock import StoppedClock
from tests.support.store import play, play_solo, start_round
from tests.support.visitor import code

GRID = "LUNE/FRAC/ETNO/ESCE"


@pytest.fixture
def site(tmp_path):
    with local_site(tmp_path, clock=StoppedClock(1_800_000_000_000)) as site:
        yield site


def settled(site, words, grid=GRID):
    site.store.clock.advance(-1)  # The oldest grid in stock is played first.
    round_id = start_round(site.store, grid)
    site.store.clock.advance(1)
    play(site.store, round_id, {player.id: found for player, found in words.items()})
    settle_round(site.store, round_id)
    return round_id


def preview(site, round_id):
    return of_public_round(public_round(site.store, round_id))


def own(site, round_id, player):
    return of_own_round(own_round(site.store, round_id, player.id))


def traced(picture):
    return "".join(picture.faces[cell] for cell in picture.path)


def address(site, page):
    return re.search('"og:image" content="http://localhost(.*?)"', site.get(page).text)[1]


def test_a_public_round_shows_its_grid_its_best_word_and_its_podium(site, ana, bob):
    round_id = settled(site, {ana: ["lune"], bob: ["rat", "francs"], site.player(): ["zzz"]})
    picture = preview(site, round_id)
    assert (picture.faces, traced(picture)) == (GRID.replace("/", ""), "FRANCS")
    assert picture.eyebrow == "Arène · 15/01/2027 · 3 joueurs"
    assert picture.podium == (PodiumRow(1, "Bob", 4), PodiumRow(2, "Ana", 1))
    link = address(site, f"/manche/{round_id}")
    assert link == address(site, f"/manche/{round_id}/revoir")
    assert link.startswith(f"/manche/{round_id}/apercu.png?")
    file = site.get(link).data
    assert Image.open(BytesIO(file)).size == (1200, 630)
    assert len(file) < 150_000


def test_a_preview_follows_a_rename_a_revision_and_an_erasure_in_every_cache(site, ana, bob):
    round_id = settled(site, {ana: ["lune"], bob: ["francs"]})
    first_link = address(site, f"/manche/{round_id}")
    links, answers = {first_link}, [site.get(first_link)]
    for change in (
        lambda: ana.patch("/api/v1/me", json={"nickname": "Anaïs"}),
        lambda: revise_round(site.store, round_id, bob.id, disqualified=True),
        lambda: ana.delete("/api/v1/me"),
    ):
        kept = {"If-None-Match": answers[-1].headers["ETag"]}
        assert site.get(first_link, headers=kept).status_code == 304
        change()
        answers.append(site.get(first_link, headers=kept))
        links.add(address(site, f"/manche/{round_id}"))
    assert len({answer.data for answer in answers if answer.status_code == 200}) == len(links) == 4
    assert {answer.headers["Cache-Control"] for answer in answers} == {"public, no-cache"}
    picture = preview(site, round_id)
    assert (picture.headline, picture.podium) == ("LUNE", (PodiumRow(1, "Joueur anonyme", 1),))


def test_a_private_a_running_and_an_unknown_round_have_the_same_preview(site, ana):
    training, daily = (play_solo(ana, 2, mode=mode) for mode in ("training", "daily"))
    generic = site.get("/static/previews/result.png")
    for round_id in (training["round_id"], daily["round_id"], start_round(site.store), "a" * 14):
        answer = ana.get(f"/manche/{round_id}/apercu.png?cle={training['share_key']}")
        assert (answer.data, answer.headers["ETag"]) == (generic.data, generic.headers["ETag"])
        assert address(site, f"/manche/{round_id}") == "/static/previews/result.png"


def test_no_crude_word_is_pictured_even_as_a_row_of_the_grid(site, ana, monkeypatch):
    round_id = settled(site, {ana: ["merde", "mer"]}, "MESA/TRIL/EDON/SAUT")
    assert traced(preview(site, round_id)) == traced(own(site, round_id, ana)) == "MER"
    # Earlier releases dealt such grids.
    monkeypatch.setattr("infra.commands.grids.crude_lines", lambda *_: 0)
    round_id = settled(site, {ana: ["mer"]}, "MESA/TRIL/PUTE/SAUT")
    assert preview(site, round_id).faces == FIXED["result"].faces


@pytest.mark.parametrize(
    ("nickname", "shown"),
    [
        ("Œil-de-lynx Nguyễn", "Œil-de-lynx Nguyễn"),
        ("Дмитрий", "Дмитрий"),
        ("Zoé 👨‍👩‍👧 🐱", "Zoé"),
        ("Z\u0337\u0322\u0316ag", "Zag"),
        ("李明 2", "Joueur mystère"),
        ("🐱", "Joueur mystère"),
        ("Merde alors", "Joueur mystère"),
    ],
)
def test_a_name_is_drawn_without_empty_boxes_or_not_at_all(site, nickname, shown):
    round_id = settled(site, {site.player(nickname): ["lune"]})
    assert preview(site, round_id).podium[0].name == shown


def test_a_player_gets_a_picture_of_their_own_result_and_nobody_else_does(site, ana, bob):
    round_id = settled(site, {ana: ["lune", "franc"], bob: ["francs", "rat"]})
    picture, path = own(site, round_id, ana), f"/api/v1/rounds/{round_id}/result.png"
    assert picture.headline == "3 points"
    assert picture.caption.splitlines() == ["Ana", "2e sur 2 · 2 mots", "Mon meilleur mot : franc"]
    answer = ana.get(path)
    assert (answer.mimetype, answer.headers["Cache-Control"]) == ("image/png", "no-store")
    assert code(site.get(path)) == (401, "bad_token")
    assert code(site.player().get(path)) == (403, "not_a_player")
    running = ana.post("/api/v1/rounds", json={"mode": "training"}).json()["round_id"]
    assert code(ana.get(f"/api/v1/rounds/{running}/result.png")) == (409, "not_settled")
    assert code(bob.get(f"/api/v1/rounds/{running}/result.png")) == (403, "secret")


@pytest.mark.parametrize(
    ("mode", "shown_later"), [("daily", True), ("challenge", True), ("journey", False)]
)
def test_a_grid_that_others_may_still_play_is_not_pictured(site, ana, mode, shown_later):
    wish = {"code": ana.post("/api/v1/challenges").json()["code"]} if mode == "challenge" else {}
    round_ = play_solo(ana, 8, mode=mode, **wish)
    picture = own(site, round_["round_id"], ana)
    assert (picture.faces, traced(picture)) == (FIXED["result"].faces, "SCORE")
    assert "meilleur" not in picture.caption
    site.store.clock.advance(8 * 86_400_000)
    faces = own(site, round_["round_id"], ana).faces
    assert (faces == round_["grid"].replace("/", "")) == shown_later


def test_no_name_is_pictured_for_a_place_where_a_pupil_may_play(site, ana):
    shared = ana.post("/api/v1/challenges").json()["code"]
    round_id = play_solo(ana, 1, mode="challenge", code=shared, nickname="Léa Martin")["round_id"]
    assert not re.search("Ana|Léa", repr(own(site, round_id, ana)))


def test_an_address_has_a_limited_number_of_pictures_drawn(site, ana, monkeypatch):
    monkeypatch.setattr("api.http.routes.pictures.draw", lambda picture: repr(picture).encode())
    path = f"/api/v1/rounds/{settled(site, {ana: ['lune']})}/result.png"
    for number in range(60):
        ana.patch("/api/v1/me", json={"nickname": f"Ana {number}"})
        assert ana.get(path).ok
    assert ana.get(path).ok  # It is not drawn again.
    assert site.get("/static/previews/site.png").status_code == 429


def test_a_round_with_no_word_and_a_wide_grid_are_drawn_too(site, ana):
    nobody, wide = settled(site, {}), play_solo(ana, 0, mode="training", size=5)["round_id"]
    assert (preview(site, nobody).podium, len(own(site, wide, ana).faces)) == ((), 25)
    for path in (f"/manche/{nobody}/apercu.png", f"/api/v1/rounds/{wide}/result.png"):
        assert Image.open(BytesIO(ana.get(path).data)).size == (1200, 630)
