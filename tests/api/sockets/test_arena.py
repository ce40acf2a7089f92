import json

from domain.events import PlayerJoined, WordAccepted, WordRejected
from infra.names import ARENA_STREAM, ROUND_PREFIX
from tests.support.ports import free_port
from tests.support.site import Site
from tests.support.store import open_store, stock_grid, words_of
from tests.support.waiting import eventually


def test_two_players_share_a_grid_a_leaderboard_and_the_results(tmp_path, database_url):
    with Site(tmp_path, database_url=database_url) as site:
        site.launch()
        ana, bob, eve = site.player("Léa"), site.player("Léa"), site.player()
        round_ = ana.join_arena()
        round_id, words = round_["round_id"], words_of(round_)
        assert bob.join_arena()["grid"] == round_["grid"]
        ana.submit(round_id, words[-1])
        bob.submit(round_id, words[0])
        bob.submit(round_id, "zzz")

        board = ana.wait_for("leaderboard", lambda board: [11, 1] in board["scores"])
        assert [(row["player_id"], row["rank"]) for row in board["top"]] == [
            (bob.id, 1),
            (ana.id, 2),
        ]
        assert (board["players"], board["scores"]) == (2, [[11, 1], [1, 1]])
        assert site.get(f"/api/v1/rounds/{round_id}/solution").json()["error"]["code"] == "secret"
        assert site.get(f"/api/v1/rounds/{round_id}").json()["results"] is None

        site.clock.jump_past(round_)
        ana.wait_for("round.closed")
        assert words[0] not in json.dumps(ana.messages).upper().replace(round_["grid"], "")
        assert ana.submit(round_id, words[1])["verdict"] == "late"
        assert eve.submit(round_id, words[1])["error"]["code"] == "round_over"
        waiting = eve.call("arena.join")
        assert (waiting["round"], waiting["last_round_id"]) == (None, round_id)
        assert waiting["next_round_at"] == round_["ends_at"] + 25_000

        ana.wait_for("round.settled")
        report = ana.get(f"/api/v1/rounds/{round_id}").json()
        assert [(row["player_id"], row["score"]) for row in report["results"]] == [
            (bob.id, 11),
            (ana.id, 1),
        ]
        assert [word["key"] for word in report["me"]["words"]] == [words[-1]]
        solution = site.get(f"/api/v1/rounds/{round_id}/solution").json()["words"]
        assert [word["key"] for word in solution] == words

        site.clock.time = waiting["next_round_at"] - 1
        assert eve.call("arena.join")["round"] is None
        site.clock.advance(1)
        following = eve.wait_for("round.started")
        assert following["starts_at"] == waiting["next_round_at"]
        assert following["grid"] != round_["grid"]
        ana.wait_for("leaderboard", lambda board: board["players"] == 3)
        versions = [b["version"] for b in ana.received("leaderboard") if b["round_id"] == round_id]
        assert versions == sorted(set(versions))

        with open_store(tmp_path, database_url) as store:
            kinds = [type(event) for event in store.read(ROUND_PREFIX + round_id)]
        assert [kinds.count(kind) for kind in (PlayerJoined, WordAccepted, WordRejected)] == [
            2,
            2,
            2,
        ]
        assert site.invoke("verify").returncode == 0


def test_an_empty_arena_rests_and_its_next_visitor_skips_the_break(tmp_path):
    with (
        Site(tmp_path, break_seconds=3_600) as site,
        open_store(tmp_path) as store,
    ):
        for _ in range(2):
            stock_grid(store)
        site.web()
        assert store.read(ARENA_STREAM) == []
        ana = site.player()
        first = ana.join_arena()
        site.clock.advance(1)
        assert site.get("/api/v1/arena").json()["online"] == 1
        ana.disconnect()
        eventually(lambda: site.clock.advance(1) or not site.get("/api/v1/arena").json()["online"])
        site.clock.jump_past(first)
        site.clock.advance(2_000)
        assert store.latest(ARENA_STREAM).round_id == first["round_id"]
        assert site.player().join_arena()["round_id"] != first["round_id"]


def test_a_locked_database_holds_up_words_but_no_other_socket(tmp_path, database_url):
    with (
        Site(tmp_path, database_url=database_url) as site,
        open_store(tmp_path, database_url) as store,
    ):
        stock_grid(store)
        site.web()
        ana, bob, answers = site.player(), site.player(), []
        round_ = ana.join_arena()
        bob.connect()
        submission = {
            "round_id": round_["round_id"],
            "submission_id": "s",
            "word": words_of(round_)[0],
        }
        with store.transaction() as transaction:
            transaction.lock(ROUND_PREFIX + round_["round_id"])
            ana.socket.emit("word.submit", submission, callback=answers.append)
            assert all(player.call("clock.read")["ok"] for player in [ana, bob] * 50)
            assert site.get("/healthz").ok
            assert answers == []
        assert eventually(lambda: answers)[0]["verdict"] == "accepted"


def test_a_silent_arena_rests_after_two_rounds_until_a_word_or_a_join_on_any_process(tmp_path):
    with Site(tmp_path, break_seconds=0) as site, open_store(tmp_path) as store:
        site.launch()
        watcher = site.player()
        elsewhere = site.player().another_tab(site.web(port=free_port()).url)

        def await_a_round():
            known = {each["round_id"] for each in played}
            played.append(watcher.wait_for("round.started", lambda r: r["round_id"] not in known))

        def sit_out(count):
            for _ in range(count):
                site.clock.jump_past(played[-1])
                await_a_round()

        def comes_to_rest():
            site.clock.jump_past(played[-1])
            site.clock.advance(3_000)
            return store.latest(ARENA_STREAM).round_id == played[-1]["round_id"]

        played = [watcher.join_arena()]
        sit_out(1)
        assert elsewhere.submit(played[-1]["round_id"], "zzz")["ok"]
        sit_out(2)
        assert comes_to_rest()

        site.clock.advance(3_600_000)
        assert elsewhere.submit(played[-1]["round_id"], "zzz")["error"]["code"] == "round_over"
        await_a_round()
        assert comes_to_rest()
        assert watcher.join_arena()["starts_at"] == site.clock.now()
