"""The filter, measured both ways: no real name is caught, and insults are.

The names are first names and surnames from Faker, in five French-speaking locales and four others.
They are tried alone, in pairs and with an initial.
"""

from importlib import import_module
from pathlib import Path
from random import Random

import pytest

from domain.nicknames import Grade, propose
from lexicon.name_filter import judge_name

DATA = Path(__file__).parent / "data"
LOCALES = "fr_FR", "fr_BE", "fr_CH", "fr_CA", "fr_DZ", "it_IT", "pt_PT", "es_ES", "tr_TR"
"""Those that speak French, and those whose names are the most often met in France."""


def from_faker(kind):
    people = (import_module(f"faker.providers.person.{each}").Provider for each in LOCALES)
    return sorted({name for each in people for name in getattr(each, kind)})


def caught(names, lexicon):
    return [name for name in names if judge_name(name, lexicon) is not Grade.FINE]


def missed(file, lexicon):
    lines = (DATA / file).read_text(encoding="utf-8").splitlines()
    rows = (line.split(" ", 1) for line in lines if not line.startswith("#"))
    return [
        name
        for least, names in rows
        for name in names.split(" | ")
        if (grade := judge_name(name, lexicon)) is Grade.FINE
        or (least == "refused" and not grade.is_refused)
    ]


def test_real_names_pass_alone_in_pairs_and_with_an_initial(french):
    first, last, rng = from_faker("first_names"), from_faker("last_names"), Random(0)
    assert len(first) + len(last) > 7_000
    first.remove("Nazi")  # A Turkish first name, which nobody would read as one.
    pairs = [f"{rng.choice(first)} {name}" for name in last]
    initialled = [f"{name} {rng.choice(last)[0]}." for name in first]
    assert caught([*first, *last, *pairs, *initialled], french) == []


def test_names_that_only_look_rude_pass(french):
    names = (
        "Luca Romano | rita l | Rita L. | Viola | Ana L | Ana1 | Pina | Fanny | Dominique | Conrad"
        " | Marco Nardi | Maçon | Leconte | Condé | Député | Dispute | Salopette rouge | Cône"
        " | Hercule | Nazim | Nazir | Yamashita | Ernest Noir | Léa 2008 | 6e2 | 007"
        " | Jean-Paul D. | Badminton | Quasimodo | Niger | Puteaux | Chat noir | Иван | Cassandre"
        " | Pique-nique | Succès | Niklas | Van de Putte | Couillard | Niquet | Dikshit | "
        + "a"
        * 40
    )
    assert caught(names.split(" | "), french) == []


def test_initials_and_a_real_surname_pass_after_a_first_name(french):
    names = (
        "Léa T G | Tom P D | Pierre P. D. | Claire T.G. | léa t g | Jean-Paul P D | Ilyes T G"
        " | Léa Martin T G | Charles Nègre | Marie-Rose NEGRE | charles nègre"
    )
    assert caught(names.split(" | "), french) == []


def test_the_same_letters_are_caught_anywhere_else(french):
    crude = "t g | T G | Léa tg | Léa F D P | Connard T G"
    refused = (
        "p d | P. D. | Sale P D | gro p d | Tom le P D | Tom est P D | Prof P D | Tom PD | Tom p d"
        " | Hitler T G | Nègre | Sale Nègre | Petit Nègre | Roi Nègre | Tom le Nègre | Kevin nègre"
        " | Macron Nègre | Charles N3gre | Charles Nègres | Charles Négresse | Nègre Nègre"
    )
    assert caught(crude.split(" | "), french) == crude.split(" | ")
    assert [name for name in refused.split(" | ") if not judge_name(name, french).is_refused] == []


def test_proposed_names_pass(french):
    rng = Random(0)
    assert caught({propose(rng) for _ in range(5_000)}, french) == []


def test_insults_are_caught_in_their_usual_disguises(french):
    assert missed("unfit-names.txt", french) == []
    assert len(missed("unfit-names-2.txt", french)) <= 5


def test_most_insults_that_it_was_not_tuned_on_are_caught(french):
    assert len(missed("unfit-names-held-out.txt", french)) <= 14


@pytest.mark.parametrize(
    ("name", "grade"),
    [
        *((name, "crude") for name in ["grosconnard", "fdp", "ntm", "ta gueule", "fuck you"]),
        ("Bordel magique", "crude"),
        ("Odile est une pute", "offensive"),
        ("Modérateur", "reserved"),
        ("Admin zizi", "offensive"),
    ],
)
def test_rudeness_is_refused_only_when_it_is_aimed_at_someone(french, name, grade):
    assert judge_name(name, french) is Grade(grade)
