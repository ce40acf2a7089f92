"""The rig's promises on time and chance."""

import pytest

from tests.support.clock import DAY, START
from tests.support.inputs import SEED
from tests.support.ports import free_port
from tests.support.site import Site


def test_every_process_of_a_site_keeps_its_clock(tmp_path):
    with Site(tmp_path) as site:
        site.serve()
        ana = site.player()
        there = ana.another_tab(site.web(port=free_port()).url)
        round_ = ana.join_arena()
        assert round_["starts_at"] == START
        site.clock.advance(DAY)
        assert [tab.call("clock.read")["server_time"] for tab in (ana, there)] == [START + DAY] * 2
        site.settled(round_["round_id"])
        with site.open_store() as store:
            assert store.latest(f"round-{round_['round_id']}").at == START + DAY


def test_a_seed_fixes_grids_hares_names_and_ids_but_no_token(tmp_path, monkeypatch):
    def draws(folder, seed):
        monkeypatch.setenv(SEED, seed)
        with Site(tmp_path / folder, grid_stock=2) as site:
            site.migrate()
            web = site.web()
            site.worker()
            web.wait_until(lambda: site.answers("/readyz"))
            player = site.player()
            round_ = player.join_arena()
            return player.token, [player.id, player.nickname, round_["grid"], round_["hares"]]

    (token, first), (other_token, again) = draws("one", "1"), draws("again", "1")
    assert (first == again, token == other_token) == (True, False)
    assert all(one != other for one, other in zip(first, draws("other", "2")[1], strict=True))


@pytest.fixture
def run_inside(pytester, pytestconfig, monkeypatch):
    """Runs a test file under the rig's own plugins, and gives what pytest printed."""

    def run(source, *options):
        monkeypatch.setenv("PYTHONPATH", str(pytestconfig.rootpath))
        monkeypatch.setenv("PYTEST_DISABLE_PLUGIN_AUTOLOAD", "1")
        pytester.makepyfile(test_it=source)
        plugins = "random_order.plugin", "tests.support.repeatable", "tests.support.fixtures"
        return pytester.runpytest_subprocess(*(f"-p{each}" for each in plugins), *options).stdout

    return run


def test_a_failure_prints_what_was_asked_for_and_how_to_repeat_it(run_inside):
    source = """
        from tests.support.app import local_site
        def test_lost(tmp_path):
            with local_site(tmp_path) as site:
                assert site.get("/nowhere").ok
    """
    run_inside(source, "--seed=7", "--random-order-seed=12").fnmatch_lines(
        [
            "GET /nowhere*404",
            "Alone: .venv/bin/pytest --seed 7 test_it.py::test_lost",
            "*make test ARGS='--seed 7 --random-order-seed 12'",
        ]
    )


def test_a_run_names_one_command_for_all_that_it_lacks_and_may_need_no_more(run_inside):
    source = """
        import pytest
        from tests.support import programs
        from tests.support.fixtures import require
        @pytest.mark.parametrize("name", ["REDIS", "REDIS", "POSTGRES", "NGINX"])
        def test_needs(name, monkeypatch):
            monkeypatch.setattr(programs.Program, "find", lambda _: None)
            require(getattr(programs, name))
    """
    run_inside(source).fnmatch_lines(
        [
            "*`make test` must not need nginx*",
            "Missing: PostgreSQL, Redis. To install: * install postgresql* redis*",
            "*1 failed, 3 skipped*",
        ]
    )
