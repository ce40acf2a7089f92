"""Which words a grid holds. The C kernel searches if it was compiled, and Python otherwise."""

from collections.abc import Mapping

from domain.grid import Grid, Path
from domain.solution import Solution, Word
from lexicon.container import LexiconError
from lexicon.dictionary import Lexicon
from lexicon.finds import WORD, Finds
from lexicon.walk import walk

try:
    from lexicon import kernel
except ImportError:
    kernel = None  # type: ignore[assignment]


def is_compiled() -> bool:
    return kernel is not None


def search(lexicon: Lexicon, grid: Grid) -> Finds:
    """Every word of the grid as a number and a path. Raises LexiconError on a damaged graph."""
    try:
        if kernel:
            return Finds(grid, kernel.find_words(lexicon.nodes, len(lexicon), grid.letters))
        return Finds(grid, _find_words_in_python(lexicon, grid))
    except (IndexError, ValueError) as error:
        raise LexiconError(f"the lexicon is damaged ({error}): build it again") from error


def find_paths(lexicon: Lexicon, grid: Grid) -> dict[str, Path]:
    return {key: path for key, _, path in search(lexicon, grid)}


def solve(lexicon: Lexicon, grid: Grid, given: Mapping[str, str] | None = None) -> Solution:
    """Every word of the grid with its dictionary entry, in alphabetical order.

    `given` has, by key, the spellings to put first. Every view of a listed word gets its own here.
    """
    solution = {}
    for key, number, path in sorted(search(lexicon, grid)):
        entry = lexicon.entry_at(number, key, given.get(key) if given else None)
        solution[key] = Word(
            key, path, entry.spellings, entry.lemmas, entry.common, entry.slur, entry.crude
        )
    return solution


def _find_words_in_python(lexicon: Lexicon, grid: Grid) -> bytes:
    paths = walk(lexicon.nodes, grid)
    if paths and max(paths) >= len(lexicon):
        raise ValueError("a word's number is out of bounds")
    return b"".join(map(WORD.pack, paths, map(bytes, paths.values())))
