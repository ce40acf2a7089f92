"""`check`, `solve`, `deal` and `lexicon`, when all goes well."""

import json
import select
import subprocess
import sys
from random import Random
from statistics import mean

import pytest
from click.testing import CliRunner

from api.cli import main
from domain.grid import Grid
from domain.scoring import points
from infra.runtime.inputs import Inputs
from lexicon import builder

GRID = "SENT/RTIA/EARS/PISE"


def chasse(*arguments, stdin=None):
    words, inputs = list(map(str, arguments)), Inputs(chance=Random(0))
    result = CliRunner().invoke(main, words, stdin, catch_exceptions=False, obj=inputs)
    assert (result.exit_code, result.stderr) == (0, "")
    return result.stdout.splitlines()


def chasse_json(*arguments, stdin=None):
    return [json.loads(line) for line in chasse(*arguments, "--json", stdin=stdin)]


def test_check_gives_the_key_verdict_points_and_spellings():
    [answer] = chasse_json("check", "coeur ")
    [definition], [reading] = answer.pop("definitions"), answer.pop("readings")
    assert (definition["lemma"], len(definition["senses"])) == ("cœur", 3)
    assert reading["form"] == "nom masculin"
    assert answer == {
        "typed": "coeur ",
        "key": "COEUR",
        "verdict": "accepted",
        "points": 2,
        "spellings": ["cœur"],
        "common": True,
        "crude": False,
        "reason": None,
        "refused_spelling": None,
    }


def test_check_gives_a_refusal_no_points():
    answers = chasse_json("check", "l’eau", "an", "", "Lyon")
    verdicts = ["not_letters", "too_short", "too_short", "not_a_word"]
    assert [answer["verdict"] for answer in answers] == verdicts
    assert all((answer["points"], answer["spellings"]) == (0, []) for answer in answers)


def test_check_speaks_plainly_to_people():
    assert chasse("check", "elire", "Lyon") == [
        "✓ elire            2 points   élire",
        "✗ Lyon             not in the dictionary",
    ]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_standard_input_is_read_as_people_save_it(encoding):
    words, grid = "été\r\n\r\ncœur\r\n".encode(encoding), "sént rtia ears pise\r\n".encode(encoding)
    assert chasse("check", stdin=words) == chasse("check", "été", "cœur")
    assert chasse("solve", stdin=grid) == chasse("solve", GRID)


def test_solve_gives_each_word_its_points_and_a_path():
    [answer] = chasse_json("solve", "sent,rtia, ears pisé")
    assert answer["grid"] == GRID
    assert answer["points"] == sum(word["points"] for word in answer["words"]) > 0
    for word in answer["words"]:
        assert Grid.parse(GRID).spell(word["path"]) == word["key"]
        assert word["points"] == points(word["key"])
    assert chasse("solve", "--totals", GRID) == [
        f"{GRID} {len(answer['words'])} {answer['points']}"
    ]


def test_solve_shows_people_the_longest_words_first():
    assert chasse("solve", "LUNE/WWWW/WWWW/WWWW")[3:] == [
        *("W W W W", "", "3 words, 3 points"),
        *("", "4 letters, 1 point each", "  lune"),
        *("", "3 letters, 1 point each", "  nul une", ""),
    ]


def test_deal_prints_different_grids_of_the_size_asked_for():
    assert [Grid.parse(line).size for line in chasse("deal")] == [4]
    grids = set(chasse("deal", "--size", 5, "--count", 3))
    assert [Grid.parse(line).size for line in grids] == [5, 5, 5]


def test_deal_can_keep_the_best_of_many_rolls():
    def mean_points(*options):
        grids = chasse("deal", "--count", 50, *options)
        return mean(int(line.split()[2]) for line in chasse("solve", "--totals", *grids))

    assert mean_points("--best") > mean_points()


def test_export_prints_every_key_once_in_order():
    keys = chasse("lexicon", "export")
    assert len(keys) > 400_000
    assert keys == sorted(set(keys))
    assert "BOCHE" in keys


