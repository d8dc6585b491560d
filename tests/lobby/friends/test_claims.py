"""Getting your seat back from another browser."""

from lobby.harness import play_on


def claim(stage, table, player, **options):
    claimant = stage.guest(player.name, **options)
    claimant.say("claim", code=table["code"], player=player.id)
    return claimant


def test_anyone_present_gives_a_seat_back_with_its_wins_and_its_hand(stage):
    ann, bo = group = stage.friends("partners", 4, 2, "casual", target=1)
    play_on(group)
    ann.say("change", preset="block", seats=2)
    ann.say("start")
    table, hand = bo.table, bo.state["hand"]
    bo.hang_up()
    (refusal,) = stage.guest("Bo").say("follow", code=table["code"])
    assert refusal["code"] == "no-seat"
    assert refusal["away"] == [{"id": bo.id, "name": "Bo", "avatar": "sun"}]
    stranger = claim(stage, table, bo)
    assert ann.last("claimed") == {"type": "claimed", "player": bo.id}
    ann.say("allow", player=bo.id, agree=False)
    assert [told["code"] for told in stranger.news()] == ["denied"]
    again = claim(stage, table, bo)
    stage.wind(600)
    assert again.news() == []
    ann.say("allow", player=bo.id, agree=True)
    assert (again.state["hand"], again.last("result")["over"]) == (hand, True)
    assert again.table["seats"][1] == table["seats"][1] | {"id": again.id}
    stage.start()
    assert stage.guest("Bo", again.token).welcome["table"] == table["code"]
    old = stage.guest("Bo", bo.token).welcome
    assert (old["table"], old["results"], old["token"] == bo.token) == (None, [], False)


def test_an_empty_table_grants_a_claim_only_unlocked_and_between_matches(stage):
    groups = [stage.friends("block", 2, level=level) for level in (None, None, "casual")]
    groups[1][0].say("lock", locked=True)
    tables = [group[0].table for group in groups]
    for player in (player for group in groups for player in group):
        player.hang_up()
    claimants = [claim(stage, table, group[0]) for table, group in zip(tables, groups, strict=True)]
    stage.wind(50)
    assert [claimant.news() for claimant in claimants] == [[], [], []]
    stage.wind(10)
    assert [bool(claimant.news()) for claimant in claimants] == [True, False, False]
    assert (claimants[0].table["seat"], claimants[0].table["host"]) == (0, 0)


def test_a_claim_ends_when_its_maker_goes_or_the_owner_returns(stage):
    ann, bo = stage.friends("block", 2)
    table = ann.table
    assert claim(stage, table, bo).last("refused")["code"] == "illegal"
    bo.hang_up()
    first = claim(stage, table, bo)
    assert claim(stage, table, bo).last("refused")["code"] == "repeated"
    first.hang_up()
    assert ann.refusal("allow", player=bo.id, agree=True) == "gone"
    second = claim(stage, table, bo)
    stage.guest("Bo", bo.token)
    assert (second.last("refused")["code"], ann.table["claimed"]) == ("denied", [])


def test_somebody_who_took_a_free_seat_trades_it_but_cannot_allow_it_or_see_two_hands(stage):
    ann, bo = stage.friends("block", 4, 2, "casual")
    code = ann.table["code"]
    bo.hang_up()
    assert ann.refusal("claim", code=code, player=bo.id) == "seated"
    again = stage.guest("Bo")
    again.say("follow", code=code)
    again.say("claim", code=code, player=bo.id)
    assert again.refusal("allow", player=bo.id, agree=True) == "yourself"
    ann.say("allow", player=bo.id, agree=True)
    assert (again.state["seat"], again.table["seats"][2]) == (1, None)


def test_claims_are_limited_like_wrong_codes(stage):
    ann, bo = stage.friends("block", 2)
    table, address = ann.table, {"X-Forwarded-For": "192.0.2.1"}
    bo.hang_up()
    for _ in range(10):
        claim(stage, table, bo, headers=address).hang_up()
    assert claim(stage, table, bo, headers=address).last("refused")["code"] == "limit"
    stage.wind(60)
    claim(stage, table, bo, headers=address)
    assert ann.table["claimed"] == [1]
