"""What `doublesix lobby` tells a household."""

import pytest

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
