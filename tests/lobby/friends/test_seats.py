"""Codes, seats, the host's powers and the limits on tables."""

import itertools

import pytest
import segno

from doublesix_lobby import codes, links
from doublesix_lobby.limits import Limits
from lobby.harness import play_on


def names(player):
    return [seat and seat["name"] for seat in player.table["seats"]]


def at(stage, address, name="Ann"):
    return stage.guest(name, headers={"X-Forwarded-For": address})


def test_everyone_sees_the_seats_fill_and_computers_take_the_rest(stage):
    ann, bo = stage.friends("dominican", 4, 2, target=50)
    assert names(ann) == names(bo) == ["Ann", "Bo", None, None]
    assert [told["seats"].count(None) for told in ann.heard[1:]] == [3, 2]
    assert (bo.table["seat"], bo.table["host"], bo.table["sides"]) == (1, 0, [0, 1, 0, 1])
    ann.say("start", level="eager")
    assert [player["level"] for player in bo.state["players"]] == ["human"] * 2 + ["eager"] * 2
    assert (bo.state["seat"], bo.state["rules"]["target"], bo.table["playing"]) == (1, 50, True)
    assert ann.refusal("start", level="eager") == "illegal"


def test_a_code_is_read_as_people_type_it(stage):
    (ann,) = stage.friends("mexican-train", 8, 1)
    code = ann.table["code"]
    wide = "".join(chr(ord(character) + 0xFEE0) for character in code)
    for typed in (code.lower(), f" {code[:3]} {code[3:6]}\u2013{code[6:]}.", wide):
        assert stage.guest().say("follow", code=typed)[0]["code"] == code


def test_guessing_a_code_at_a_full_lobby_takes_an_address_centuries(stage):
    limits = Limits()
    guesses = len(codes.ALPHABET) ** codes.LENGTH / limits.tables
    assert guesses / limits.wrong_codes * limits.guessing > 500 * 365 * 86_400
    code = stage.friends("block", 4, 1)[0].table["code"]
    for _ in range(limits.wrong_codes):
        assert at(stage, "192.0.2.1").refusal("follow", code="2" * 9) == "gone"
    assert at(stage, "192.0.2.1").refusal("follow", code=code) == "limit"
    assert at(stage, "192.0.2.2").say("follow", code=code)[0]["seat"] == 1
    stage.wind(61)
    assert at(stage, "192.0.2.1").say("follow", code=code)[0]["seat"] == 2


def test_a_locked_or_full_table_takes_nobody_new(stage):
    ann, bo = stage.friends("block", 3, 2)
    code, cy = ann.table["code"], stage.guest("Cy")
    ann.say("lock", locked=True)
    assert cy.refusal("follow", code=code) == "locked"
    assert stage.guest("Bo", bo.token).table["locked"]
    ann.say("lock", locked=False)
    cy.say("follow", code=code)
    assert stage.guest().refusal("follow", code=code) == "no-seat"
    for kind in ("follow", "gather", "join"):
        assert cy.refusal(kind, code=code, preset="block", seats=2, game="matador") == "seated"


def test_the_host_chooses_the_pairs_and_removes_somebody(stage):
    ann, bo, cy = stage.friends("partners", 4, 3)
    for kind in ("start", "swap", "remove", "lock", "change"):
        assert bo.refusal(kind) == "not-host"
    ann.say("swap", seat=1, other=2)
    ann.say("swap", seat=0, other=3)
    assert (names(cy), cy.table["host"]) == ([None, "Cy", "Bo", "Ann"], 3)
    ann.say("remove", player=cy.id)
    assert cy.news() == [{"type": "unseated"}]
    assert ann.refusal("remove", player=cy.id) == "gone"
    ann.say("start")
    assert (ann.state["seat"], bo.state["seat"], cy.news()) == (3, 2, [])
    assert ann.refusal("swap", seat=2, other=3) == "illegal"


def test_an_absent_hosts_powers_pass_on_after_a_minute_and_come_back(stage):
    ann, bo = stage.friends("block", 2)
    ann.hang_up()
    bo.news()
    stage.wind(50)
    assert bo.refusal("start") == bo.refusal("remove", player=ann.id) == "not-host"
    stage.wind(10)
    assert bo.table["host"] == 1
    assert bo.say("start")[0]["playing"]
    assert stage.guest("Ann", ann.token).table["host"] == 0


