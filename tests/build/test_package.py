"""The distribution, made from a git URL and used far from the checkout."""

import json
import os
import re
import shutil
import subprocess
import sys
from contextlib import contextmanager
from urllib.request import ProxyHandler, build_opener

from doublesix_tools.link_preview import integrity
from sitebuild.common import ROOT, run, unzipped

ENVIRONMENT = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}


def repository_in(folder):
    """The working tree as a repository, so that uncommitted changes are tested too."""
    listed = run("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard")
    for name in filter(lambda name: (ROOT / name).is_file(), listed.split("\0")):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / name, folder / name)
    git = ("git", "-c", "user.name=test", "-c", "user.email=", "-c", "commit.gpgsign=false")
    for step in (["init"], ["add", "."], ["commit", "--message", "Test"]):
        run(*git, *step, cwd=folder)
    return f"git+{folder.as_uri()}"


@contextmanager
def serving(command, cwd):
    with subprocess.Popen(command, cwd=cwd, env=ENVIRONMENT, stdout=subprocess.PIPE) as server:
        try:
            yield re.search(r"http://127\.0\.0\.1:\d+", server.stdout.readline().decode())[0]
        finally:
            server.terminate()


def whole_site(address):
    """Downloads all that the service worker would, with the same check."""
    opener = build_opener(ProxyHandler({}))

    def get(path):
        with opener.open(f"{address}/{path}", timeout=60) as response:
            return response.read()

    hashes = json.loads(re.match(rb"const RELEASE = (.*?);\n", get("sw.js"), re.DOTALL)[1])[
        "hashes"
    ]
    site = {path: get(path) for path in hashes}
    assert {path: integrity(data) for path, data in site.items()} == hashes
    return site


def test_a_wheel_from_the_git_url_works_outside_the_checkout(tmp_path, built_site):
    run(sys.executable, "-m", "venv", tmp_path / "venv")
    pip, doublesix = tmp_path / "venv/bin/pip", tmp_path / "venv/bin/doublesix"
    # `pip install URL` is these two steps. Apart, they show that the wheel is enough.
    run(pip, "wheel", "--no-deps", repository_in(tmp_path / "repository"), cwd=tmp_path)
    shutil.rmtree(tmp_path / "repository")
    (wheel,) = tmp_path.glob("doublesix-*.whl")
    run(pip, "install", "--no-compile", wheel, cwd=tmp_path)
    assert sum(name.endswith("pyodide.asm.wasm") for name in unzipped(wheel)) == 1

    record = {"format": 1, "preset": "draw", "seats": 2, "seed": "a", "rounds": [{"moves": []}]}
    (tmp_path / "match.json").write_text(json.dumps(record))
    assert "draw, 2 seats, to 100" in run(doublesix, "replay", "match.json", cwd=tmp_path)

    with serving([doublesix, "serve", "--port", "0"], tmp_path) as address:
        site = whole_site(address)
    assert b"doublesix_online" not in site["index.html"]
    # A build from nothing makes the same library, or every release would download it again.
    (library,) = built_site.glob("library-*")
    assert f"{library.name}/python_stdlib.zip" in site

    find = "from doublesix_tools.serve import site_folder; print(site_folder(online=True))"
    lobby = run(tmp_path / "venv/bin/python", "-c", find, cwd=tmp_path).strip()
    with serving([doublesix, "serve", "--port", "0", "--site", lobby], tmp_path) as address:
        assert b"doublesix_online" in whole_site(address)["index.html"]
