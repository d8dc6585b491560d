import json
import re
import subprocess
import sys
import zipfile
from concurrent.futures import ThreadPoolExecutor
from gzip import compress
from io import BytesIO

import pytest

import doublesix
import doublesix_ai
from doublesix_table.state import describe_rules
from doublesix_tools.link_preview import integrity
from sitebuild import page
from sitebuild.bytecode import Import
from sitebuild.common import ROOT, BuildError, cached, digest, read_tree, run
from sitebuild.library import reachable, standard_library
from sitebuild.output import write_site
from sitebuild.release import build_release


@pytest.fixture(scope="module")
def release():
    return build_release()


def folders(release):
    return {path.split("/")[0] for path in release if "/" in path}


def test_the_same_sources_give_the_same_site(release):
    assert build_release() == release


def test_a_checkout_with_windows_line_ends_gives_the_same_site(release, release_with):
    listed = run("git", "ls-files", "--eol", "engine", "web", "worker").splitlines()
    texts = [line.split("\t")[1] for line in listed if " w/lf " in line]
    assert "web/sw.js" in texts
    converted = {path: (ROOT / path).read_text().replace("\n", "\r\n") for path in texts}
    assert digest(release_with(converted)) == digest(release)


def test_git_leaves_the_line_ends_of_a_published_site_alone(tmp_path):
    site = {"page-000000000000/glue.js": b"one\ntwo\n"}
    git = ("git", "-c", "core.autocrlf=true", "-C", tmp_path)
    run(*git, "init")
    write_site(site, tmp_path)
    run(*git, "add", "--all")
    run(*git, "checkout-index", "--all", "--prefix", "deployed/")
    assert {path: (tmp_path / "deployed" / path).read_bytes() for path in site} == site


def test_the_notices_name_the_bundled_parts_and_give_each_licence_in_full(release):
    notices = " ".join(release["notices.txt"].decode().split())
    parts = ["polyscript", "coincident", "@webreflection/idb-map", "codedent", "packaging"]
    clauses = [
        "Permission is hereby granted, free of charge",
        "PYTHON SOFTWARE FOUNDATION LICENSE VERSION 2",
        "TERMS AND CONDITIONS FOR USE, REPRODUCTION, AND DISTRIBUTION",
        "Mozilla Public License Version 2.0",
        "Redistribution and use in source and binary forms",
        "Permission to use, copy, modify, and/or distribute",
        "LLVM Exceptions to the Apache 2.0 License",
        "micropython-lib contributors",
        "the name of Vinay Sajip",
        "Lars Gustaebel",
        "MagicStack Inc.",
        "Lucent Technologies",
    ]
    assert "Internet Systems Consortium" not in notices  # the author of nothing here
    assert [text for text in [*parts, "Damien P. George", *clauses] if text not in notices] == []


def test_a_first_visit_is_at_most_seven_megabytes(release):
    assert sum(len(compress(data, 6)) for data in release.values()) <= 7_000_000


def test_the_pages_own_files_take_at_most_four_seconds_of_a_slow_line(release):
    own = [
        data for path, data in release.items() if path.startswith(("index", "page-", "pyscript-"))
    ]
    assert sum(len(compress(data, 6)) for data in own) <= 4 * 1.6e6 / 8


def test_the_service_worker_knows_the_hash_of_every_other_file(release):
    listed = json.loads(re.match(rb"const RELEASE = (.*?);\n", release["sw.js"], re.DOTALL)[1])
    expected = {path: integrity(data) for path, data in release.items() if path != "sw.js"}
    assert listed["hashes"] == expected


def test_a_change_to_the_game_leaves_the_runtime_as_it_was(release, release_with):
    edits = {"engine/doublesix_ai/new.bin": "weights", "web/doublesix_page/new.py": "NEW = 1"}
    changed = folders(release_with(edits)) - folders(release)
    assert sorted(name.split("-")[0] for name in changed) == ["page", "wheels"]


