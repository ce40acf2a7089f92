from domain.coach import Coach
from domain.grid import Grid
from lexicon.solver import solve
from tests.support.store import lexicon

GRID = Grid.parse("PORT/SIAE/ELTS/RITN")
SOLUTION = solve(lexicon(), GRID)


def coach(*keys):
    return Coach(GRID, SOLUTION, {key: SOLUTION[key].path for key in keys})


def near(*keys):
    return {miss.word.key: (miss.kind, miss.source.key) for miss in coach(*keys).near_misses()}


def test_other_forms_of_a_found_word_were_nearly_had():
    misses = near("PORTE")
    assert misses["PORTES"] == misses["PORTAIT"] == ("inflection", "PORTE")
    assert "PORTE" not in misses
    assert "PORTAIL" not in misses


def test_one_more_letter_at_either_end_is_an_extension():
    assert near("OIE")["SOIE"] == ("extension", "OIE")
    assert near("PORT")["PORTA"] == ("extension", "PORT")


def test_an_anagram_must_lie_on_the_very_same_cells():
    assert near("PORT")["TROP"] == ("anagram", "PORT")
    elsewhere = Coach(GRID, SOLUTION, {"LIE": (9, 13, 8)}).near_misses()
    assert {miss.word.key: miss.word.path for miss in elsewhere}["ILE"] == (13, 9, 8)
    assert "TRIE" in SOLUTION
    assert "TRIE" not in {
        m.word.key for m in Coach(GRID, SOLUTION, {"RITE": (2, 5, 10, 7)}).near_misses()
    }


def test_a_slur_is_never_suggested():
    assert SOLUTION["RITAL"].slur
    assert "RITALE" not in near("RITAL")
    assert coach().popular({"RITAL": 9, "PORT": 1, "PORTE": 2}) == [
        (SOLUTION["PORTE"], 2),
        (SOLUTION["PORT"], 1),
    ]


def test_the_cells_that_no_found_word_crosses_are_the_neglected_ones():
    advice = coach("PORT", "PORTE", "PORTES")
    assert advice.cells()[0].used == 3
    assert [advice.cells()[cell].used for cell in advice.neglected()] == [0] * 4
    assert coach().neglected() == []


def test_a_missed_word_counts_for_every_cell_that_one_of_its_paths_crosses():
    grid = Grid.parse("ASPV/EROA/BINT/CEEA")
    assert Coach(grid, solve(lexicon(), grid), {}).cells()[15].missed == 41


def test_other_forms_are_those_of_the_lemma_that_is_shown():
    grid = Grid.parse("TUSX/ERXX/NEXX/TXXX")
    solution = solve(lexicon(), grid)
    misses = Coach(grid, solution, {"TUE": solution["TUE"].path}).near_misses()
    forms = {miss.word.key for miss in misses if miss.kind == "inflection"}
    assert {"TUS", "TURENT"} <= solution.keys() - forms
    assert "TUER" in forms


def test_an_inflection_names_the_lemma_that_the_two_words_share():
    grid = Grid.parse("TRBK/CIAS/ELNO/IELD")
    solution = solve(lexicon(), grid)
    misses = Coach(grid, solution, {"BALLE": solution["BALLE"].path}).near_misses()
    assert {miss.word.key: miss.lemma for miss in misses}["BALLONS"] == "baller"
