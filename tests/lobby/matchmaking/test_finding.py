"""The waiting list, challenges and invitations."""

import pytest

from doublesix_lobby.matchmaking import waiting_list


def listed(client):
    """The list as a client works it out from all it has been sent."""
    client.stage.wind(1)
    client.news()
    players = {}
    for message in client.heard:
        if message["type"] in ("list", "list-changed"):
            players = {} if message["type"] == "list" else players
            players |= {player["id"]: player for player in message["players"]}
            for gone in message.get("gone", ()):
                players.pop(gone, None)
    return [(player["name"], player["game"]) for player in players.values()]


def challenge(sender, receiver, game="matador"):
    sender.say("challenge", to=receiver.id, game=game)
    return sender.last("challenge")["challenge"]


def ending(client):
    return client.last("challenge-ended")["why"]


def test_everyone_waiting_is_in_one_live_list(stage):
    (ann,) = stage.waiting("Ann", game="matador")
    bo, cy = stage.waiting("Bo", "Cy")
    stage.guest("Not waiting")
    assert listed(ann) == listed(cy) == [("Ann", "matador"), ("Bo", "draw-61"), ("Cy", "draw-61")]
    bo.say("profile", name="<b>Bö</b> 🁫", avatar="cat")
    bo.say("join", game="all-fives")
    cy.hang_up()
    assert listed(ann) == [("Ann", "matador"), ("<b>Bö</b> 🁫", "all-fives")]
    bo.say("leave")
    assert listed(ann) == [("Ann", "matador")]


def test_many_changes_make_one_message_encoded_once(stage, monkeypatch):
    stage.start(list_batch=1000)
    clients = [stage.guest(f"Guest {count}") for count in range(12)]
    for client in clients:
        client.say("join", game="matador")
    stage.wind(1000)
    assert [len(client.last("list")["players"]) for client in clients] == [12] * 12
    encoded, encode = [], waiting_list.encode
    monkeypatch.setattr(
        waiting_list, "encode", lambda message: encoded.append(1) or encode(message)
    )
    for client in clients[:5]:
        client.say("join", game="block-61")
    stage.wind(1000)
    assert [[len(news["players"]) for news in client.news()] for client in clients] == [[5]] * 12
    assert len(encoded) == 1


def test_an_accepted_challenge_seats_both_at_the_game_it_named(stage):
    ann, bo, cy = stage.waiting("Ann", "Bo", "Cy")
    challenge(cy, ann)
    sent = challenge(ann, bo, "all-fives")
    offer = bo.last("challenge")
    assert (offer["from"]["name"], offer["game"]) == ("Ann", "all-fives")
    assert ann.refusal("accept", challenge=sent) == cy.refusal("accept", challenge=sent) == "gone"
    bo.say("accept", challenge=sent)
    assert [(one.state["preset"], one.state["seat"]) for one in (ann, bo)] == [
        ("all-fives", 0),
        ("all-fives", 1),
    ]
    assert ending(cy) == "gone"
    assert listed(cy) == [("Cy", "draw-61")]
    assert cy.refusal("challenge", to=ann.id, game="matador") == "gone"
    assert ann.refusal("join", game="matador") == "seated"


@pytest.mark.parametrize("why", ["declined", "withdrawn", "expired", "gone"])
def test_a_challenge_ends_cleanly(stage, why):
    ann, bo, cy = stage.waiting("Ann", "Bo", "Cy")
    sent = challenge(ann, bo)
    assert cy.refusal("decline", challenge=sent) == "gone"
    if why == "expired":
        stage.wind(45)
    elif why == "gone":
        ann.say("leave")
        ann.say("join", game="matador")
    else:
        (bo if why == "declined" else ann).say("decline", challenge=sent)
    assert ending(ann) == ending(bo) == why
    stage.wind(1)
    assert bo.refusal("accept", challenge=sent) == "gone"
    bo.say("accept", challenge=challenge(ann, bo))
    assert ann.state["preset"] == "matador"


def test_crossed_challenges_for_one_game_start_it(stage):
    ann, bo = stage.waiting("Ann", "Bo")
    challenge(ann, bo)
    challenge(bo, ann)
    assert ann.online["match"] == bo.online["match"]


def test_of_crossed_challenges_for_two_games_the_first_stands(stage):
    ann, bo = stage.waiting("Ann", "Bo")
    first = challenge(ann, bo, "block-61")
    assert bo.refusal("challenge", to=ann.id, game="matador") == "crossed"
    bo.say("accept", challenge=first)
    assert ann.state["preset"] == "block-61"


