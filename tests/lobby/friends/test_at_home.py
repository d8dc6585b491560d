"""What `doublesix lobby` tells a household."""

import re

import pytest
import segno

from doublesix_tools import lobby


@pytest.mark.parametrize(
    ("host", "home"),
    [
        ("127.0.0.1", ""),
        ("localhost", ""),
        ("192.0.2.7", "192.0.2.7"),
        ("2001:db8::7", "[2001:db8::7]"),
    ],
)
def test_only_an_address_that_a_phone_can_reach_is_shown(host, home):
    assert lobby.home_address(host) == home


def test_the_terminal_shows_the_address_black_on_white(capsys):
    lobby.show_to_phones("http://192.0.2.7:8067/")
    first, *rows = capsys.readouterr().out.splitlines()
    squares = [[int(colour == "40") for colour in re.findall(r"\[(\d+)m  ", row)] for row in rows]
    assert "http://192.0.2.7:8067/" in first
    expected = segno.make_qr("http://192.0.2.7:8067/").matrix
    assert [bytearray(row[3:-3]) for row in squares[3:-3]] == list(expected)
