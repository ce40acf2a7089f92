"""What import-linter's contracts can't say."""

import sys

import grimp


def test_the_domain_imports_the_standard_library_and_nothing_else():
    graph = grimp.build_graph("domain", include_external_packages=True, cache_dir=None)
    imported = {module.partition(".")[0] for module in graph.modules}
    assert imported - sys.stdlib_module_names == {"domain"}