def test_only_the_lobby_site_holds_online_code(release):
    def own_code(site):
        own = [data for path, data in site.items() if path.startswith(("page-", "index", "sw"))]
        return b"\n".join(own)

    lobby = build_release(online=True)
    for word in (b"doublesix_online", b"WebSocket"):
        assert word in own_code(lobby)
        assert word not in own_code(release)
    for sheet in ROOT.glob("lobby/web/*.css"):
        assert sheet.read_bytes() in own_code(lobby)
        assert sheet.read_bytes() not in own_code(release)
    assert [name.split("-")[0] for name in folders(lobby) - folders(release)] == ["page"]


def test_the_catalogue_is_the_presets_and_the_levels():
    catalogue = {}
    exec(page.catalogue(), catalogue)
    assert catalogue["LEVELS"] == list(doublesix_ai.LEVELS)
    assert catalogue["PRESETS"].keys() == doublesix.PRESETS.keys()
    for preset, by_seats in doublesix.PRESETS.items():
        assert catalogue["PRESETS"][preset] == {
            seats: describe_rules(rules) for seats, rules in by_seats.items()
        }


def test_the_library_follows_the_games_imports():
    def names(wanted):
        return zipfile.ZipFile(BytesIO(standard_library(wanted))).namelist()

    assert "tomllib/_parser.pyc" not in names([])
    assert "tomllib/_parser.pyc" in names(["tomllib.loads"])


def test_imports_inside_functions_count_unless_a_worker_has_no_use_for_them():
    imports = {
        "a/__init__.py": [Import("late", lazy=True), Import("pdb", lazy=True)],
        "a/b.py": [Import("argparse.Action", lazy=False)],
    } | {name: [] for name in ("a/other.py", "late.py", "pdb.py", "argparse.py")}
    assert reachable(["a.b.name"], imports) == {"a/__init__.py", "a/b.py", "late.py", "argparse.py"}


def test_a_new_site_replaces_the_last_and_nothing_else(release, tmp_path):
    write_site(release | {"page-000000000000/old.js": b"", "CNAME": b"mine"}, tmp_path / "site")
    write_site(release, tmp_path / "site")
    written = {path.removeprefix("site/") for path in read_tree(tmp_path / "site")}
    assert written == {*release, "CNAME"}


def test_another_site_is_not_overwritten(release, tmp_path):
    (tmp_path / "index.html").write_text("my home page")
    with pytest.raises(BuildError, match="holds another site"):
        write_site(release, tmp_path)
    assert (tmp_path / "index.html").read_text() == "my home page"


def test_a_step_is_made_once_and_a_failed_one_leaves_nothing(tmp_path, monkeypatch):
    monkeypatch.setattr("sitebuild.common.CACHE", tmp_path)
    with pytest.raises(ZeroDivisionError):
        cached("step", {}, lambda folder: (folder / "half").write_text("") / 0)
    drafts = []
    with ThreadPoolExecutor(4) as builds:
        (folder,) = set(builds.map(lambda _: cached("step", {}, drafts.append), range(4)))
    assert (len(drafts), list(folder.iterdir())) == (1, [])


@pytest.mark.parametrize(("node", "cause"), [(None, "no node on PATH"), ("v18.19.0", "v18.19.0")])
def test_a_missing_or_old_node_is_explained(node, cause, tmp_path):
    if node:
        (tmp_path / "node").write_text(f"#!/bin/sh\necho {node}\n")
        (tmp_path / "node").chmod(0o755)
    command = [sys.executable, ROOT / "build.py"]
    done = subprocess.run(command, env={"PATH": str(tmp_path)}, capture_output=True, text=True)
    assert done.returncode == 1
    assert re.fullmatch(f"build.py: building needs Node 20 or newer, .*{cause}\n", done.stderr)


def test_every_package_is_locked_by_hash_and_tied_to_no_registry():
    lock = (ROOT / "tools/package-lock.json").read_text()
    assert "://" not in lock
    assert all("integrity" in entry for name, entry in json.loads(lock)["packages"].items() if name)