def test_wins_stay_with_the_table_and_return_with_the_name(stage):
    group = stage.friends("block", 2, level="casual", target=1)
    play_on(group)
    winner = group.pop(group[0].state["winner"])
    winner.say("leave")
    stage.start()
    table = stage.guest(group[0].name, group[0].token).table
    assert table["former"] == [{"name": winner.name, "avatar": "sun", "won": 1}]
    (table,) = stage.guest(winner.name.upper()).say("follow", code=table["code"])
    assert (table["former"], table["seats"][table["seat"]]["won"]) == ([], 1)


def test_a_group_keeps_its_tally_and_its_code_through_other_games(stage):
    group = ann, bo, cy = stage.friends("partners", 4, 3, "casual", target=1)
    code, won = ann.table["code"], [0, 0, 0]

    def finish():
        play_on(group)
        for place, player in enumerate(group):
            state = player.state
            won[place] += state["players"][state["seat"]]["side"] == state["winner"]

    finish()
    for player in group:
        assert not ann.table["playing"]
        player.say("rematch")
    finish()
    ann.say("swap", seat=0, other=3)
    assert ann.refusal("change", preset="draw", seats=2) == "no-seat"
    ann.say("change", preset="draw", seats=3, options={"target": 1})
    assert names(cy) == ["Ann", "Bo", "Cy"]
    ann.say("start")
    assert (bo.state["preset"], bo.state["round"]) == ("draw", 1)
    finish()
    assert (bo.table["code"], bo.table["matches"]) == (code, 3)
    assert [seat["won"] for seat in bo.table["seats"]] == won
    assert sum(won) >= 3


def test_tables_past_a_limit_are_refused_and_none_makes_way(stage):
    stage.start(tables=3, tables_an_address=2)
    hosts = [at(stage, f"192.0.2.{number}") for number in (1, 1, 1, 2, 3)]
    replies = [host.say("gather", preset="block", seats=2)[0] for host in hosts]
    assert [reply.get("reason") for reply in replies] == [
        None,
        None,
        "one address may have 2 tables; leave one that you no longer need",
        None,
        "the lobby is full, at 3 tables",
    ]
    hosts[1].hang_up()
    assert hosts[4].refusal("gather", preset="block", seats=2) == "limit"
    hosts[0].say("leave")
    (reopened,) = hosts[2].say("gather", preset="block", seats=2)
    assert set(stage.kept()) == {one["code"] for one in (*replies[1::2], reopened)}
    assert b"192.0.2" not in stage.database.read_bytes()


@pytest.mark.parametrize(
    ("terms", "reason"),
    [
        ({"preset": "chess"}, '"preset" is one of block, draw'),
        ({"seats": 9}, "not 9"),
        ({"seats": [4]}, "whole number"),
        ({"options": []}, "object of house rules"),
        ({"options": {"seed": "known"}}, "seed"),
        ({"options": {"target": 0}}, "target"),
    ],
)
def test_a_table_that_makes_no_sense_is_refused_with_the_reason(stage, terms, reason):
    (reply,) = stage.guest().say("gather", **{"preset": "block", "seats": 4} | terms)
    assert reason in reply["reason"]
    assert stage.kept() == []


def test_nonsense_changes_nothing(stage):
    ann, _ = stage.friends("block", 4, 2)
    before = ann.table
    kinds = ["start", "change", "swap", "remove", "lock", "share", "stand-in", "end", "react"]
    kinds += ["allow", "rematch"]
    fields = ["level", "preset", "seats", "options", "seat", "other", "player", "locked", "page"]
    odd = [-1, 1e300, "", "\ud800", "http://[", [], {"a": 1}]
    for kind, value in itertools.product([*kinds, "resume", "claim", "move", "resign"], odd):
        assert ann.refusal(kind, **dict.fromkeys([*fields, "agree", "reaction"], value))
        assert ann.refusal("change", preset="block", seats=4, options={"lead": value})
    assert all(stage.guest().refusal(kind) == "stale" for kind in kinds)
    assert ann.table == before


@pytest.mark.parametrize(
    ("page", "home", "start"),
    [
        ("https://dominoes.example/play/?from=x", "192.0.2.7", "https://dominoes.example/play/"),
        ("http://localhost:8067/", "192.0.2.7", "http://192.0.2.7:8067/"),
        ("http://127.0.0.1:8067/", "", "http://127.0.0.1:8067/"),
    ],
)
def test_the_link_is_one_that_a_phone_can_open(stage, page, home, start):
    stage.start(home=home)
    (ann,) = stage.friends("block", 2, 1)
    (shared,) = ann.say("share", page=page)
    assert shared["link"] == f"{start}#table={ann.table['code']}"
    expected = segno.make_qr(shared["link"], error="m", mask=links.MASK).matrix
    assert [bytearray(map(int, row)) for row in shared["qr"]] == list(expected)
