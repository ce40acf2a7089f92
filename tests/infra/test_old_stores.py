"""What a release has stored opens, whole, in this one."""

import fnmatch
import json
import lzma
import re
from contextlib import closing
from pathlib import Path
from typing import get_args

import pytest
from sqlalchemy import select

from domain.events import Event, PlayerBanned
from infra.bootstrap import connect
from infra.commands.admin import Admin
from infra.identity.players import revoked_among
from infra.projections.verify import table_differences
from infra.settings import Settings
from infra.store import schema
from infra.store.pack_formats import A_SOLUTION, ANY_EVENTS
from infra.store.tables import events, packs
from lexicon.dictionary import french
from tests.infra.stores.make import lasting
from tests.support.cli import invoke
from tests.support.player import Player
from tests.support.site import Site
from tests.support.store import open_store, play_solo
from tests.support.visitor import Visitor

STORES = Path(__file__).parent / "stores"
ROUNDS = {"0.1": 6, "0.2": 9, "0.3": 17}
"""In each release's sample, the newest last."""
BEFORE_0_3 = "0.1", "0.2"


def trimmed(answer, like):
    """Later releases may add fields."""
    if isinstance(answer, dict) and isinstance(like, dict):
        return {name: trimmed(answer[name], like[name]) for name in answer.keys() & like.keys()}
    if isinstance(answer, list) and isinstance(like, list) and len(answer) == len(like):
        return list(map(trimmed, answer, like))
    return answer


def under_todays_labels(answer):
    """Which words are common is today's to say, in old rounds too."""
    if not any("common" in word for word in answer.get("words", ())):
        return answer
    words = [word | {"common": french()[word["key"]].common} for word in answer["words"]]
    return answer | {"words": words}


def on_todays_journey(answer, release):
    """Early stores have 22 points on level 1, which now open every level up to the eleventh."""
    if "levels" not in answer or release not in BEFORE_0_3:
        return answer
    return {"levels": [each | {"unlocked": each["level"] <= 11} for each in answer["levels"]]}


def nicknames(players):
    return [each["nickname"] for each in players]


def from_its_database(site, release):
    site.data_dir.mkdir()
    stored = lzma.decompress((STORES / f"{release}.sqlite3.xz").read_bytes())
    (site.data_dir / "chasse.sqlite3").write_bytes(stored)


def from_its_export(site, release):
    assert site.invoke("import", STORES / f"{release}.jsonl.gz").returncode == 0


@pytest.mark.parametrize("restore", [from_its_database, from_its_export])
@pytest.mark.parametrize(("release", "rounds"), ROUNDS.items())
def test_an_earlier_store_gives_the_same_answers_and_plays_on(tmp_path, release, rounds, restore):
    expected = json.loads(lzma.decompress((STORES / f"{release}.json.xz").read_bytes()))
    with Site(tmp_path) as site:
        restore(site, release)
        site.launch()
        assert site.invoke("pack", "--older-than", 0).returncode == 0
        assert site.invoke("verify").stdout == f"Rounds checked: {rounds}. Differences: 0.\n"
        assert site.invoke("rebuild").returncode == 0

        recovered = site.post("/api/v1/recoveries", json={"code": expected["recovery_code"]}).json()
        with Player(site.url, recovered | {"token": expected["token"]}) as ana:
            readers = {ana.token: expected["answers"]} | expected.get("answers_to_others", {})
            for token, answers in readers.items():
                for path, stored_answer in answers.items():
                    answer = on_todays_journey(under_todays_labels(stored_answer), release)
                    given = Visitor(site.url, token).get(path).json()
                    assert trimmed(lasting(given), answer) == answer, path
            members = ana.call("room.join", {"code": expected["room"]})["room"]["members"]
            erased = ["Joueur anonyme"] if release in BEFORE_0_3 else []  # They kept a seat.
            assert nicknames(members) == ["Léa", "Robert", *erased]
            assert play_solo(ana, 1, mode="journey", level=2)["me"]["score"] > 0

            assert ana.patch("/api/v1/me", json={"nickname": "Zoé"}).ok
            challenges = fnmatch.filter(expected["answers"], "*/challenges/*/words")
            played_as = [nicknames(ana.get(path).json()["players"]) for path in challenges]
            assert played_as == {"0.1": [], "0.2": [["Léa"]], "0.3": [["Léa", "Bobby"]]}[release]


@pytest.mark.parametrize("release", ROUNDS)
def test_an_earlier_store_is_packed_whole_and_exports_the_same(tmp_path, database_url, release):
    def run(*arguments):
        done = invoke(tmp_path, *arguments, database_url=database_url)
        assert done.returncode == 0, done
        return done.stdout

    run("import", STORES / f"{release}.jsonl.gz")
    run("export", "before")
    told = run("pack", "--older-than", 0)
    assert re.match(rf"Verified {ROUNDS[release]} rounds, and packed [1-9]", told)
    run("export", "after")
    assert (tmp_path / "before").read_bytes() == (tmp_path / "after").read_bytes()
    with open_store(tmp_path, database_url) as store:
        # An old solution has other fields, and must get the small format all the same.
        assert set(store.database.scalars(select(packs.c.format))) == {ANY_EVENTS, A_SOLUTION}
        assert not store.rows(select(events).filter_by(type="WordAccepted"))


def test_the_newest_sample_has_every_kind_of_event_and_both_packs_and_rows(tmp_path):
    """A new kind goes in `stores/make.py`, and so in the sample of the release to come."""
    with Site(tmp_path) as site:
        from_its_database(site, [*ROUNDS][-1])
        with site.open_store() as store:
            kinds = {type(event) for stream, _ in store.all_heads() for event in store.scan(stream)}
            assert kinds == set(get_args(Event))
            assert set(store.database.scalars(select(packs.c.format))) == {ANY_EVENTS, A_SOLUTION}
            assert store.rows(select(events).filter_by(type="WordAccepted"))


def test_serving_an_earlier_store_backs_it_up_first(tmp_path):
    with Site(tmp_path) as site:
        from_its_database(site, "0.1")
        site.serve()
        [copy] = site.data_dir.glob("backups/*.schema-0002.jsonl.gz")
        assert site.invoke("import", copy, data_dir=tmp_path / "again").returncode == 0


@pytest.mark.parametrize("version", ["0002", "0008"])
def test_a_stored_ban_becomes_an_event(tmp_path, database_url, version):
    with (
        closing(
            connect(Settings(database_url=database_url, data_dir=tmp_path), create=True)
        ) as database,
        database.write() as connection,
    ):
        schema.upgrade(connection, version)
        for row in (
            f"'{'a' * 14}', 'Ana', 1, 7",
            f"'{'b' * 14}', NULL, 1, 8",
            f"'{'c' * 14}', 'Eve', 1, NULL",
        ):
            columns = "player_id, nickname, created_at, revoked_at"
            connection.exec_driver_sql(f"INSERT INTO players ({columns}) VALUES ({row})")
    with open_store(tmp_path, database_url) as store:
        assert dict(store.all_heads()) == {(stream := f"conduct-{'a' * 14}"): 1}
        assert (store.read(stream), list(table_differences(store))) == ([PlayerBanned(7)], [])
        assert revoked_among(store, [letter * 14 for letter in "abc"]) == {"a" * 14, "b" * 14}
        Admin(store, "operator").unban("a" * 14)
        assert revoked_among(store, ["a" * 14]) == set()
