import pytest

PLUGIN = "tests.support.no_skips_in_ci"


@pytest.mark.parametrize(("ci", "status"), [("", 0), ("true", 1)])
def test_a_skip_fails_the_run_only_in_ci(pytester, pytestconfig, monkeypatch, ci, status):
    assert pytestconfig.pluginmanager.has_plugin(PLUGIN)
    monkeypatch.setenv("CI", ci)
    monkeypatch.setenv("PYTEST_DISABLE_PLUGIN_AUTOLOAD", "1")
    pytester.makepyfile("import pytest\ndef test_skip(): pytest.skip('Redis is missing.')")
    run = pytester.runpytest_inprocess(
        "-ra", plugins=[pytestconfig.pluginmanager.getplugin(PLUGIN)]
    )
    assert run.ret == status
    assert "Redis is missing." in run.stdout.str()
