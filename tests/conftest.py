"""Settings and fixtures for every suite. This also runs inside Pyodide, so it imports little."""

import shutil

import pytest
from hypothesis import HealthCheck, settings

# The same examples on every run, and no limit that a busy machine could trip.
settings.register_profile(
    "steady",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("steady")

# What --quick leaves out: these folders, and any test that uses one of these fixtures.
BUILD_FOLDERS = ("browser", "build", "pyodide")
BUILD_FIXTURES = {"built_site", "built_lobby_site", "release_with"}


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help="skip what needs a build or a browser")
    parser.addoption("--browsers", action="store_true", help="test in Firefox and WebKitGTK too")
    parser.addoption("--monkey-steps", type=int, default=120, help="how long the monkey plays")
    parser.addoption("--monkey-seed", type=int, default=1, help="which monkey plays")


def pytest_ignore_collect(collection_path, config):
    if config.getoption("quick") and collection_path.name in BUILD_FOLDERS:
        return True
    return (collection_path.name == "other_browsers" and not config.getoption("browsers")) or None


def pytest_collection_modifyitems(config, items):
    if config.getoption("quick"):
        items[:] = [item for item in items if BUILD_FIXTURES.isdisjoint(item.fixturenames)]


def built(tmp_path_factory, online):
    from sitebuild.output import write_site
    from sitebuild.release import build_release

    folder = tmp_path_factory.mktemp("site")
    write_site(build_release(online=online), folder)
    return folder


@pytest.fixture(scope="session")
def built_site(tmp_path_factory):
    """A folder with the site, built from the sources as they are now."""
    return built(tmp_path_factory, online=False)


@pytest.fixture(scope="session")
def release_with(tmp_path_factory):
    """Builds a release from a copy of the sources in which some files, by path, are replaced."""
    from sitebuild.common import ROOT
    from sitebuild.release import build_release

    def release_with(texts):
        root = tmp_path_factory.mktemp("sources")
        for name in ("engine", "web", "worker"):
            shutil.copytree(ROOT / name, root / name)
        for path, text in texts.items():
            (root / path).write_text(text)
        return build_release(root)

    return release_with


@pytest.fixture(scope="session")
def built_lobby_site(tmp_path_factory):
    return built(tmp_path_factory, online=True)
