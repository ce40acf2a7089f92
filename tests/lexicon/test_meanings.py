"""The meanings that ship. `make setup` compiles their senses."""

import re
import subprocess
import sys
import unicodedata
from functools import cache
from random import Random

import pytest

from domain.words import fold
from lexicon.build.definitions import USUAL_SENSES
from lexicon.build.senses import MAX_LENGTH
from lexicon.dealer import deal
from lexicon.definitions import Definitions, written_senses
from lexicon.meanings import Meanings
from lexicon.solver import find_paths
from tests.support.typography import BAD_TYPOGRAPHY


@pytest.fixture(scope="module")
def report(french):
    return Meanings.open(french).report


@pytest.mark.parametrize(
    ("typed", "readings"),
    [
        ("turent", ["taire: 3e personne du pluriel, passé simple"]),
        ("yeux", ["œil: pluriel"]),
        ("belles", ["beau: féminin pluriel"]),
        ("orties", ["ortie: pluriel"]),
        ("été", ["été: nom masculin", "être: participe passé"]),
        (
            "suis",
            [
                "être: 1re personne du singulier, présent",
                "suivre: 1re ou 2e personne du singulier, présent",
            ],
        ),
        ("coutera", ["coûter: 3e personne du singulier, futur"]),
        ("sachions", ["savoir: 1re personne du pluriel, subjonctif présent"]),
    ],
)
def test_each_reading_has_its_lemma_and_its_form(report, typed, readings):
    assert [f"{each.lemma}: {each.form}" for each in report(typed).readings] == readings


def test_homographs_each_have_senses_and_a_link(report):
    word = report("COTE")
    assert [each.lemma for each in word.definitions] == ["côté", "côte", "coter", "cote"]
    assert word.readings[0].url == "https://fr.wiktionary.org/wiki/c%C3%B4t%C3%A9"


def test_a_conjugated_form_is_given_the_verbs_senses_before_the_nouns(report):
    [tree], [verb] = report("noyers").definitions, report("noyons").definitions
    assert sorted(tree.senses) == sorted(verb.senses)
    assert ("arbre" in tree.senses[0], "arbre" in verb.senses[0]) == (True, False)


@pytest.mark.parametrize(
    ("typed", "told"),
    [
        *[("laser", "lumière"), ("rangeons", "ordre"), ("tapies", "cacher"), ("sites", "Lieu")],
        *[("tisane", "plantes"), ("carotte", "racine"), ("montre", "heure"), ("dune", "sable")],
        *[("journal", "nouvelles"), ("échec", "réussi"), ("litre", "liquide"), ("lions", "félin")],
    ],
)
def test_the_usual_sense_comes_first_where_the_extract_has_another(report, typed, told):
    assert told in report(typed).definitions[0].senses[0]


def test_every_sense_that_is_picked_as_usual_is_whole():
    definitions = Definitions.open()
    shown = {lemma: len(definitions.senses(lemma)) for lemma in USUAL_SENSES}
    assert shown == {lemma: len(places) for lemma, places in USUAL_SENSES.items()}


@pytest.mark.parametrize("typed", ["côte", "Côte", "co\u0302te", "cote", "élève", "maïs"])
def test_the_spelling_that_was_asked_for_comes_first(report, typed):
    word, asked = report(typed), unicodedata.normalize("NFC", typed).lower()
    assert word.spellings[0] == word.readings[0].spelling == word.definitions[0].lemma == asked


def test_every_common_word_has_a_sense_for_its_first_reading(french, report):
    grammar, senses = Meanings.open(french).grammar, cache(Definitions.open().senses)
    keys = (key for number, key in enumerate(french) if french.is_common(number))
    doubtful = (report(key) for key in keys if not senses(grammar.forms(key)[0].lemma))
    assert [
        word.readings[0].lemma
        for word in doubtful
        if word.readings[0].lemma not in [each.lemma for each in word.definitions]
    ] == []


@pytest.mark.parametrize(
    ("typed", "lemma"),
    [
        *[("est", "être"), ("tire", "tirer"), ("oublies", "oublier"), ("adoré", "adorer")],
        *[("lente", "lent"), ("murs", "mur"), ("joue", "joue"), ("avions", "avion")],
    ],
)
def test_the_everyday_reading_comes_first(report, typed, lemma):
    assert report(typed).readings[0].lemma == lemma


def test_written_senses_are_for_lemmas_and_are_well_typeset(french):
    for lemma, senses in written_senses().items():
        assert lemma in french[fold(lemma)].lemmas
        assert not BAD_TYPOGRAPHY.search(" ".join(senses)), lemma


def test_a_harmless_word_is_never_explained_by_a_crude_one(report):
    assert [each.lemma for each in report("violons").readings] == ["violon"]
    told = [
        sense
        for word in ("chatte", "pipe")
        for each in report(word).definitions
        for sense in each.senses
    ]
    assert told
    assert not re.search("vulve|fellation", " ".join(told).lower())


@pytest.mark.parametrize(
    ("typed", "told"),
    [
        ("lyon", ("not_a_word", "proper_noun", "Lyon")),
        ("adn", ("not_a_word", "abbreviation", "ADN")),
        ("arcenciel", ("not_a_word", "hyphen", "arc-en-ciel")),
        ("arc-en-ciel", ("not_letters", "hyphen", "arc-en-ciel")),
        ("l'eau", ("not_letters", "apostrophe", "l'eau")),
        ("ipso", ("not_a_word", "fragment", "ipso")),
        ("zzzq", ("not_a_word", None, None)),
        ("a.*", ("not_letters", None, None)),
        ("an", ("too_short", None, None)),
    ],
)
def test_a_refusal_says_why_where_the_tags_do(report, typed, told):
    word = report(typed)
    assert (word.verdict, word.reason, word.refused_spelling) == told


def test_nearly_every_word_of_a_grid_has_short_senses_with_no_markup(french, report):
    rng = Random(0)
    words = [report(key) for _ in range(20) for key in find_paths(french, deal(french, 4, rng))]
    assert sum(bool(word.definitions) for word in words) / len(words) >= 0.96
    for definition in {each for word in words for each in word.definitions}:
        assert 1 <= len(definition.senses) <= 3
        for sense in definition.senses:
            assert len(sense) < 1.5 * MAX_LENGTH
            assert not re.search(r"[{}\[\]|<>]| [,.]|\(\)", sense), definition.lemma


def test_a_lexicon_from_a_plain_list_has_meanings_too(lexicon_of, tmp_path):
    word = Meanings.open(lexicon_of(["ortie"]), tmp_path / "words.lex").report("ORTIE")
    assert ([each.lemma for each in word.definitions], word.readings[0].form) == (["ortie"], "")


@pytest.mark.skipif(sys.platform != "linux", reason="reads the process's memory from /proc")
def test_they_add_under_10_megabytes_to_a_process():
    script = """if True:
        import itertools, mmap, pathlib
        from lexicon.dictionary import Lexicon
        def resident():
            return int(pathlib.Path("/proc/self/statm").read_text().split()[1]) * mmap.PAGESIZE
        french = Lexicon.open()
        keys = list(itertools.islice(french, 0, 50_000, 100))
        before = resident()
        from lexicon.meanings import Meanings
        meanings = Meanings.open(french)
        assert all(meanings.report(key).readings for key in keys)
        print(resident() - before)
    """
    assert int(subprocess.check_output([sys.executable, "-c", script])) < 10_000_000
