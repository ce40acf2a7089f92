"""Which words a grid holds: a depth-first walk of the grid and the word graph in step."""

from collections.abc import Sequence

from domain.grid import Grid, Path
from domain.solution import Solution, Word
from lexicon.dictionary import Lexicon
from lexicon.graph import BIT, END, FIRST, NODE


def solve(lexicon: Lexicon, grid: Grid) -> Solution:
    """Every word of the grid with its dictionary entry, in alphabetical order."""
    solution = {}
    for key, path in sorted(find_paths(lexicon, grid).items()):
        entry = lexicon[key]
        solution[key] = Word(key, path, entry.spellings, entry.lemmas, entry.common, entry.slur)
    return solution


def find_paths(lexicon: Lexicon, grid: Grid) -> dict[str, Path]:
    """Every key of the grid, with the first of its paths in the order of cell numbers."""
    nodes, letters, neighbours = lexicon.nodes, grid.letters, grid.neighbours
    free = [BIT[letter] for letter in letters]  # A cell's letter bit, or 0 while it is on the path.
    letters_around = [sum({free[cell] for cell in cells}) for cells in neighbours]
    path: list[int] = []
    found: dict[str, Path] = {}

    def extend(prefix: str, mask: int, first: int, cells: Sequence[int]) -> None:
        for cell in cells:
            if bit := mask & free[cell]:
                child = first + NODE * (mask & (bit - 1)).bit_count()
                onward = nodes[child]
                if onward & END:
                    found.setdefault(prefix + letters[cell], (*path, cell))
                # Calls are what Python pays for, and this test spares the hopeless ones.
                if onward & letters_around[cell]:
                    path.append(cell)
                    free[cell] = 0
                    extend(prefix + letters[cell], onward, nodes[child + FIRST], neighbours[cell])
                    free[path.pop()] = bit

    extend("", nodes[0], nodes[FIRST], range(len(letters)))
    return found