def test_a_word_list_becomes_a_lexicon_without_wordfreq(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "wordfreq", None)
    words, output = tmp_path / "mots.txt", tmp_path / "mots.lex"
    words.write_bytes("Sent\r\n\r\nÉTÉ\r\nété\r\nan\r\nou\r\n".encode("utf-16"))
    assert chasse("lexicon", "build", "--words", words, "--output", output) == [
        f"2 keys written to {output}",
        "3 lines left out: 2 under 3 letters; 1 repeated",
    ]
    assert chasse("lexicon", "export", "--lexicon", output) == ["ETE", "SENT"]
    assert chasse("solve", "--totals", "--lexicon", output, GRID) == [f"{GRID} 2 2"]


@pytest.mark.parametrize(
    ("arguments", "line", "answer"),
    [(["check", "--json"], "lune", '"key": "LUNE"'), (["solve", "--totals"], GRID, " 1509 8519")],
)
def test_each_line_is_answered_without_waiting_for_the_next(arguments, line, answer):
    command = [sys.executable, "-m", "api", *arguments]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0) as run:
        # Neither a blank line nor the start of another may hold an answer back.
        for text in (f"{line}\n", f"{line}\n\n", f"{line}\n{line[:2]}"):
            run.stdin.write(text.encode())
            assert select.select([run.stdout], [], [], 30)[0]
            assert answer in run.stdout.readline().decode()
        run.communicate(line[2:].encode())


def test_many_grids_are_answered_in_order_up_to_a_bad_one():
    grids = chasse("deal", "--count", 2) * 500
    result = CliRunner().invoke(main, ["solve", "--totals"], "\n".join([*grids, "SENT", GRID]))
    assert [line.split()[0] for line in result.stdout.splitlines()] == grids
    assert "line 1001" in result.stderr


@pytest.mark.parametrize("arguments", [["check", "lune"], ["solve", GRID], ["deal"]])
def test_word_commands_start_without_the_web_stack(arguments):
    command = [sys.executable, "-X", "importtime", "-m", "api", *arguments]
    log = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    imported = {line.rpartition("|")[2].strip().partition(".")[0] for line in log.splitlines()}
    assert "lexicon" in imported
    assert imported.isdisjoint(
        {"celery", "eventlet", "flask", "pydantic", "socketio", "sqlalchemy", "wordfreq"}
    )


def test_deal_builds_different_grids_around_words(monkeypatch):
    monkeypatch.setitem(builder.FILLINGS, 5, 50)
    lines = chasse(
        "deal", "--words", "Chat; école", "--words", "coq", "--size", "5", "--count", "2"
    )
    assert len(set(lines)) == 2
    lines += chasse(
        "deal", "--words", "-", "--size", "5", stdin="chat\r\nécole\r\ncoq".encode("cp1252")
    )
    assert len(lines) == 3
    for grid in map(Grid.parse, lines):
        assert grid.size == 5
        assert all(grid.find(key) for key in ("CHAT", "ECOLE", "COQ"))


@pytest.mark.parametrize(
    ("words", "told"),
    [
        ("os,Lyon", "'Lyon' is not in the dictionary"),
        (" , ", "--words holds no word"),
        ("chat,anticonstitutionnel", "try a 5×5 with --size 5, or drop 'anticonstitutionnel'"),
    ],
)
def test_deal_names_the_word_that_stops_it(words, told):
    result = CliRunner().invoke(main, ["deal", "--words", words])
    assert (result.exit_code, result.stdout) == (2, "")
    assert told in result.stderr


def test_deal_says_what_it_sets_aside_and_builds_around_the_rest(monkeypatch):
    monkeypatch.setitem(builder.FILLINGS, 4, 20)
    result = CliRunner().invoke(main, ["deal", "--words", "-"], "Automne\n\nle maïs\nLyon\nvent")
    assert result.stderr.splitlines() == [
        "Set aside: 'Automne' is taken for a heading",
        "Set aside: 'Lyon' is not in the dictionary",
    ]
    assert all(map(Grid.parse(result.stdout).find, ["MAIS", "VENT"]))


def test_check_passes_over_bullets_and_what_cannot_be_seen():
    words = [
        "\uf0b7\tlapin",
        "● lapin",
        "•lapin",
        "- lapin",
        "① lapin",
        "la\u00adpin",
        "\u200elapin\u2060",
    ]
    for answers in (chasse("check", "--", *words), chasse("check", stdin="\n".join(words))):
        assert answers == 7 * chasse("check", "lapin")
