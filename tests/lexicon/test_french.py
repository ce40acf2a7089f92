"""The lexicon that ships."""

import csv
import doctest
import subprocess
import sys
from pathlib import Path

import pytest

from domain.scoring import points
from domain.words import fold
from lexicon.build.common import LITTLE_KNOWN, WELL_KNOWN
from lexicon.build.compiler import CRUDE, HARMLESS, SLURS
from lexicon.build.grammalecte import build_french
from lexicon.dictionary import FRENCH
from lexicon.grammar import grammar_path
from lexicon.usage import usage_path

_comment, *ROWS = (Path(__file__).parent / "data/verdicts.tsv").read_text("utf-8").splitlines()


def missing(lexicon, words):
    return [word for word in words.split() if fold(word) not in lexicon]


def test_it_holds_the_known_number_of_keys(french):
    assert len(french) == 420_718


@pytest.mark.release
def test_building_it_again_gives_the_same_bytes():
    built = build_french()
    files = {
        FRENCH: built.lexicon,
        usage_path(FRENCH): built.usage,
        grammar_path(FRENCH): built.grammar,
    }
    stale = [file.name for file, content in files.items() if file.read_bytes() != content]
    assert stale == [], "run: chasse lexicon build --output lexicon/data/french.lex"


@pytest.mark.parametrize(
    "row", list(csv.DictReader(ROWS, delimiter="\t")), ids=lambda r: r["typed"]
)
def test_a_word_gets_its_verdict_and_points(french, row):
    key = fold(row["typed"])
    verdict = ("accept", points(key)) if key in french else ("refuse", 0)
    assert verdict == (row["verdict"], int(row["points"]))


@pytest.mark.parametrize("stem", ["retard", "sirot", "chant"])
def test_every_simple_tense_of_an_ordinary_verb_is_accepted(french, stem):
    endings = """
        er ant é ée és ées   e es ons ez ent   ais ait ions iez aient   ai as a âmes âtes èrent
        erai eras era erons erez eront   erais erait erions eriez eraient
        asse asses ât assions assiez assent
    """
    assert missing(french, " ".join(stem + ending for ending in endings.split())) == []


def test_french_words_of_set_phrases_and_prefixed_units_are_kept(french):
    assert missing(french, "afin auprès emblée tâtons jeun kilomètres milliampère") == []


@pytest.mark.parametrize("word", ["ipso", "facto", "priori", "new", "www", "puissé", "xvᵉ"])
def test_pieces_are_no_spelling_of_any_key(french, word):
    entry = french.entry(fold(word))
    assert entry is None or word not in entry.spellings


def test_the_most_usual_spelling_comes_first_and_so_do_its_lemmas(french):
    assert french["COTE"].spellings == ("côté", "côte", "coté", "cote")
    assert french["COTE"].lemmas == ("côté", "côte", "coter", "cote")
    assert french["ELIRE"].spellings == ("élire",)
    assert french["ARSENITES"].spellings == ("arsénites", "arsenites")
    assert french["GAINERA"].spellings == ("gainera", "gaînera")
    assert french["COEUR"].spellings == ("cœur",)


def test_a_lemma_is_the_word_to_look_up(french):
    assert french["SUIS"].lemmas == ("être", "suivre")
    assert french["KILOMETRES"].lemmas[0] == "kilomètre"


@pytest.mark.parametrize(
    "word", ["ans", "vie", "lune", "ordinateur", "cœur", "pierre", "moulin", "aube", "ténèbres"]
)
def test_everyday_words_are_common(french, word):
    assert french[fold(word)].common


@pytest.mark.parametrize(
    "word", ["aimassions", "éraie", "marcel", "joseph", "henry", "about", "house", "like"]
)
def test_rare_words_are_not_common_even_when_a_name_or_an_english_word_is(french, word):
    assert not french[fold(word)].common


def test_everyday_things_are_common_although_the_web_seldom_names_them(french):
    words = "ortie otarie têtard saler cil épi rôtir groin râteau orteil duo tri drone liane koala"
    assert [word for word in words.split() if not french[fold(word)].common] == []


def test_short_learned_words_and_rare_tenses_are_not_common(french):
    words = "este hart réal aria ais sen wall ester liber der han rené rôtîmes salâtes tirasse"
    assert [word for word in words.split() if french[fold(word)].common] == []


def test_the_corrections_are_spellings_and_agree_with_each_other(french):
    assert WELL_KNOWN.isdisjoint(LITTLE_KNOWN)
    for word in WELL_KNOWN | LITTLE_KNOWN:
        assert word in french[fold(word)].spellings


def test_a_key_that_is_common_by_one_spelling_shows_that_one(french):
    assert french["SOUL"].spellings == ("soûl", "soul")


def test_every_listed_slur_is_flagged_in_its_inflections_too_and_is_never_common(french):
    for key in [*map(fold, SLURS), "YOUPINES", "BOUGNOULES"]:
        assert (french[key].slur, french[key].common) == (True, False), key


@pytest.mark.parametrize(
    "word", ["coche", "pouf", "raton", "pédale", "tapette", "noir", "juif", "arabe", "gay"]
)
def test_harmless_words_are_not_slurs(french, word):
    assert not french[fold(word)].slur


def test_every_crude_word_is_flagged_in_its_inflections_too_and_is_never_common(french):
    for key in [*map(fold, (CRUDE | SLURS) - HARMLESS), "PUTES", "NIQUAIT", "VIOLEE", "NAZIS"]:
        assert (french[key].crude, french[key].common) == (True, False), key


def test_a_form_that_is_mostly_a_harmless_word_is_not_crude(french):
    words = [*HARMLESS, "violet", "violon", "chatte", "queue", "sein", "gay", "lesbienne", "culot"]
    assert [word for word in words if french[fold(word)].crude] == []


@pytest.mark.skipif(sys.platform != "linux", reason="reads the process's memory from /proc")
def test_it_adds_under_30_megabytes_to_a_process():
    script = """if True:
        import mmap, pathlib
        def resident():
            return int(pathlib.Path("/proc/self/statm").read_text().split()[1]) * mmap.PAGESIZE
        before = resident()
        from lexicon.dictionary import Lexicon
        french = Lexicon.open()
        assert all(french[key] for number, key in enumerate(french) if number % 50 == 0)
        print(resident() - before)
    """
    assert int(subprocess.check_output([sys.executable, "-c", script])) < 30_000_000


def test_the_example_in_the_docs_runs():
    page = Path(__file__).parents[2] / "docs/lexicon.md"
    results = doctest.testfile(str(page), module_relative=False, encoding="utf-8")
    assert results.attempted
    assert not results.failed
