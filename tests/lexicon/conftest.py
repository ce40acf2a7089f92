import pytest

from lexicon.build.wordlist import build_word_list
from lexicon.dictionary import Lexicon


@pytest.fixture(scope="package")
def french():
    return Lexicon.open()


@pytest.fixture(scope="package")
def lexicon_of(tmp_path_factory):
    path = tmp_path_factory.mktemp("lexicon") / "words.lex"

    def build(words):
        build_word_list(words).save(path)
        return Lexicon.open(path)

    return build
