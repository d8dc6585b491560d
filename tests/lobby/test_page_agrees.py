"""The page imports nothing of the server, so what both must know is compared here."""

import device  # noqa: F401 (stands in for the browser)
from doublesix_lobby import codes, fields, lobby
from doublesix_online import avatars, profile, saved_seats, session, toasts


def test_the_page_and_the_server_agree():
    assert avatars.NAMES == fields.AVATARS
    assert [name for name, _, _ in toasts.REACTIONS] == list(fields.REACTIONS)
    assert saved_seats.CODE_LENGTH == codes.LENGTH
    assert set(profile.GAMES_FOR_TWO) == set(fields.GAMES)
    assert session.PROTOCOL == lobby.PROTOCOL
