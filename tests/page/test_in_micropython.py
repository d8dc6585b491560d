"""The other tests here run the page under CPython, which accepts much that MicroPython does not."""

import json
import subprocess

from sitebuild.common import node_program

IMPORT_ALL = """
import { readFileSync } from "node:fs";
import { dirname } from "node:path";
import { pathToFileURL } from "node:url";

// Named first, the interpreter would take itself for the main script.
const [bundle, interpreter] = process.argv.slice(1);
const python = await (await import(pathToFileURL(interpreter))).loadMicroPython();
const bytes = readFileSync(bundle);
let place = bytes.indexOf(10) + 1;
const files = JSON.parse(bytes.subarray(0, place));
for (const [path, size] of files) {
  python.FS.mkdirTree(dirname(`/lib/${path}`));
  python.FS.writeFile(`/lib/${path}`, bytes.subarray(place, (place += size)));
}
const faults = {};
for (const [path] of files) {
  const name = path.replace(/(\\/__init__)?\\.m?py$/, "").replaceAll("/", ".");
  try {
    python.runPython(`import ${name}`);
    faults[name] = "";
  } catch (error) {
    faults[name] = error.message;
  }
}
console.log(JSON.stringify(faults));
"""


def test_every_module_imports_in_micropython(built_lobby_site):
    (interpreter,) = built_lobby_site.glob("pyscript-*/micropython.mjs")
    (bundle,) = built_lobby_site.glob("page-*/modules.bin")
    command = [node_program(), "--input-type=module", "--eval", IMPORT_ALL, bundle, interpreter]
    faults = json.loads(subprocess.check_output(command))
    assert {"doublesix_page.screens.table.table", "doublesix_online.main"} <= faults.keys()
    assert {name: fault for name, fault in faults.items() if fault} == {}
