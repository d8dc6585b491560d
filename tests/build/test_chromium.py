"""Finding and installing Chromium, on a PATH of stand-in programs."""

import shutil

import pytest

from sitebuild.chromium import SETTING, ensure_chromium
from sitebuild.common import BuildError


@pytest.fixture
def program(tmp_path, monkeypatch):
    """Puts a shell script on a PATH that has little else."""
    for name in ("env", "cp"):
        (tmp_path / name).symlink_to(shutil.which(name))
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.delenv(SETTING, raising=False)
    monkeypatch.setattr("os.geteuid", lambda: 0)

    def program(name, script=""):
        (tmp_path / name).write_text(f"#!/bin/sh\n{script}\n")
        (tmp_path / name).chmod(0o755)
        return tmp_path / name

    return program


def test_the_setting_comes_before_the_path(program, monkeypatch):
    python, on_path, chosen = program("python"), program("chromium"), program("mine")
    assert ensure_chromium(python) == str(on_path)
    monkeypatch.setenv(SETTING, str(chosen))
    assert ensure_chromium(python) == str(chosen)
    monkeypatch.setenv(SETTING, "absent")
    with pytest.raises(BuildError, match="absent, which is not a program"):
        ensure_chromium(python)


def test_root_installs_the_systems_package(program, tmp_path):
    program("apt-get", f'[ "$1" = update ] || cp "$0" {tmp_path}/chromium')
    assert ensure_chromium(program("python")) == str(tmp_path / "chromium")


def test_playwright_downloads_one_if_apt_cannot(program, tmp_path):
    program("apt-get", "exit 100")
    download = tmp_path / "download"
    python = program("python", f'[ "$1" = -c ] && echo {download} || cp "$0" {download}')
    assert ensure_chromium(python) == str(download)


def test_with_no_way_to_get_one_the_tests_fail_and_are_not_skipped(program):
    with pytest.raises(BuildError, match="the tests need Chromium"):
        ensure_chromium(program("python", '[ "$1" = -c ]'))
