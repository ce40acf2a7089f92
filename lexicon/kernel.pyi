from lexicon.graph import Nodes

def find_words(nodes: Nodes, keys: int, letters: str, /) -> bytes:
    """A grid's words, as `Finds` reads them. Raises ValueError rather than leave the graph."""
