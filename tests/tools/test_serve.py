import asyncio
import gzip
import re
import socket
from types import SimpleNamespace

import pytest
import segno
from aiohttp import web
from aiohttp.test_utils import TestClient, TestServer
from yarl import URL

from doublesix_tools.cli import main
from doublesix_tools.serve import add_site, addresses, show_to_phones

WASM = "pyodide-0123456789ab/runtime.wasm"


@pytest.fixture
def folder(tmp_path):
    files = {
        "site/index.html": "default page",
        "site/sw.js": "default worker",
        "site/.hidden.txt": "hidden",
        f"site/{WASM}": "runtime",
        "lobby-site/index.html": "lobby page",
        "outside.txt": "outside",
    }
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
    return tmp_path / "site"


def fetch(folder, *paths, method="GET", headers=None, address=None):
    """Each path's status, headers and undecoded body."""

    async def ask(client, path):
        url = URL(f"http://{client.host}:{client.port}{path}", encoded=True)
        headed = {"Accept-Encoding": "identity"} | (headers or {})
        async with client.session.request(method, url, headers=headed) as response:
            return response.status, response.headers, await response.read()

    async def ask_all():
        app = web.Application()
        add_site(app, folder, address)
        async with TestClient(TestServer(app), auto_decompress=False) as client:
            return [await ask(client, path) for path in paths]

    return asyncio.run(ask_all())


def test_the_page_is_checked_each_time_and_a_named_folder_never(folder):
    (_, page, text), (_, runtime, _) = fetch(folder, "/", f"/{WASM}")
    assert (text, page["Cache-Control"]) == (b"default page", "no-cache")
    assert runtime["Content-Type"] == "application/wasm"
    assert "immutable" in runtime["Cache-Control"]


def test_told_its_address_the_page_names_its_picture_in_full(folder):
    (folder / "index.html").write_text('<meta property="og:image" content="preview.png">')
    ((*_, page),) = fetch(folder, "/", address="https://dominoes.example/")
    assert b'"https://dominoes.example/preview.png"' in page


def test_files_are_gzipped_for_those_who_ask(folder):
    ((_, headers, body),) = fetch(folder, f"/{WASM}", headers={"Accept-Encoding": "gzip, br"})
    assert (headers["Content-Encoding"], gzip.decompress(body)) == ("gzip", b"runtime")


def test_a_file_is_sent_again_only_once_it_has_changed(folder):
    held = {"If-None-Match": fetch(folder, "/")[0][1]["ETag"]}
    assert fetch(folder, "/", headers=held)[0][0] == 304
    (folder / "index.html").write_text("rebuilt")
    assert fetch(folder, "/", headers=held)[0][2] == b"rebuilt"


def test_nothing_but_the_site_is_served(folder):
    paths = ["/../outside.txt", "/%2e%2e%2foutside.txt", f"/{folder.parent}/outside.txt"]
    paths += ["/.hidden.txt", "/pyodide-0123456789ab/", "/a%00.js", f"/{'a' * 300}.js", "/no.js"]
    assert [status for status, *_ in fetch(folder, *paths)] == [404] * len(paths)
    assert fetch(folder, "/", method="POST")[0][0] == 405


def test_the_lobby_site_borrows_shared_folders_only(folder):
    page, runtime, worker = fetch(folder.with_name("lobby-site"), "/", f"/{WASM}", "/sw.js")
    assert (page[2], runtime[2], worker[0]) == (b"lobby page", b"runtime", 404)


def test_every_file_of_the_real_site_is_served(built_site):
    files = [path for path in built_site.rglob("*") if path.is_file()]
    answers = fetch(built_site, *(f"/{path.relative_to(built_site).as_posix()}" for path in files))
    assert [body for *_, body in answers] == [path.read_bytes() for path in files]


def test_a_port_in_use_is_explained(folder, capsys):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert main(["serve", "--site", str(folder), "--port", str(port)]) == 1
    assert f"port {port} is in use" in capsys.readouterr().err


def test_a_folder_with_no_site_is_explained(tmp_path, capsys):
    assert main(["serve", "--site", str(tmp_path)]) == 1
    assert "there is no site" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("host", "shown"),
    [
        ("0.0.0.0", ["192.168.1.20", "172.20.0.1", "127.0.0.1"]),
        ("::", ["[fd00::20]", "[::1]"]),
        ("127.0.0.1", ["127.0.0.1"]),
        ("::1", ["[::1]"]),
    ],
)
def test_listening_everywhere_shows_the_addresses_that_a_phone_can_open(host, shown, monkeypatch):
    def assigned(text):
        family = socket.AF_INET6 if ":" in text else socket.AF_INET
        return SimpleNamespace(family=family, address=text)

    cards = {
        "lo": ["127.0.0.1", "::1"],
        "unplugged": ["172.17.0.1"],
        "wsl": ["172.20.0.1"],
        "wifi": ["169.254.3.4", "192.168.1.20", "fe80::1%wifi", "fd00::20"],
    }
    states = {name: SimpleNamespace(isup=name != "unplugged") for name in cards}
    held = {name: list(map(assigned, texts)) for name, texts in cards.items()}
    monkeypatch.setattr("psutil.net_if_stats", lambda: states)
    monkeypatch.setattr("psutil.net_if_addrs", lambda: held)
    monkeypatch.setattr("socket.socket.connect", lambda *_: None)
    monkeypatch.setattr("socket.socket.getsockname", lambda _: ("192.168.1.20", 0))
    assert addresses(host, 8066) == [f"http://{one}:8066/" for one in shown]


def test_with_no_default_route_each_address_shown_is_this_machines_own(monkeypatch):
    def unreachable(*_):
        raise OSError("Network is unreachable")

    monkeypatch.setattr("socket.socket.connect", unreachable)
    for address in addresses("0.0.0.0", 0):
        with socket.socket() as own:
            own.bind((URL(address).host, 0))
            assert own.getsockname()[0] != "0.0.0.0"


def test_a_terminal_shows_the_address_black_on_white(capsys, monkeypatch):
    monkeypatch.setattr("sys.stdout.isatty", lambda: True)
    show_to_phones("http://192.0.2.7:8067/")
    first, *rows = capsys.readouterr().out.splitlines()
    squares = [[int(colour == "40") for colour in re.findall(r"\[(\d+)m  ", row)] for row in rows]
    assert "http://192.0.2.7:8067/" in first
    expected = segno.make_qr("http://192.0.2.7:8067/").matrix
    assert [bytearray(row[3:-3]) for row in squares[3:-3]] == list(expected)


def test_a_log_file_gets_the_address_and_no_terminal_codes(capsys):
    show_to_phones("http://192.0.2.7:8067/")
    assert capsys.readouterr().out == "On a phone, open http://192.0.2.7:8067/\n"
