"""Choosing senses. The glosses here are made up, in the manner of the extract's faults."""

import pytest

from lexicon.build.definitions import choose_senses
from lexicon.build.senses import MAX_LENGTH, shorten
from lexicon.definitions import LEMMAS_PER_BLOCK, Definitions, pack_definitions


def senses(lemma, **glosses):
    chosen = choose_senses(glosses, [lemma], is_crude={"zob", "sexe"}.__contains__)
    return [sense.replace("\N{NO-BREAK SPACE}", " ") for sense in chosen.get(lemma, [])]


@pytest.mark.parametrize(
    ("gloss", "shown"),
    [
        ("Petit outil", "Petit outil."),
        ("Outil d'horloger. Il sert peu.", "Outil d’horloger."),
        ("Outil fin. — Il se dit aussi au figuré.", "Outil fin."),
        ("ou Outil fin.", "Outil fin."),
        ("thumb|Un outil (2).Outil fin.", "Outil fin."),
        ("Outil fin.thumb|140px|Un outil.", "Outil fin."),
        ("(Utilisé uniquement dans ) Fuir.", "Fuir."),
        ("Outil fin, , .", "Outil fin."),
        ("Outil du XVI siècle.", "Outil du XVIe siècle."),
        ("Prêter à quelqu’un.", "Prêter à quelqu’un."),
        ("Ressembler à des outils, tenir de.", "Ressembler à des outils, tenir de."),
    ],
)
def test_a_sense_is_cut_down_to_its_definition(gloss, shown):
    assert shorten(gloss) == shown


@pytest.mark.parametrize(
    "gloss",
    [
        "",
        "Outil fait par , ou de bois.",
        "Action de .",
        "Outil de l’, très fin.",
        "Outil de la famille des, très fin.",
        "Outil du siècle.",
        "Unité de du système.",
        "Longueur valant 10 mètres.",
        "de marteau",
        "(Vieilli)",
        "Il se dit dans :",
        "Outil [[fin]].",
        "Outil en forme de &nabla;.",
        "Outil (très fin.",
    ],
)
def test_a_sense_with_a_hole_or_markup_is_dropped(gloss):
    assert shorten(gloss) is None


def test_a_long_sense_ends_at_a_pause():
    shown = shorten("Outil " + "très fin et très long, " * 20 + "qui sert peu.")
    assert len(shown) <= MAX_LENGTH
    assert shown.endswith("très long…")


def test_a_lemma_keeps_its_first_three_whole_senses():
    assert senses("a", a="Un. | Action de . | Deux. | Un. | Trois. | Quatre.") == [
        "Un.",
        "Deux.",
        "Trois.",
    ]


def test_with_its_main_sense_damaged_a_lemma_keeps_none():
    assert senses("a", a="Action de . | Raclée.") == []


def test_a_sense_that_points_at_another_word_is_followed():
    assert senses("a", a="Variante de bé.", bé="Outil fin. | Autre.") == [
        "Variante de bé : outil fin."
    ]
    assert senses("a", a="Variante de bé.") == []
    assert senses("a", a="Variante de bé.", bé="Synonyme de a.") == []


def test_only_a_crude_word_keeps_its_crude_senses():
    gloss = "Animal de sexe mâle. | Zob. | Sexe. | Homosexuel. | Outil."
    assert senses("a", a=gloss) == ["Animal de sexe mâle.", "Outil."]
    assert senses("zob", zob=gloss) == ["Animal de sexe mâle.", "Zob.", "Sexe."]


def test_a_definitions_file_gives_back_each_lemmas_senses(tmp_path):
    stored = {f"é{n}": [f"Sens {n}.", "Autre."] for n in range(2 * LEMMAS_PER_BLOCK + 1)}
    (path := tmp_path / "definitions").write_bytes(pack_definitions(stored))
    definitions = Definitions.open(path)
    assert {lemma: definitions.senses(lemma) for lemma in stored} == stored
    assert [definitions.senses(other) for other in ("", "a", "é", "é1x", "ê")] == [[]] * 5
