import pytest

from domain.orders import BadWords, ListFlaw
from lexicon.word_list import read_word_list


@pytest.mark.parametrize(
    "texts",
    [
        ["chat", "école", "cœur"],
        ["chat,école,cœur"],
        ["CHAT ; Ecole ; coeur ;"],
        ["\ufeffchat\r\n\r\ne\u0301cole\r\ncœur\r\n"],
        ["chat\técole\N{NO-BREAK SPACE}cœur"],
        ['"chat","école","cœur",,'],
        ["1. chat\n2) école\n3 - cœur"],
        ["- chat\n• école\n**cœur**"],
        ["Mots de la semaine : « chat », école et cœur."],
        ["le chat, une école, un cœur"],
        ["Le chat et l’école ET le cœur"],
        ["chat + école & cœur"],
        ["a) chat\nB. école\n☐ cœur"],
        ["Le chat, l’école, le cœur, L'école"],
        ["chat, Chat, école", "cœur, ECOLE"],
    ],
)
def test_a_list_is_read_as_people_paste_it(french, texts):
    assert read_word_list(texts, french) == ("CHAT", "ECOLE", "COEUR")


def test_a_word_that_begins_or_ends_with_et_is_whole(french):
    assert read_word_list(["poulet et etage,et jouet"], french) == ("POULET", "ETAGE", "JOUET")


def test_an_article_alone_is_a_word(french):
    assert read_word_list(["les, une, des"], french) == ("LES", "UNE", "DES")


@pytest.mark.parametrize(
    ("text", "flaw", "word"),
    [
        (" ;\n", ListFlaw.EMPTY, ""),
        ("chat, Lyon", ListFlaw.NOT_A_WORD, "Lyon"),
        ("chat, os", ListFlaw.TOO_SHORT, "os"),
        ("arc-en-ciel", ListFlaw.NOT_LETTERS, "arc-en-ciel"),
        ("aujourd’hui", ListFlaw.NOT_LETTERS, "aujourd’hui"),
        ("chat: félin\nloup: canidé", ListFlaw.NOT_LETTERS, "chat:"),
        ("rital", ListFlaw.SLUR, "rital"),
        ("deux trois cinq six sept huit neuf dix onze", ListFlaw.TOO_MANY, "onze"),
    ],
)
def test_a_refusal_names_the_word(french, text, flaw, word):
    assert read_word_list([text], french) == BadWords(flaw, word)
