"""The docs' proxy configurations, run by nginx and Caddy themselves where those are installed."""

import asyncio
import os
import re
import shutil
import socket
import ssl
import subprocess
from pathlib import Path

import aiohttp
import pytest

from doublesix_tools.lobby import allow_open_files

DOCS = Path(__file__).parents[2] / "docs/hosting/online.md"
PLAYERS = 2_000
ORIGIN = "https://dominoes.example"


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as free:
        return free.getsockname()[1]


def configuration(folder, port, lobby):
    """As documented, but on loopback with no certificate, and writing only in `folder`."""
    text = re.search(r"```nginx\n(.*?)```", DOCS.read_text(encoding="utf-8"), re.DOTALL)[1]
    text = re.sub(r"ssl_certificate.*", "", text).replace("443 ssl", f"127.0.0.1:{port}")
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    scratch = "".join(f"{kind}_temp_path {folder}/scratch;" for kind in kinds)
    text = text.replace("http {", "http {" + scratch).replace("http://127.0.0.1:8067", lobby)
    return f"daemon off; pid {folder}/pid; {text}"


async def welcomed(address):
    async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as session:
        while True:
            try:
                await session.head(address)
                break
            except aiohttp.ClientConnectorError:
                await asyncio.sleep(0.05)
        players, replies = [], []
        for _ in range(PLAYERS):
            players.append(await session.ws_connect(f"{address}/lobby", origin=ORIGIN))
            await players[-1].send_json(
                {"type": "hello", "protocol": 1, "name": "A", "avatar": "sun"}
            )
            replies.append((await players[-1].receive_json())["type"])
        return replies.count("welcome")


@pytest.mark.skipif(not shutil.which("nginx"), reason="nginx is not installed")
def test_the_documented_proxy_holds_2000_players_and_logs_no_address(bare_stage, tmp_path):
    allow_open_files(3 * PLAYERS)
    bare_stage.start(origins=[ORIGIN])
    port = free_port()
    path = tmp_path / "nginx.conf"
    path.write_text(configuration(tmp_path, port, bare_stage.address))
    assert re.findall(r"(?:access|error)_log (\S+);", path.read_text()) == ["/dev/null", "off"]
    with subprocess.Popen(["nginx", "-c", path, "-e", "stderr"], stderr=subprocess.PIPE) as nginx:
        try:
            assert bare_stage.run(welcomed(f"http://127.0.0.1:{port}")) == PLAYERS
        finally:
            nginx.terminate()
        assert b"127.0.0.1" not in nginx.stderr.read()


async def gathered_then_refused(origin, authority, lobby):
    async with aiohttp.ClientSession() as session:
        while True:
            try:
                trust = ssl.create_default_context(cafile=authority)
                host = await session.ws_connect(f"{origin}/lobby", origin=origin, ssl=trust)
                break
            except OSError:  # until it listens, and has made its certificate
                await asyncio.sleep(0.05)
        await host.send_json({"type": "hello", "protocol": 1, "name": "A", "avatar": "sun"})
        await host.send_json({"type": "gather", "preset": "cuban", "seats": 4})
        heard = [(await host.receive_json())["type"] for _ in range(2)]
        await lobby.aclose()
        return [*heard, (await session.get(origin, ssl=trust)).status]


@pytest.mark.skipif(not shutil.which("caddy"), reason="Caddy is not installed")
def test_the_documented_caddyfile_serves_a_table_and_logs_no_address(bare_stage, tmp_path):
    """As documented, but on loopback, with a certificate from an authority in `tmp_path`."""
    origin = f"https://127.0.0.1:{free_port()}"
    bare_stage.start(origins=[origin])
    text = re.search(r"```caddy\n{(.*?)```", DOCS.read_text(encoding="utf-8"), re.DOTALL)[1]
    text = text.replace("8067", str(bare_stage.serving.port)).replace("dominoes.example", origin)
    local = "admin off", "local_certs", "skip_install_trust", "auto_https disable_redirects"
    path = tmp_path / "Caddyfile"
    path.write_text("\n".join(("{", *local, "default_bind 127.0.0.1", text)))
    folders = dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(tmp_path))
    command = ["caddy", "run", "--config", path]
    with subprocess.Popen(command, env=os.environ | folders, stderr=subprocess.PIPE) as caddy:
        try:
            authority = tmp_path / "caddy/pki/authorities/local/root.crt"
            heard = bare_stage.run(gathered_then_refused(origin, authority, bare_stage.server))
            assert heard == ["welcome", "gathering", 502]
        finally:
            caddy.terminate()
        assert b"remote_" not in caddy.stderr.read()
