import shutil
from importlib.util import module_from_spec, spec_from_file_location

import pytest

from lexicon import solver
from lexicon.build.kernel import IN_PLACE, compile_kernel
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


@pytest.fixture(scope="package")
def kernel(tmp_path_factory):
    """Compiled afresh, since the file in the work tree may be missing or stale."""
    if not shutil.which("cc"):
        pytest.skip("A C compiler is missing. Install it with: sudo apt-get install gcc")
    path = tmp_path_factory.mktemp("kernel") / IN_PLACE.name
    compile_kernel(path, "-Wall", "-Werror")
    spec = spec_from_file_location("kernel", path)
    module = module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


@pytest.fixture
def in_c(kernel, monkeypatch):
    monkeypatch.setattr(solver, "kernel", kernel)


@pytest.fixture(params=["C", "Python"])
def either_solver(request, monkeypatch):
    chosen = request.getfixturevalue("kernel") if request.param == "C" else None
    monkeypatch.setattr(solver, "kernel", chosen)
