from infra.commands.players import sign_up
from infra.ops import wanted_words
from tests.support.app import local_site
from tests.support.cli import invoke
from tests.support.store import play, start_round

LETTERS = "PLAS/OINR/UTEC/EDMI"
HOST = {"Authorization": "Bearer the-operator"}


def test_refused_words_are_counted_by_distinct_people_from_three_up(
    tmp_path, database_url, monkeypatch
):
    monkeypatch.setattr(wanted_words, "_EVENTS_AT_A_TIME", 4)
    with local_site(tmp_path, database_url, ops_token="the-operator") as site:
        store = site.store
        ana, bob, eve, zoe = (sign_up(store, name)[0].player_id for name in "ABEZ")
        bot = sign_up(store, "R", bot=True)[0].player_id
        sent = ["Aline", "plio", "zzzz", "not_a_word", "lion"]
        play(store, start_round(store, LETTERS), {ana: sent * 3, bob: sent, bot: sent})
        later = ["aliné", "zzzz", "not_a_word", "lion"]
        play(store, start_round(store, LETTERS), {ana: sent, eve: later, zoe: later})

        assert site.get("/api/v1/ops/wanted-words").status_code == 401
        answer = site.get("/api/v1/ops/wanted-words", headers=HOST).json()
        assert answer["words"] == [{"key": "ALINE", "players": 4, "reason": "proper_noun"}]
        flags = ["--database-url", database_url] if database_url else []
        assert invoke(tmp_path, "ops", "wanted-words", *flags).stdout.splitlines() == [
            "2 rounds read, 1 wanted word.",
            "ALINE            4 players      proper noun",
        ]

        monkeypatch.setattr(wanted_words, "MOST_EVENTS", 1)
        assert wanted_words.wanted_words(store).rounds == 1
