"""The page's modules, under CPython."""

import pytest

import device  # noqa: F401  (it stands in for the browser and the catalogue)
from speaking import speak


@pytest.fixture(autouse=True)
def english():
    speak("en")
