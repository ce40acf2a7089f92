"""What import-linter's contracts can't say."""

import re
import sys
from pathlib import Path

import grimp
import pytest

ROOT = Path(__file__).parents[1]


def test_the_domain_imports_the_standard_library_and_nothing_else():
    graph = grimp.build_graph("domain", include_external_packages=True, cache_dir=None)
    imported = {module.partition(".")[0] for module in graph.modules}
    assert imported - sys.stdlib_module_names == {"domain"}


def lines_matching(pattern, *packages):
    files = (path for package in packages for path in (ROOT / package).rglob("*.py"))
    return [
        f"{path.relative_to(ROOT)}: {line.strip()}"
        for path in files
        if "node_modules" not in path.parts
        for line in path.read_text(encoding="utf-8").splitlines()
        if re.search(pattern, line)
    ]


def test_events_are_appended_by_one_function_alone():
    assert lines_matching(
        r"\b(locked|stream)\.append\(|\.lock\(stream", "api", "infra", "workers"
    ) == [
        "infra/store/streams.py: locked = self.lock(stream)",
        "infra/store/streams.py: locked.append(*decision)",
    ]


def test_only_the_store_reads_the_table_of_events_which_lacks_those_that_are_packed():
    found = lines_matching(r"\bevents\.c\b|tables import .*\bevents\b", "api", "infra", "workers")
    assert found
    assert [line for line in found if not line.startswith("infra/store/")] == []


def test_nothing_outside_the_domain_compares_modes():
    comparison = r"(?<!for )\bmode(\.name)? (==|!=|is|in|not in) (?!wanted|MODES|None)"
    assert lines_matching(comparison, "api", "infra", "lexicon", "workers") == []
    assert re.search(comparison, "if start.rules.mode == 'daily':")


@pytest.mark.parametrize("package", ["api", "infra"])
def test_a_package_has_few_loose_modules(package):
    assert len(list((ROOT / package).glob("*.py"))) <= 6


def test_chance_comes_from_the_inputs_but_for_credentials():
    """The bots are a client: they play any site, as people would."""
    drawn = lines_matching(
        r"Random\(\)|^import random", "api", "domain", "infra", "lexicon", "workers"
    )
    assert {line.partition(":")[0] for line in drawn} == {
        "api/bots/bot.py",
        "infra/identity/credentials.py",
        "infra/runtime/inputs.py",
    }
