"""The minimal word graph: a trie of the keys in which equal branches are stored once.

It is a flat array of nodes, the root first. A node is three 32-bit integers:

    mask    bit 0 for a child A, up to bit 25 for a child Z; bit 26 if a key ends here
    first   where its children start in the array; they are adjacent, in alphabetical order
    before  how many keys lie under the siblings that precede it

Summing `before` and the end bits along a key gives its rank among all keys: its *number*, by which
the other tables are indexed. The root aside, a node comes after its children.
"""

from collections.abc import Iterator, Sequence
from itertools import groupby
from operator import itemgetter
from string import ascii_uppercase

NODE = 3
FIRST, BEFORE = 1, 2
BIT = {letter: 1 << place for place, letter in enumerate(ascii_uppercase)}
END = 1 << 26

Nodes = Sequence[int]


def number_of(nodes: Nodes, key: str) -> int | None:
    node = number = 0
    for letter in key:
        mask, bit = nodes[node], BIT.get(letter, 0)
        if not mask & bit:
            return None
        node = nodes[node + FIRST] + NODE * (mask & (bit - 1)).bit_count()
        number += nodes[node + BEFORE] + bool(mask & END)
    return number if nodes[node] & END else None


def keys_of(nodes: Nodes) -> Iterator[str]:
    """Every key, in alphabetical order."""
    pending = [(0, "")]
    while pending:
        node, prefix = pending.pop()
        mask = nodes[node]
        if mask & END:
            yield prefix
        letters = mask & ~END
        while letters:
            last = letters.bit_length() - 1
            letters ^= 1 << last
            child = nodes[node + FIRST] + NODE * letters.bit_count()
            pending.append((child, prefix + ascii_uppercase[last]))


def build_graph(sorted_keys: Sequence[str]) -> Nodes:
    nodes = [0] * NODE
    stored: dict[tuple[int, ...], int] = {(): 0}

    def branch(keys: Sequence[str], depth: int) -> tuple[int, int]:
        """The mask and first child of the node for keys that share `depth` letters."""
        ends = bool(keys) and len(keys[0]) == depth
        mask, before = END * ends, 0
        children: tuple[int, ...] = ()
        for letter, group in groupby(keys[ends:], itemgetter(depth)):
            below = list(group)
            children += (*branch(below, depth + 1), before)
            mask |= BIT[letter]
            before += len(below)
        if children not in stored:
            stored[children] = len(nodes)
            nodes.extend(children)
        return mask, stored[children]

    nodes[:BEFORE] = branch(sorted_keys, 0)
    return nodes
