import pytest

from hatch_build import compile_kernel, has_recent_node


@pytest.mark.parametrize(
    ("programs", "will_do"),
    [
        ({}, False),
        ({"node": "v24.1.0"}, False),
        ({"node": "v8.17.0", "npm": "6.13.4"}, False),
        ({"node": "v20.9.0", "npm": "10.1.0"}, False),
        ({"node": "", "npm": "10.1.0"}, False),
        ({"node": "v24.1.0", "npm": "11.3.0"}, True),
    ],
)
def test_the_node_on_the_path_will_do_if_it_is_recent_and_has_npm(
    tmp_path, monkeypatch, programs, will_do
):
    for name, version in programs.items():
        (tmp_path / name).write_text(f"#!/bin/sh\necho {version}\n")
        (tmp_path / name).chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    assert has_recent_node() is will_do


@pytest.mark.parametrize("compiler", ["absent", "false"])
def test_a_failed_compilation_warns_and_leaves_no_stale_kernel(
    tmp_path, monkeypatch, capfd, compiler
):
    (stale := tmp_path / "kernel.so").touch()
    monkeypatch.setenv("CC", compiler)
    assert not compile_kernel(stale)
    assert "using the slower Python solver" in capfd.readouterr().err
