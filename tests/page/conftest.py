"""The page's pure modules, under CPython, with the catalogue that the build would give them."""

import sys
from types import ModuleType

import pytest

from sitebuild.page import catalogue
from speaking import speak

sys.modules["catalogue"] = ModuleType("catalogue")
exec(catalogue(), vars(sys.modules["catalogue"]))


@pytest.fixture(autouse=True)
def english():
    speak("en")
