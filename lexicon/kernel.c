/* The solver's fast path: the words of a grid, from the graph that graph.py describes.
 *
 * A recursive search spends most of its time on branches that the processor guesses wrong. So paths
 * are extended a batch at a time, in a loop that decides by arithmetic: it writes every result, and
 * counts only those worth keeping. Batches stay in the order of cell numbers, which gives each word
 * the same first path as in walk.py.
 *
 * Each node is checked before it is used, so a wrong graph gives wrong words or a LexiconError, and
 * never a read out of bounds. No state is kept between calls, and Ctrl-C interrupts a search.
 */

#define Py_LIMITED_API 0x030B0000
#include <Python.h>
#include <stdbool.h>
#include <stdint.h>
#include <string.h>

#if __BYTE_ORDER__ != __ORDER_LITTLE_ENDIAN__
#error "the graph is read in place, and it is little-endian"
#endif

enum { MASK, FIRST, BEFORE, NODE };
enum { END_BIT = 26, MAX_CELLS = 25, BATCH = 64 };

typedef uint32_t Cells; /* A set: bit n is cell n. */

typedef struct { /* WORD in finds.py. */
    uint32_t number;
    uint8_t length, path[27];
} Word;

typedef struct {
    Word word;            /* Its number is that of the first longer key. */
    uint32_t mask, first; /* Of the node that it leads to. */
    uint32_t limit;       /* Where that node's children must end. */
    Cells free, onward;   /* The cells off the path, and those left to try next. */
} Prefix;

typedef struct {
    const uint32_t *nodes;
    uint32_t keys;
    uint32_t earlier_letters[MAX_CELLS]; /* As a node's mask. */
    Cells neighbours[MAX_CELLS];
    Cells showing[4][128]; /* The cells that show any of some letters, seven letters a table. */
    uint64_t *seen;        /* A bit per key. */
    Word *words;
    size_t count, room;
} Search;

static void lay_out(Search *search, const char *letters, int size)
{
    Cells by_letter[28] = {0}, row = (1u << size) - 1;
    for (int cell = 0; cell < size * size; cell++) {
        int letter = letters[cell] - 'A', column = cell % size;
        Cells beside = (7u << column >> 1 & row) << (cell - column);
        by_letter[letter] |= 1u << cell;
        search->earlier_letters[cell] = (1u << letter) - 1;
        search->neighbours[cell] = beside >> size | beside | beside << size;
    }
    for (int letter = 0; letter < 28; letter++) {
        Cells *table = search->showing[letter / 7];
        for (int bit = 1 << letter % 7, others = 0; others < bit; others++)
            table[bit + others] = table[others] | by_letter[letter];
    }
}

static inline Cells cells_showing(const Search *search, uint32_t mask)
{
    return search->showing[0][mask & 127] | search->showing[1][mask >> 7 & 127] |
           search->showing[2][mask >> 14 & 127] | search->showing[3][mask >> 21 & 127];
}

/* Functions that return false have set an exception. */
static bool refuse(const char *reason)
{
    PyErr_SetString(PyExc_ValueError, reason);
    return false;
}

static bool keep_new_words(Search *search, const Word *word, const Word *end)
{
    if (search->count + BATCH > search->room) {
        search->room = 2 * search->room + 8 * BATCH;
        Word *words = PyMem_Realloc(search->words, search->room * sizeof(Word));
        if (!words)
            return PyErr_NoMemory();
        search->words = words;
    }
    for (; word < end; word++) {
        if (word->number >= search->keys)
            return refuse("a word's number is out of bounds");
        uint64_t *seen = &search->seen[word->number / 64], bit = 1ull << word->number % 64;
        search->words[search->count] = *word;
        search->count += !(*seen & bit);
        *seen |= bit;
    }
    return true;
}

