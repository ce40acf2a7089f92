import csv

import pytest

from api.http.spreadsheet import french_csv

FORMULAS = ["=1+1", "+33", "-x", "@a", " =1", "＝1", "#N/A"]
NUMBERS = ["007", "6e2", "6E-2", "50%", "5 €", "$5", "5 EUR", "(5)", "1 000", ".5", "００７", "٣"]
DATES = ["1/2", "12:30", "3 pm", "mars 2", "2 Févr.", "mai 68", "Sept1", "2027-01-15T09:00"]
TRUTHS = ["VRAI", "faux", "True"]


def line(*cells):
    _, only = french_csv([], [[cells]])
    return only.decode()


@pytest.mark.parametrize("text", [*FORMULAS, *NUMBERS, *DATES, *TRUTHS, "'007"])
def test_text_that_a_spreadsheet_would_convert_gets_an_apostrophe(text):
    assert line(text, "Léa;x", -2) == f'\'{text};"Léa;x";-2\r\n'


@pytest.mark.parametrize(
    "text", ["mars", "Marie 2", "R2D2", "6e B", "0a1b2c3d4e5f6g", "E1 E2 E3", "« Léa »", "a=1", "…"]
)
def test_any_other_text_is_left_as_it_is(text):
    assert line(text) == f"{text}\r\n"


@pytest.mark.parametrize("separator", [";", ","])
def test_no_cell_is_split_by_a_spreadsheet_that_also_takes_commas_for_separators(separator):
    for value, read in [("rat, fret", "rat, fret"), (0.2, "0,200"), ('"a";b', '"a";b')]:
        assert list(csv.reader([line(value)], delimiter=separator)) == [[read]]
