from random import Random

from api.bots.vocabulary import Vocabulary
from domain.grid import Grid
from domain.solution import Word
from lexicon.dictionary import Lexicon
from lexicon.solver import solve


def picks(solution):
    vocabulary, rng = Vocabulary(solution), Random(0)
    return [vocabulary.pick(rng, played=()) for _ in range(1_000)]


def test_most_tries_are_words_and_every_path_spells_its_text():
    grid = Grid.parse("SENT/RTIA/EARS/PISE")
    solution = solve(Lexicon.open(), grid)
    tries = picks(solution)
    assert 800 < sum(text in solution for text, _ in tries) < 950
    assert all(grid.spell(path) == text for text, path in tries if path)


def test_a_bot_never_plays_a_slur_even_by_mistake():
    harmless = Word("ABC", (0, 1, 2), ("abc",), ("abc",), common=False, slur=False)
    slur = Word("CBA", (2, 1, 0), ("cba",), ("cba",), common=True, slur=True)
    assert "CBA" not in dict(picks({"ABC": harmless, "CBA": slur}))