/* Find all words that begin with these prefixes, which have `length` letters and a way onward. */
static bool extend(Search *search, Prefix *prefix, const Prefix *end, int length)
{
    while (prefix < end) {
        Prefix longer[BATCH], *next = longer;
        Word ended[BATCH], *word = ended;
        while (prefix < end && next < longer + BATCH && word < ended + BATCH) {
            int cell = __builtin_ctz(prefix->onward);
            int elders = __builtin_popcount(prefix->mask & search->earlier_letters[cell]);
            uint64_t child = (uint64_t)prefix->first + NODE * elders;
            /* Children lie before their parent, so this one test rules out loops too. */
            if (child + NODE > prefix->limit)
                return refuse("a node is out of bounds");
            const uint32_t *node = search->nodes + child;
            uint32_t mask = node[MASK], ends = mask >> END_BIT & 1;
            uint32_t number = prefix->word.number + node[BEFORE];
            Cells free = prefix->free & ~(1u << cell);
            Cells onward = free & search->neighbours[cell] & cells_showing(search, mask);

            /* The children have the rest of the batch to arrive. A prefetch never faults. */
            __builtin_prefetch(search->nodes + node[FIRST]);
            *next = (Prefix){prefix->word, mask, node[FIRST], child, free, onward};
            *word = prefix->word;
            next->word.number = number + ends;
            word->number = number;
            word->length = length + 1;
            next->word.path[length] = word->path[length] = cell;

            word += ends;
            next += onward != 0;
            prefix += (prefix->onward &= prefix->onward - 1) == 0;
        }
        if (!keep_new_words(search, ended, word) || !extend(search, longer, next, length + 1))
            return false;
    }
    /* A word list such as AAA, AAAA... makes billions of paths: Ctrl-C must get through. */
    return PyErr_CheckSignals() == 0;
}

static bool run(Search *search, const Py_buffer *graph, const char *letters, Py_ssize_t cells)
{
    size_t integers = graph->len / sizeof(uint32_t);
    if (integers < NODE || integers > UINT32_MAX || (uintptr_t)graph->buf % sizeof(uint32_t))
        return refuse("the graph is no array of nodes");
    Py_ssize_t capitals = strspn(letters, "ABCDEFGHIJKLMNOPQRSTUVWXYZ");
    if (capitals != cells || (cells != 16 && cells != 25))
        return refuse("a grid is 16 or 25 capitals");
    if (!(search->seen = PyMem_Calloc(search->keys / 64 + 1, sizeof(uint64_t))))
        return PyErr_NoMemory();
    lay_out(search, letters, cells == 16 ? 4 : 5);

    const uint32_t *root = search->nodes = graph->buf;
    Prefix empty = {.mask = root[MASK], .first = root[FIRST], .limit = integers};
    empty.free = (1u << cells) - 1;
    empty.onward = cells_showing(search, empty.mask);
    return !empty.onward || extend(search, &empty, &empty + 1, 0);
}

static PyObject *find_words(PyObject *Py_UNUSED(module), PyObject *arguments)
{
    Search search = {0};
    Py_buffer graph;
    PyObject *grid, *packed = NULL;
    /* No "s#": compiled with the headers of Python 3.13 or later, it fails on 3.11 and 3.12. */
    if (!PyArg_ParseTuple(arguments, "y*IU", &graph, &search.keys, &grid))
        return NULL;
    Py_ssize_t cells;
    const char *letters = PyUnicode_AsUTF8AndSize(grid, &cells);
    if (letters && run(&search, &graph, letters, cells))
        packed = PyBytes_FromStringAndSize((char *)search.words, search.count * sizeof(Word));
    PyMem_Free(search.words);
    PyMem_Free(search.seen);
    PyBuffer_Release(&graph);
    return packed;
}

static PyMethodDef functions[] = {{"find_words", find_words, METH_VARARGS, NULL}, {0}};
static PyModuleDef module = {PyModuleDef_HEAD_INIT, .m_name = "kernel", .m_methods = functions};

PyMODINIT_FUNC PyInit_kernel(void)
{
#ifdef __POPCNT__
    if (!__builtin_cpu_supports("popcnt"))
        return PyErr_Format(PyExc_ImportError, "this processor has no POPCNT instruction");
#endif
    return PyModuleDef_Init(&module);
}
