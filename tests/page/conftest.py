"""The page's pure modules, under CPython, with the catalogue that the build would give them."""

import sys
from types import ModuleType

from sitebuild.page import catalogue

sys.modules["catalogue"] = ModuleType("catalogue")
exec(catalogue(), vars(sys.modules["catalogue"]))
