"""The page imports nothing of the server, so what both must know is compared here."""

import ast
from pathlib import Path

from doublesix_lobby import codes, fields, lobby
from doublesix_online import avatars

PAGE = Path(avatars.__file__).parent


def constant(module, name):
    """Read, not imported: these modules need a browser."""
    for node in ast.parse((PAGE / module).read_text(encoding="utf-8")).body:
        if isinstance(node, ast.Assign) and ast.unparse(node.targets[0]) == name:
            return ast.literal_eval(node.value)
    raise LookupError(name)


def test_the_page_and_the_server_agree():
    assert avatars.NAMES == tuple(avatars.WORDS.messages) == fields.AVATARS
    assert [name for name, _ in constant("toasts.py", "EMOJI")] == list(fields.REACTIONS)
    assert constant("saved_seats.py", "CODE_LENGTH") == codes.LENGTH
    assert constant("session.py", "PROTOCOL") == lobby.PROTOCOL
