"""The built wheels, run by the browser's Python under Node."""

import json
import re
import subprocess
import sys
from pathlib import Path

from sitebuild import vendor
from sitebuild.workshop import ROOT, node_program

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


def test_every_level_moves_as_it_does_natively_on_the_library_that_ships(built_site):
    (library,) = built_site.glob("library-*/python_stdlib.zip")
    native = output_of(sys.executable, HERE / "signature.py")
    assert "casual: " in native
    assert in_pyodide(built_site, ["tests/pyodide/signature.py"], library) == native
