"""The solver in Python: a depth-first walk of the grid and the word graph together."""

from collections.abc import Sequence

from domain.grid import Grid, Path
from lexicon.graph import BEFORE, BIT, END, FIRST, NODE, Nodes


def walk(nodes: Nodes, grid: Grid) -> dict[int, Path]:
    """The number of each key of the grid, with the first of its paths in the order of cells."""
    neighbours = grid.neighbours
    free = [BIT[letter] for letter in grid.letters]  # A cell's letter bit, or 0 while on the path.
    letters_around = [sum({free[cell] for cell in cells}) for cells in neighbours]
    path: list[int] = []
    found: dict[int, Path] = {}

    def extend(number: int, mask: int, first: int, cells: Sequence[int]) -> None:
        for cell in cells:
            if bit := mask & free[cell]:
                child = first + NODE * (mask & (bit - 1)).bit_count()
                child_mask = nodes[child]
                if child_mask >= END:
                    found.setdefault(number + nodes[child + BEFORE], (*path, cell))
                # Calls are slow in Python, so skip those where no neighbour continues a word.
                if child_mask & letters_around[cell]:
                    path.append(cell)
                    free[cell] = 0
                    longer = number + nodes[child + BEFORE] + (child_mask >= END)
                    extend(longer, child_mask, nodes[child + FIRST], neighbours[cell])
                    free[path.pop()] = bit

    extend(0, nodes[0], nodes[FIRST], range(len(free)))
    return found
