"""What is done to a host to make its samples. Each runs on the release and on today's code."""

import contextlib
import io
import json
import math
import re

from doublesix_table.session import Session
from doublesix_tools.cli import main
from lobby.harness import by_turn, play_match, play_round


class Worker:
    """A session whose clock stands still, so that no thinking is cut short."""

    def __init__(self):
        self.exchanges = []
        self._session = Session(lambda text: self._replies.append(json.loads(text)), lambda: 0.0)

    def send(self, message):
        self._replies = []
        self._session.receive(json.dumps(message))
        while self._session.work() is not None:
            pass
        self.exchanges.append([message, self._replies])
        return self._replies


def printed(folder, record, command, *flags):
    path = folder / "record.json"
    path.write_text(record, encoding="utf-8")
    with contextlib.redirect_stdout(io.StringIO()) as output:
        assert main([command, str(path), *flags]) == 0
    return output.getvalue()


def finding(stage):
    stranger = stage.open()
    for hello in (
        {"type": "ping"},
        {"type": "hello", "protocol": 2},
        *({"type": "hello", "protocol": 1, "name": name} for name in ("", 7, "x" * 21, "a\a", "A")),
    ):
        stranger.send(hello.pop("type"), **hello)
        stranger.receive()
    ann, bo, cy = everyone = stage.waiting("Ann", "Bo", "Cy")
    dee = stage.guest("Dee")
    dee.say("challenge", to=ann.id, game="matador")
    for kind, fields in (
        ("dance", {}),
        ("join", {"game": "chess"}),
        ("challenge", {"to": 5, "game": "matador"}),
        ("challenge", {"to": "nobody", "game": "matador"}),
        ("challenge", {"to": ann.id, "game": "matador"}),
        ("accept", {"challenge": "none"}),
        ("follow", {"code": "none"}),
        ("move", {"move": "6-6", "revision": 0}),
        ("challenge", {"to": bo.id, "game": "matador"}),
        ("challenge", {"to": bo.id, "game": "matador"}),
    ):
        ann.say(kind, **fields)
    bo.say("challenge", to=ann.id, game="draw-61")
    bo.say("decline", challenge=bo.last("challenge")["challenge"])
    cy.send("profile", name="Çy 🎲", avatar="cat")
    cy.wait_for("list-changed")
    cy.say("challenge", to=ann.id, game="block-61")
    stage.wind(46)
    (invitation,) = dee.say("invite", game="matador")
    dee.say("follow", code=invitation["code"])
    dee.say("uninvite")
    cy.say("challenge", to=ann.id, game="all-fives")
    ann.say("accept", challenge=ann.last("challenge")["challenge"])
    ann.say("join", game="matador")
    for client in (*everyone, dee):
        client.news()
    # How changes to the list fall into batches depends on timing, so only its start is kept.
    return [
        [message for message in client.heard if message["type"] != "list-changed"]
        for client in (stranger, *everyone, dee)
    ]


def a_match_and_a_rematch(stage):
    ann, bo = pair = stage.pair("block-61")
    mover, other = by_turn(pair)
    other.say("move", move="6-6", revision=0)
    mover.say("move", move="6-6", revision=9)
    mover.say("why", move="pass", revision=0)
    mover.say("rematch")
    play_match(pair)
    ann.say("resign")
    ann.say("rematch")
    bo.say("rematch")
    bo.say("resign")
    bo.say("leave")
    ann.say("rematch")
    return [ann.heard, bo.heard]


def a_round_of_each_game(stage):
    heard = []
    for game in ("draw-61", "all-fives", "matador"):
        pair = stage.pair(game)
        play_round(pair)
        pair[1].news()
        heard += [player.heard for player in pair]
    return heard


def leaving_and_returning(stage):
    stage.start(computer_pause=1e6)
    host, friend = stage.guest("Ann"), stage.guest("Bo")
    (invitation,) = host.say("invite", game="draw-61")
    host.hang_up()
    friend.say("follow", code=invitation["code"])
    back = stage.guest("Ann", token=host.token)
    back.news()
    back.hang_up()
    friend.wait_for("presence")
    stage.wind(61)
    friend.news()
    late = stage.guest("Ann", token=host.token)
    late.say("resign")
    late.say("leave")
    friend.news()
    return [client.heard for client in (host, friend, back, late)]


LOBBY_SCENES = (finding, a_match_and_a_rematch, a_round_of_each_game, leaving_and_returning)
RANDOM = re.compile(r'"(id|token|code|match|challenge)": "([0-9a-f]{32}|[\w-]{12})"')


def steadied(heard):
    """Random ids become their order of appearance, and seconds left are rounded up."""
    ids = {}
    text = RANDOM.sub(lambda id: f'"{id[1]}": {ids.setdefault(id[2], len(ids))}', json.dumps(heard))
    text = re.sub(r'(?<="seconds": )\d+', lambda left: str(math.ceil(int(left[0]) / 15) * 15), text)
    return json.loads(text)
