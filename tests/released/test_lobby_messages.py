"""What the lobby sends today, against what 583c4a4 sent in the same scenes."""

import json
import math
import re

import pytest

from lobby.conftest import bare_stage, stage  # noqa: F401 (fixtures)
from lobby.harness import by_turn, play_match, play_round
from released.samples import assert_kept, load

RANDOM = re.compile(r'"(id|token|code|match|challenge)": (\d+|"[0-9a-f]{32}"|"[0-9a-f]{12}")')
# A presence says nothing that the next state does not, and `result` is a later addition.
OPTIONAL = ("presence", "result")


def finding(stage):  # noqa: F811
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


def a_match_and_a_rematch(stage):  # noqa: F811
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


def a_round_of_each_game(stage):  # noqa: F811
    heard = []
    for game in ("draw-61", "all-fives", "matador"):
        pair = stage.pair(game)
        play_round(pair)
        pair[1].news()
        heard += [player.heard for player in pair]
    return heard


def leaving_and_returning(stage):  # noqa: F811
    stage.start(computer_pause=1e6)
    host, friend = stage.guest("Ann"), stage.guest("Bo")
    (invitation,) = host.say("invite", game="draw-61")
    host.hang_up()
    friend.say("follow", code=invitation["code"])
    back = stage.guest("Ann", token=host.token)
    for player in (back, friend):
        player.see()
    back.hang_up()
    friend.news()
    stage.wind(61)
    friend.news()
    late = stage.guest("Ann", token=host.token)
    late.say("resign")
    late.say("leave")
    friend.news()
    return [client.heard for client in (host, friend, back, late)]


def promised(heard):
    """Ids become their order of appearance, and seconds left are rounded up.

    The list of games may grow, and no countdown is promised before the first moves are made.
    """
    heard = [[one for one in messages if one["type"] not in OPTIONAL] for messages in heard]
    for message in (message for messages in heard for message in messages):
        if message.get("reason", "").startswith('"game" is one of'):
            del message["reason"]
        if message["type"] == "state" and message["round"] == 1 and not message["log"]:
            del message["online"]["countdown"]
    ids = {}
    text = RANDOM.sub(lambda id: f'"{id[1]}": {ids.setdefault(id[2], len(ids))}', json.dumps(heard))
    text = re.sub(r'(?<="seconds": )\d+', lambda left: str(math.ceil(int(left[0]) / 15) * 15), text)
    return json.loads(text)


@pytest.mark.parametrize(
    "scene", [finding, a_match_and_a_rematch, a_round_of_each_game, leaving_and_returning]
)
def test_a_protocol_1_client_hears_what_it_did(stage, scene):  # noqa: F811
    assert_kept(promised(load("lobby")[scene.__name__]), promised(scene(stage)))
