"""The docs' links lead somewhere, and their examples and commands run."""

import json
import re
import shlex
import sys
from urllib.parse import parse_qsl

import pytest

import doublesix
from device import Device, Tab
from doublesix_tools import cli
from sitebuild import commands
from sitebuild.common import ROOT

PAGES = {
    path.relative_to(ROOT).as_posix(): path.read_text(encoding="utf-8")
    for path in sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md")])
}
BLOCK = re.compile(r"^ *```(\w*)\n(.*?)^ *```", re.MULTILINE | re.DOTALL)
# These would run for minutes as written, so the test adds to them. The servers are only parsed.
SHORTENED = {"arena": ["--deals", "2", "--jobs", "1"], "puzzles": ["--count", "1"]}
SERVERS = ("serve", "lobby")
each_page = pytest.mark.parametrize("page", PAGES)


def blocks(page, *languages):
    return [code for language, code in BLOCK.findall(PAGES[page]) if language in languages]


def prose(page):
    return BLOCK.sub("", PAGES[page])


def lines_of_code(page):
    """Lines of shell and plain blocks, then code within the text."""
    lines = "".join(blocks(page, "sh", "text", "")).replace("\\\n", " ").splitlines()
    return [line.strip() for line in lines], re.findall("`([^`\n]+)`", prose(page))


def anchors(page):
    """As GitHub makes them."""
    headings = re.findall("^#+ (.*)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@each_page
def test_links_lead_to_a_file_and_a_heading(page):
    def leads_somewhere(link):
        name, _, anchor = link.partition("#")
        target = ((ROOT / page).parent / name).resolve() if name else ROOT / page
        return target.exists() and (
            not anchor or anchor in anchors(target.relative_to(ROOT).as_posix())
        )

    links = re.findall(r"\]\((?!\w+:)([^)\s]+)\)", prose(page))
    assert [link for link in links if not leads_somewhere(link)] == []


@pytest.mark.parametrize(
    "link",
    sorted(
        code
        for page in PAGES
        for lines in lines_of_code(page)
        for code in lines
        if re.fullmatch(r"#[a-z]+=\S+", code) and not re.search("=[A-Z]{2,}|…", code)
    ),
)
def test_a_link_into_the_site_opens_its_screen(link):
    Device()
    tab = Tab()
    tab._history.take_fields = lambda: [list(pair) for pair in parse_qsl(link[1:])]
    before = tab.screen
    tab.arrive()
    assert tab.wait(lambda: getattr(tab.screen, "state", None)).said() == ""
    assert tab.screen is not before or tab.dialog


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """The current folder, with the files that the docs tell their reader to save."""
    for page in PAGES:
        for code in blocks(page, "python"):
            if named := re.match(r"# (\w+\.py)\n", code):
                (tmp_path / named[1]).write_text(code)
        for code in blocks(page, "json"):
            if code.startswith('{"format"'):
                name = "match.json" if "rounds" in json.loads(code) else "position.json"
                (tmp_path / name).write_text(code)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("sys.path", list(sys.path))


@pytest.mark.usefixtures("folder")
@each_page
def test_examples_run(page):
    names = {}
    for code in blocks(page, "python"):
        compiled = compile(code, page, "exec")
        if "import " in code or names:  # one with no import is an extract from a longer file
            exec(compiled, names)
    for code in blocks(page, "json"):
        if code.startswith('{"format"'):
            given = json.loads(code)
            doublesix.replay(given) if "rounds" in given else doublesix.view_from(given)


@pytest.mark.usefixtures("folder")
@each_page
def test_commands_run(page, monkeypatch, capsys):
    monkeypatch.setattr("doublesix_tools.arena.figures._RESAMPLES", 2)
    in_blocks, in_text = lines_of_code(page)
    for line in in_blocks + in_text:
        if not re.match(r"doublesix [a-z]|python (build.py|tools/)", line):
            continue
        program, first, *rest = words = shlex.split(re.split(" [|<>&]", line)[0], comments=True)
        flags = re.findall(r"--[a-z-]+", line.split(" #")[0])
        if first == "build.py":
            args, further = commands.parser().parse_known_args(rest)
            assert args.command or not further, line
        elif program == "python":
            source = (ROOT / first).read_text(encoding="utf-8")
            assert [flag for flag in flags if f'"{flag}"' not in source] == [], line
        elif line not in in_blocks or re.search(r"\[|…|\b[A-Z]+\b", line):  # a mention or a pattern
            with pytest.raises(SystemExit, match="0"):
                cli.parse([first, "--help"])
            usage = capsys.readouterr().out
            assert [flag for flag in flags if flag not in usage] == [], line
        elif first in SERVERS or page == "docs/measurements.md":
            cli.parse(words[1:])
        else:
            assert cli.main(words[1:] + SHORTENED.get(first, [])) == 0, line
