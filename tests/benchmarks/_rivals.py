"""Other solvers. Each is built once from the keys, and then gives the words of any grid.

Those from PyPI come with the `bench` extra, which only `make bench` installs.
"""

import warnings


def prefix_set(keys):
    keys = set(keys)
    prefixes = {key[:length] for key in keys for length in range(1, len(key) + 1)}

    def solve(grid):
        letters, neighbours, found = grid.letters, grid.neighbours, {}

        def extend(prefix, path, cells):
            for cell in cells:
                if cell not in path and (text := prefix + letters[cell]) in prefixes:
                    if text in keys:
                        found.setdefault(text, (*path, cell))
                    extend(text, (*path, cell), neighbours[cell])

        extend("", (), range(len(letters)))
        return found

    return solve


def pyggle(keys):
    from pyggle import Boggle

    # Its constructor builds the trie, so one object serves every grid. `official` stays off: it
    # reads Q as QU, and then finds no word with a Q.
    boggle = Boggle("a", list(keys))

    def solve(grid):
        boggle.board = grid.rows
        return boggle.solve()

    return solve


def boggled(keys):
    with warnings.catch_warnings(action="ignore", category=SyntaxWarning):
        from boggled import BoggleBoard, BoggleSolver, BoggleWords

    words = BoggleWords()
    words.iteratorPopulateTrie(keys)

    def solve(grid):
        solver = BoggleSolver(BoggleBoard(grid.letters), words)
        solver.solve()
        return solver.found

    return solve


RIVALS = {"a set of prefixes": prefix_set, "pyggle": pyggle, "boggled": boggled}
