"""Any word's meaning may come up on a results page, so all of them are set as French is."""

from lexicon.build.grammalecte import read_lemmas
from lexicon.build.senses import shorten
from lexicon.definitions import Definitions
from lexicon.dictionary import FRENCH
from lexicon.grammar import Grammar
from tests.support.typography import BAD_TYPOGRAPHY


def test_marks_get_their_no_break_spaces_and_quotes_become_guillemets():
    typeset = shorten('Cri de 10:30 ; on dit «tope», ou "hop"; ex: au jeu!')
    assert (
        typeset.replace("\xa0", "~") == "Cri de 10:30~; on dit «~tope~», ou «~hop~»~; ex~: au jeu~!"
    )


def test_the_senses_of_one_lemma_in_ten_are_well_set():
    definitions = Definitions.open()
    senses = [each for lemma in sorted(read_lemmas())[::10] for each in definitions.senses(lemma)]
    assert len(senses) > 5_000
    assert list(filter(BAD_TYPOGRAPHY.search, senses)) == []


def test_a_form_with_several_readings_is_well_set(french):
    grammar = Grammar.open(french, FRENCH)
    descriptions = [form.description for key in ("FINIS", "DIT") for form in grammar.forms(key)]
    assert any(";" in each for each in descriptions)
    assert list(filter(BAD_TYPOGRAPHY.search, descriptions)) == []
