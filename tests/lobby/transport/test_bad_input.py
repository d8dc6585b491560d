"""Limits, origins and messages that make no sense."""

import itertools
import json
import socket

import aiohttp
import pytest

from doublesix_lobby.transport.connection import Connection
from doublesix_tools.cli import main
from lobby.harness import by_turn

KINDS = [
    "hello",
    "profile",
    "join",
    "challenge",
    "accept",
    "decline",
    "invite",
    "follow",
    "move",
    "why",
    "next",
]
FIELDS = ["name", "avatar", "game", "to", "challenge", "code", "move", "revision", "token"]
ODD_VALUES = [None, True, -1, 1e300, "", "\ud800", "é" * 5, [], [[]], {"a": 1}]


def test_nonsense_is_refused_and_harms_no_match(stage):
    pair, (waiting,) = stage.pair(), stage.waiting("Cy")
    before = [player.state for player in pair]
    for client in (by_turn(pair)[0], waiting):
        for text in ("", "{", "[]", "null", '"move"', "[" * 1000, '{"type": []}', "9" * 1000):
            stage.run(client.socket.send_str(text))
            assert client.wait_for("refused")["code"] == "unreadable"
        stage.run(client.socket.send_bytes(b'{"type": "ping"}'))
        assert client.wait_for("refused")["code"] == "unreadable"
        for kind, value in itertools.product(KINDS, ODD_VALUES):
            assert client.refusal(kind, **dict.fromkeys(FIELDS, value))
    assert [player.state for player in pair] == before
    assert by_turn(pair)[0].step()[0]["revision"] == 1


@pytest.mark.parametrize(
    ("change", "code"),
    [
        ({"type": "join"}, "unreadable"),
        ({"protocol": 2}, "protocol"),
        ({"name": "x" * 21}, "name"),
        ({"name": "  "}, "name"),
        ({"name": "a\0b"}, "name"),
        ({"name": "\ud800"}, "name"),
        ({"avatar": "../sun"}, "unreadable"),
        ({"token": ["x"]}, "unreadable"),
        ({"token": "\ud800"}, "unreadable"),
    ],
)
def test_a_bad_hello_is_refused_and_may_be_put_right(stage, change, code):
    client, hello = (
        stage.open(),
        {"type": "hello", "protocol": 1, "name": "x" * 20, "avatar": "sun"},
    )
    for message in (hello | change, hello):
        stage.run(client.socket.send_json(message))
    assert client.receive()["code"] == code
    assert client.receive()["type"] == "welcome"


def test_a_silent_connection_is_dismissed(stage):
    client = stage.open()
    stage.loop.call_later(0.05, setattr, stage.loop, "wound", 10)
    assert client.receive()["code"] == "silent"


def test_a_message_has_a_size_limit(stage):
    client, ping = stage.guest(), json.dumps({"type": "ping"})
    stage.run(client.socket.send_str(ping.ljust(1000)))
    assert client.receive() == {"type": "pong"}
    stage.run(client.socket.send_str(ping.ljust(1026)))
    assert client.receive() == 1009


@pytest.mark.parametrize("frames", ["text", "ping"])
def test_sending_too_fast_is_dismissed(stage, frames):
    stage.start(message_burst=5, messages_a_second=0.01)
    client = stage.guest()
    stage.wind(100)
    for _ in range(5):
        assert client.news() is not None
    stage.run(client.socket.ping() if frames == "ping" else client.socket.send_str("{}"))
    assert client.receive()["code"] == "too-fast"
    assert client.receive() == 1008


def test_a_client_that_stops_reading_is_dropped(stage, monkeypatch):
    def with_a_small_buffer(websocket, transport, *rest):
        transport.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 4096)
        return Connection(websocket, transport, *rest)

    monkeypatch.setattr("doublesix_lobby.server.Connection", with_a_small_buffer)
    stage.start(backlog_bytes=20_000)
    ann, bo = stage.pair()
    bo.socket.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    bo.socket._response.connection.transport.pause_reading()
    ann.say("resign")

    async def pester():  # each offer is passed on to Bo
        for agree in [True, False] * 10:
            await ann.socket.send_json({"type": "rematch", "agree": agree})

    for _ in range(100):
        stage.run(pester())
        if ann.online["seats"][1] == "away":
            break
    assert ann.online["seats"] == ["here", "away"]


def test_a_client_that_answers_no_heartbeat_is_dropped(stage):
    stage.start(heartbeat=1000, idle=1e9, away=1e9)
    ann, _ = stage.pair()
    for _ in range(5):
        ann.news()
        stage.wind(450)
    assert ann.online["seats"] == ["here", "away"]


def test_connections_have_a_limit(stage):
    stage.start(connections=2)
    ann, _ = stage.guest(), stage.guest()
    extra = stage.open()
    assert (extra.receive()["code"], extra.receive()) == ("full", 1008)
    ann.hang_up()
    assert stage.guest().welcome["type"] == "welcome"


@pytest.mark.parametrize(
    ("first", "same", "other"),
    [
        ("192.0.2.1", "198.51.100.7, 192.0.2.1", "192.0.2.2"),
        ("2001:db8::1", "2001:db8::2", "2001:db8:1::1"),
    ],
)
def test_a_proxy_s_clients_are_counted_by_address(stage, first, same, other):
    stage.start(connections_an_address=1)
    stage.guest(headers={"X-Forwarded-For": first})
    assert stage.open(headers={"X-Forwarded-For": same}).receive()["code"] == "full"
    assert stage.guest(headers={"X-Forwarded-For": other}).welcome["type"] == "welcome"


@pytest.mark.parametrize(
    "options",
    [
        {"origin": None},
        {"origin": "null"},
        {"origin": "https://elsewhere.example"},
        {"origin": "http://127.0.0.1:1"},
        {"origin": "http://rebound.example", "headers": {"Host": "rebound.example"}},
    ],
)
def test_other_origins_are_refused(stage, options):
    with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
        stage.open(**options)


def test_behind_a_proxy_only_the_named_origin_connects(stage):
    stage.start(origins=["https://dominoes.example"])
    assert stage.guest(origin="https://dominoes.example").welcome["type"] == "welcome"
    with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
        stage.open()


def test_the_command_explains_what_is_wrong(tmp_path, capsys):
    (tmp_path / "index.html").touch()
    command = ["lobby", "--port", "0", "--site", str(tmp_path)]
    assert main([*command, "--database", str(tmp_path / "missing" / "lobby")]) == 1
    assert "cannot open" in capsys.readouterr().err
    with pytest.raises(SystemExit):
        main([*command, "--origin", "dominoes.example"])
    assert "such as https://dominoes.example" in capsys.readouterr().err
