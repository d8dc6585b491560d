"""The built wheels, run by the browser's Python under Node."""

import json
import re
import subprocess
from pathlib import Path

from sitebuild import vendor
from sitebuild.common import ROOT, node_program

HERE = Path(__file__).parent


def output_of(*command):
    done = subprocess.run(command, capture_output=True, encoding="utf-8", timeout=600)
    assert done.returncode == 0, done.stdout[-6000:] + done.stderr[-3000:]
    return done.stdout


def in_pyodide(site, argv, library, tools=()):
    job = {
        "runtime": vendor.node_modules() / "pyodide",
        "library": library,
        "wheels": list(site.glob("wheels-*/*.whl")),
        "tools": list(tools),
        "checkout": ROOT,
        "argv": argv,
    }
    return output_of(node_program(), HERE / "run.mjs", json.dumps(job, default=str))


def on_shipped_library(site, script):
    (library,) = site.glob("library-*/python_stdlib.zip")
    return in_pyodide(site, [script], library)


def test_the_rules_suite_passes(built_site):
    # pytest needs the whole standard library.
    library = vendor.node_modules() / "pyodide/python_stdlib.zip"
    tools = [
        *vendor.pyodide_wheels(HERE / "requirements.txt"),
        *vendor.pyodide_wheels(ROOT / "tools/micropip.txt"),
    ]
    argv = ["tests/pyodide/run_pytest.py", "/checkout/tests/rules"]
    summary = in_pyodide(built_site, argv, library, tools).splitlines()[-1]
    assert re.match(r"\d+ passed", summary)
    assert "skipped" not in summary


def test_the_ai_has_its_signature_on_the_library_that_ships(built_site):
    printed = on_shipped_library(built_site, "tests/ai/levels/test_signature.py")
    assert printed == (ROOT / "tests/ai/levels/signature.txt").read_text()


def test_the_library_that_ships_has_the_modules_that_are_found_by_name(built_site):
    assert on_shipped_library(built_site, "tests/pyodide/found_by_name.py").splitlines() == [
        *["é"] * 4,
        "ZeroDivisionError: division by zero",
    ]
