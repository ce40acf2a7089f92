import pytest

from domain.grid import Grid
from domain.scoring import points
from tests.support.store import words_of
from tests.support.waiting import eventually


@pytest.fixture
def round_(ana):
    return ana.join_arena()


def test_a_word_is_answered_with_its_verdict_points_and_the_new_score(ana, round_):
    first, second = words_of(round_)[0], words_of(round_)[-1]
    path = Grid.parse(round_["grid"]).find(second)
    answer = ana.submit(round_["round_id"], first.lower() + " ")
    assert answer.items() >= {"ok": True, "verdict": "accepted", "key": first, "points": 11}.items()
    assert answer["display"] == answer["spellings"][0]
    assert ana.submit(round_["round_id"], second, path=path)["score"] == 12
    again = ana.submit(round_["round_id"], first)
    assert (again["verdict"], again["points"], again["score"]) == ("duplicate", 0, 12)


def test_a_refusal_does_not_tell_whether_the_word_is_in_the_solution(ana, round_):
    answer = ana.submit(round_["round_id"], words_of(round_)[0], path=[10**40])
    assert (answer["verdict"], answer["spellings"]) == ("not_in_grid", [])


def test_a_word_sent_again_from_a_new_socket_counts_once_and_gets_its_first_verdict(ana, round_):
    word = words_of(round_)[0]
    first = ana.submit(round_["round_id"], word, submission_id="same")
    ana.connect()
    assert ana.submit(round_["round_id"], "zzz", submission_id="same") == first
    snapshot = ana.call("arena.join")
    assert ([each["key"] for each in snapshot["words"]], snapshot["score"]) == ([word], 11)
    assert snapshot["round"].items() >= {k: round_[k] for k in ("grid", "ends_at")}.items()


def test_free_text_is_answered_alike_each_time_and_is_stored_nowhere(ana, round_):
    def send():
        return ana.submit(round_["round_id"], "ana@example.org", submission_id="Ana Dupont")

    first = send()
    assert (first["verdict"], first["key"]) == ("not_letters", "ANA@EXAMPLE.ORG")
    assert send() == first
    ana.submit(round_["round_id"], "kiwis", path=[0])
    export = ana.get("/api/v1/me/export")
    _joined, *refused = export.json()["rounds"][0]["events"]
    assert [event["data"]["typed"] for event in refused] == ["", "kiwis"]
    assert "Dupont" not in export.text


def test_words_sent_without_waiting_are_answered_in_order(ana, round_):
    words, answers = words_of(round_)[:60], []
    for word in words:
        submission = {"round_id": round_["round_id"], "submission_id": word, "word": word}
        ana.socket.emit("word.submit", submission, callback=answers.append)
    eventually(lambda: len(answers) == len(words))
    assert [answer["key"] for answer in answers] == words
    assert answers[-1]["score"] == sum(map(points, words))


def test_another_tab_hears_of_a_word_and_the_sender_does_not(ana, round_):
    tab = ana.another_tab()
    tab.join_arena()
    first, second = words_of(round_)[:2]
    ana.submit(round_["round_id"], first)
    assert tab.wait_for("word.found").items() >= {"key": first, "score": 11}.items()
    tab.submit(round_["round_id"], second)
    ana.wait_for("word.found")
    assert [each["key"] for each in ana.received("word.found")] == [second]


def test_long_polling_plays_too(ana, round_):
    ana.connect("polling")
    assert ana.submit(round_["round_id"], words_of(round_)[0])["verdict"] == "accepted"


def test_a_burst_past_the_limit_is_refused_and_not_stored(ana, round_):
    answers = []
    for number in range(900):
        submission = {"round_id": round_["round_id"], "submission_id": str(number), "word": "zz"}
        ana.socket.emit(
            "word.submit", submission, callback=lambda a, n=number: answers.append((n, a))
        )
    eventually(lambda: len(answers) == 900)
    refused = [number for number, answer in answers if not answer["ok"]]
    assert min(refused) >= 100
    assert {answer["error"]["code"] for _, answer in answers if not answer["ok"]} == {"too_fast"}

    def send_again():
        return ana.submit(round_["round_id"], words_of(round_)[0], submission_id=str(refused[0]))

    assert eventually(lambda: send_again().get("verdict")) == "accepted"


def test_the_typed_spelling_comes_first_in_the_verdict_on_other_tabs_and_after_a_reload(ana):
    wish = {"mode": "training", "grid": "ELEV/COTE/XXXX/XXXX"}
    round_ = {"round_id": ana.post("/api/v1/rounds", json=wish).json()["round_id"]}
    other_tab = ana.another_tab()
    other_tab.call("round.join", round_)
    assert ana.submit(round_["round_id"], "élève")["spellings"] == ["élève", "élevé"]
    assert other_tab.wait_for("word.found")["display"] == "élève"
    assert [word["display"] for word in ana.call("round.join", round_)["words"]] == ["élève"]
