"""What `python build.py test` installs and runs, with stand-ins for the programs."""

import shutil

import pytest

from sitebuild.checks import install_browsers, run_checks
from sitebuild.chromium import SETTING, find_chromium


@pytest.fixture
def program(tmp_path, monkeypatch):
    """Puts a shell script on a PATH that has little else. It notes how it was called."""
    (tmp_path / "env").symlink_to(shutil.which("env"))
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.delenv(SETTING, raising=False)
    monkeypatch.setattr("os.geteuid", lambda: 0)
    monkeypatch.setattr("sysconfig.get_path", lambda _: tmp_path)
    (tmp_path / "calls").touch()

    def program(name, status=0):
        (tmp_path / name).write_text(
            f'#!/bin/sh\necho {name} "$@" >>{tmp_path}/calls\nexit {status}'
        )
        (tmp_path / name).chmod(0o755)
        return str(tmp_path / name)

    return program


def calls(tmp_path):
    return [line.split() for line in (tmp_path / "calls").read_text().splitlines()]


def test_the_setting_comes_before_the_path(program, monkeypatch):
    assert program("chromium") == find_chromium()
    monkeypatch.setenv(SETTING, "mine")
    assert find_chromium() == "mine"


def test_root_installs_chromium_if_there_is_none(program, tmp_path):
    program("apt-get")
    install_browsers(others=False)
    program("chromium")
    install_browsers(others=False)
    update, install = calls(tmp_path)
    assert (update[1], install[1], install[-2]) == ("update", "install", "chromium")


def test_anybody_else_gets_playwrights_chromium(program, tmp_path, monkeypatch):
    monkeypatch.setattr("sys.executable", program("python"))
    install_browsers(others=False)
    assert calls(tmp_path) == [["python", "-m", "playwright", "install", "chromium"]]


@pytest.mark.parametrize(
    ("options", "linted"),
    [
        (["--quick", "-x"], True),
        (["tests/rules"], False),
        (["tests/build/test_checks.py::test_one"], False),
        (["-k", "spinner"], False),
    ],
)
def test_naming_a_test_runs_only_that(program, tmp_path, options, linted):
    for name in ("ruff", "lint-imports", "pytest"):
        program(name)
    program("mypy", status=1)
    assert run_checks(options) == linted
    *linters, pytest_call = calls(tmp_path)
    assert (len(linters), pytest_call[-len(options) :]) == (4 * linted, options)
