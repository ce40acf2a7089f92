"""Which words a grid holds: a depth-first walk of the grid and the word graph in step."""

from domain.grid import Grid, Path
from domain.solution import Solution, Word
from lexicon.dictionary import Lexicon
from lexicon.graph import BIT, END, FIRST, NODE

Step = tuple[int, str, int]
"""A cell to move to, its letter, and that letter's bit."""


def solve(lexicon: Lexicon, grid: Grid) -> Solution:
    """Every word of the grid with its dictionary entry, in alphabetical order."""
    solution = {}
    for key, path in sorted(find_paths(lexicon, grid).items()):
        entry = lexicon[key]
        solution[key] = Word(key, path, entry.spellings, entry.lemmas, entry.common, entry.slur)
    return solution


def find_paths(lexicon: Lexicon, grid: Grid) -> dict[str, Path]:
    """Every key of the grid, with the first of its paths in the order of cell numbers."""
    nodes = lexicon.nodes
    cells = [(cell, letter, BIT[letter]) for cell, letter in enumerate(grid.letters)]
    steps_from = [[cells[other] for other in others] for others in grid.neighbours]
    letters_around = [sum({bit for _, _, bit in steps}) for steps in steps_from]
    found: dict[str, Path] = {}

    def extend(node: int, prefix: str, path: Path, steps: list[Step]) -> None:
        mask = nodes[node]
        for cell, letter, bit in steps:
            if mask & bit and cell not in path:
                child = nodes[node + FIRST] + NODE * (mask & (bit - 1)).bit_count()
                child_mask = nodes[child]
                if child_mask & END:
                    found.setdefault(prefix + letter, (*path, cell))
                # Calls are what Python pays for, and this test spares the hopeless ones.
                if child_mask & letters_around[cell]:
                    extend(child, prefix + letter, (*path, cell), steps_from[cell])

    extend(0, "", (), cells)
    return found