def test_challenges_have_limits(stage):
    ann, *others = stage.waiting(*(f"Guest {count}" for count in range(13)))
    for other in others[:3]:
        challenge(ann, other)
    for other in others[3:11]:
        challenge(other, ann)
    for sender, receiver, code in (
        (ann, ann, "yourself"),
        (ann, others[0], "repeated"),
        (ann, others[11], "limit"),
        (others[11], ann, "limit"),
        (stage.guest(), ann, "illegal"),
    ):
        assert sender.refusal("challenge", to=receiver.id, game="matador") == code


def test_an_invitation_seats_one_friend(stage):
    ann, bo, cy = stage.guest("Ann"), stage.guest("Bo"), stage.guest("Cy")
    code = ann.say("invite", game="matador")[0]["code"]
    assert ann.refusal("follow", code=code) == "yourself"
    bo.say("follow", code=code)
    assert [player["name"] for player in ann.state["players"]] == ["Ann", "Bo"]
    assert bo.state["preset"] == "matador"
    assert cy.refusal("follow", code=code) == "gone"


def test_an_invitation_waits_for_a_host_who_is_away(stage):
    ann, bo = stage.guest("Ann"), stage.guest("Bo")
    code = ann.say("invite", game="matador")[0]["code"]
    ann.hang_up()
    ann = stage.guest("Ann", ann.token)
    assert ann.last("invitation")["code"] == code
    ann.hang_up()
    assert bo.say("follow", code=code)[0]["type"] == "host-away"
    assert stage.guest("Cy").refusal("follow", code=code) == "gone"
    assert stage.guest("Ann", ann.token).online["match"] == bo.online["match"]


@pytest.mark.parametrize("why", ["withdrawn", "expired"])
def test_an_invitation_ends(stage, why):
    ann = stage.guest()
    code = ann.say("invite", game="matador")[0]["code"]
    if why == "expired":
        stage.wind(1800)
    else:
        ann.say("uninvite")
    assert ann.last("invitation-ended")["why"] == why
    assert stage.guest().refusal("follow", code=code) == "gone"


def test_a_deserted_invitation_makes_way(stage):
    stage.start(matches=2)
    ann, bo, cy = stage.guest(), stage.guest(), stage.guest()
    kept, deserted = (host.say("invite", game="matador")[0]["code"] for host in (ann, bo))
    bo.hang_up()
    cy.say("invite", game="matador")
    assert cy.refusal("follow", code=deserted) == "gone"
    assert stage.guest(token=bo.token).token != bo.token
    assert [told["type"] for told in cy.say("follow", code=kept)] == ["state", "invitation-ended"]


def test_an_invitation_lives_its_thirty_minutes_across_a_restart(stage):
    ann, bo = stage.guest("Ann"), stage.guest("Bo")
    used, unused = (host.say("invite", game="matador")[0]["code"] for host in (ann, bo))
    stage.wind(1700)
    stage.start()
    cy = stage.guest("Cy")
    assert cy.say("follow", code=used)[0]["host"]["name"] == "Ann"
    assert stage.guest("Ann", ann.token).online["match"] == cy.online["match"]
    bo = stage.guest("Bo", bo.token)
    assert bo.last("invitation")["code"] == unused
    assert bo.last("invitation")["seconds"] <= 100
    stage.wind(100)
    assert bo.last("invitation-ended")["why"] == "expired"
    assert unused not in stage.kept()


@pytest.mark.parametrize("kind", ["leave", "uninvite"])
def test_a_withdrawn_invitation_does_not_come_back(stage, kind):
    ann = stage.guest()
    code = ann.say("invite", game="matador")[0]["code"]
    ann.say(kind)
    stage.start()
    assert stage.guest().refusal("follow", code=code) == "gone"


def test_a_name_that_cannot_be_seen_is_refused_but_costs_nobody_a_seat(stage):
    ann, _ = stage.pair()
    assert ann.refusal("profile", name="\u200b\u200d", avatar="sun") == "name"
    stranger = stage.open()
    stranger.send("hello", protocol=1, name="\u2060", avatar="sun")
    assert stranger.receive()["phrase"]["key"] == "no-name"
    assert stage.guest("\u200b", ann.token).state["seat"] == 0
