"""Online play, by two browser contexts and a real `doublesix lobby`."""

import json
import re

import pytest
from playwright.sync_api import expect

from browser.online import AUTOPLAY, DESKTOP, NO_ENGINE, PHONE, Player, arrive, check_looks, lobby  # noqa: F401 (fixtures)
from lobby.secrecy import assert_nothing_leaked
from pseudo import SPANISH, Proofreader

FORMAT_1 = {
    "doublesix:profile": '{"format":1,"name":"Old","avatar":"cat","game":"matador","number":412}',
    "doublesix:seat": '{"format":1,"token":"0123456789abcdef0123456789abcdef"}',
}


def invite(arrive, host):
    host["#play-online"].click()
    host["#game"].select_option("block-61")
    host.join("Ann")
    host["#invite"].click()
    friend = arrive(host["#invitation"].inner_text(), DESKTOP)
    expect(friend["#what-is-sent"]).to_be_visible()
    assert friend.sockets == []
    friend.join("Bo")
    expect(host["#seat-1"]).to_contain_text("Bo")
    expect(friend["#seat-0"]).to_contain_text("Ann")
    return friend


@pytest.mark.allow_errors("WebSocket connection to .* failed")
def test_from_the_lobby_to_the_end_of_a_match(lobby, arrive, check_looks):
    ann, bo = arrive(engine=True), arrive(viewport=DESKTOP, color_scheme="dark")
    for player, name in ((ann, "Ann"), (bo, "<i>Bo</i> 🎲")):
        player["#play-online"].click()
        expect(player["#what-is-sent"]).to_contain_text("screen name, your avatar and your moves")
        assert player.sockets == []
        check_looks(player)
        player["#game"].select_option("matador")
        player.join(name)

    for answer in ("Decline", "Accept"):
        ann.press("Challenge \u2068<i>Bo</i> 🎲\u2069")
        expect(ann["#challenge-game"]).to_have_value("matador")
        ann["#challenge-game"].select_option("draw-61")
        ann["#send-challenge"].click()
        expect(bo["#challenges"]).to_contain_text("Ann challenges you to Draw to 61.")
        if answer == "Decline":
            check_looks(ann)
            check_looks(bo)
        bo.press(answer)
        if answer == "Decline":
            expect(ann["#notices"]).to_contain_text("declined")
    expect(ann["#seat-1 .name"]).to_contain_text("<i>Bo</i> 🎲")
    expect(ann["#hint, #odds, #take-back"]).to_have_count(0)

    for player in (ann, bo):
        player.page.evaluate(AUTOPLAY, 1)
    for player in (ann, bo):
        expect(player["#board [data-tile]"]).to_have_count(2)
    hands = ann.hand(), bo.hand()
    ann.page.reload()
    assert ann.hand() == hands[0]

    lobby.kill()
    expect(bo[".banner"]).to_contain_text("Reconnecting")
    lobby.start()
    for player in (ann, bo):
        expect(player[".banner"]).to_be_empty()
    assert (ann.hand(), bo.hand()) == hands

    for player in (ann, bo):
        player.page.evaluate(AUTOPLAY, -1)
    for player in (ann, bo):
        player.in_phase("match-over")
    last = [message for message in ann.heard if message["type"] == "state"][-1]
    for seat, player in enumerate((ann, bo)):
        assert_nothing_leaked(player.heard, json.loads(last["record"]), seat)
        won = last["winner"] == seat
        assert player.results() == [("online", 1, won, not won)]
    check_looks(ann)

    bo["#check-deal"].click()
    expect(bo["#verdicts .pass"]).to_have_count(3)
    bo.press("Close")
    ann["#review"].click()
    expect(ann["#review-screen #board"]).to_be_visible()
    bo["#rematch"].click()
    expect(ann["#notices"]).to_contain_text("would like a rematch")
    ann.press("Back")
    ann["#rematch"].click()
    for player in (ann, bo):
        player.in_phase("your-turn", "waiting")
        assert len(player.hand()) == 7


def test_a_leaver_forfeits_and_it_counts_once(arrive, check_looks):
    ann = arrive()
    bo = invite(arrive, ann)
    bo["#to-menu"].click()
    bo["#confirm"].click()
    expect(bo["#notices"]).to_contain_text("You left, and forfeited")
    expect(bo["#play-online"]).to_be_visible()
    expect(ann["#forfeit"]).to_contain_text("Bo left, so you win by forfeit.")
    check_looks(ann)

    ann.page.reload()
    ann["#play-on"].click()
    ann.page.evaluate(AUTOPLAY, 1)
    expect(ann["#board [data-tile]"].nth(1)).to_be_visible()
    expect(ann["#seat-1"]).to_contain_text("Casual")
    ann["#more"].click()
    ann.press("Resign")
    ann["#confirm"].click()
    expect(ann["#ending"]).to_contain_text("Bo forfeited, so this is a win")
    assert (ann.results(), bo.results()) == ([("online", 1, 1, 0)], [("online", 1, 0, 1)])
    ann["#to-lobby"].click()
    expect(ann["#waiting"]).to_contain_text("Nobody else is here")


@pytest.mark.allow_errors("WebSocket connection to .* failed")
def test_a_closed_tab_can_return_until_the_countdown_ends(lobby, arrive, check_looks):
    ann = arrive()
    bo = invite(arrive, ann)
    hand, context = bo.hand(), bo.page.context
    bo.page.close()
    expect(ann["#countdown"]).to_contain_text(re.compile(r"Bo is away.*0:5\d"))
    check_looks(ann)

    bo = Player(context, lobby.url)
    expect(bo["#online-return"]).to_be_visible()
    assert bo.sockets == []
    bo["#online-return"].click()
    assert bo.hand() == hand
    expect(ann["#countdown"]).to_have_count(0)

    second = Player(context, lobby.url)
    second["#online-return"].click()
    expect(bo["#notices"]).to_contain_text("another tab")
    assert second.hand() == hand

    second.page.close()
    lobby.start("--away", "1")
    expect(ann["#forfeit"]).to_contain_text("Bo did not come back")
    bo.page.reload()
    bo["#online-return"].click()
    expect(bo["#notices"]).to_contain_text("You were away too long")
    assert bo.results() == [("online", 1, 0, 1)]


def test_stored_documents_settings_and_a_dead_link(lobby, open_context):
    stored = [{"name": name, "value": text} for name, text in FORMAT_1.items()]
    context = open_context(
        storage_state={"origins": [{"origin": lobby.url, "localStorage": stored}]}
    )
    context.add_init_script(NO_ENGINE)
    ann = Player(context, lobby.url)
    ann["#online-return"].click()
    expect(ann["#notices"]).to_contain_text("no longer on the server")
    ann.page.goto(lobby.url + "/#invite=used")
    expect(ann["#screen-name"]).to_have_value("Old")
    ann["#join"].click()
    expect(ann["#notices"]).to_contain_text("no longer open")
    ann["#open-settings"].click()
    ann["#screen-name"].fill("Ann")
    ann.press("Crown")
    ann.press("Close")
    ann["#play-online"].click()
    ann["#join"].click()
    expect(ann["#waiting"]).to_contain_text("Nobody else is here")
    (listed,) = next(message for message in ann.heard if message["type"] == "list")["players"]
    assert (listed["name"], listed["avatar"], listed["game"]) == ("Ann", "crown", "matador")


def test_no_online_text_bypasses_the_catalogues_and_no_spanish_is_clipped(
    lobby, arrive, open_context
):
    context = open_context(viewport=PHONE, reduced_motion="reduce", **SPANISH)
    context.add_init_script(NO_ENGINE)
    reader = Proofreader(context, typed=["Ana", "Bo", "Bruno|Lola|Kiko"])
    ana, bo = Player(context, lobby.url), arrive()

    def read(screen):
        expect(ana[screen].first).to_be_visible()
        reader.read(ana.page, screen)

    read("#play-online")
    for player, name in ((ana, "Ana"), (bo, "Bo")):
        player["#play-online"].click()
        read("#what-is-sent" if player is ana else "#waiting-list")
        player.join(name)
    ana["#profile"].click()
    ana["#screen-name"].fill("\u200b")
    read("#name-refusal:not(:empty)")
    ana["#screen-name"].fill("Ana")
    ana["#profile-done"].click()
    ana["#invite"].click()
    read("#invitation")
    ana[".players button"].click()
    read("#send-challenge")
    ana["#send-challenge"].click()
    read("#challenges li")
    bo.press("Accept")
    read("#hand")
    ana["#to-menu"].click()
    read("dialog #cancel")
    ana["#cancel"].click()
    bo["#to-menu"].click()
    bo["#confirm"].click()
    read("#forfeit")
    ana["#more"].click()
    ana["dialog .list > button"].last.click()
    read("#confirm")
    ana["#confirm"].click()
    read("#rematch")
    assert reader.faults == {}


HIDE = "hidden => Object.defineProperty(document, 'hidden', { value: hidden, configurable: true })"
CROWD = """() => Promise.all([...Array(20).keys()].map((number) => new Promise((listed) => {
    const socket = new WebSocket(new URL("lobby", location.href));
    const send = (message) => socket.send(JSON.stringify(message));
    socket.onopen = () => {
        send({ type: "hello", protocol: 1, name: `Crowd ${number}`, avatar: "sun" });
        send({ type: "join", game: "matador" });
    };
    socket.onmessage = ({ data }) => {
        const { type, challenge } = JSON.parse(data);
        if (type === "challenge") send({ type: "decline", challenge });
        if (type === "list") listed();
    };
})))"""


@pytest.mark.allow_errors("WebSocket connection to .* failed")
def test_an_invitation_outlasts_its_host_leaving_and_no_clock_runs_unseen(
    lobby, arrive, check_looks
):
    ann = arrive()
    ann["#play-online"].click()
    ann.join("Ann")
    ann["#profile"].click()
    ann["#screen-name"].fill("\u200b\u2060")
    expect(ann["#name-refusal"]).to_contain_text("cannot be seen, so you will be Guest")
    check_looks(ann)
    ann["#screen-name"].fill("Ann")
    ann.press("Done")

    ann.page.evaluate(CROWD)
    ann[".players button"].last.click()
    ann["#send-challenge"].click()
    expect(ann["#notices"]).to_contain_text("declined")
    assert ann.page.evaluate("scrollY") > 500
    expect(ann["#notices .notice"]).to_be_in_viewport(ratio=1)

    ann["#invite"].click()
    link = ann["#invitation"].inner_text()
    ann["#back"].click()
    expect(ann["#online-return"]).to_contain_text("Return to your invitation")
    check_looks(ann)
    ann.page.close()
    lobby.start()
    ann = Player(ann.page.context, link)
    expect(ann["#notices"]).to_contain_text("your own invitation")
    expect(ann["#invitation"]).to_have_text(link)

    ann.page.evaluate(HIDE, True)
    bo = arrive(link)
    bo.join("Bo")
    expect(bo["#unseen-table"]).to_contain_text("has not seen the table yet")
    check_looks(bo)
    bo["#to-menu"].click()
    expect(bo["dialog"]).to_contain_text("will not count")
    bo["#cancel"].click()
    ann.page.evaluate(HIDE, False)
    expect(bo["#unseen-table"]).to_have_count(0)

    ann["#more"].click()
    ann.press("Resign")
    ann["#confirm"].click()
    bo.in_phase("match-over")
    bo.page.close()
    expect(ann["#ending"]).to_contain_text("Bo is away")
    expect(ann["#rematch"]).to_have_text("Rematch")


@pytest.mark.allow_errors("WebSocket connection to .* failed")
def test_no_way_out_of_a_match_is_silent(lobby, arrive, check_looks):
    ann = arrive()
    bo = invite(arrive, ann)
    expect(ann["#unseen-table"]).to_have_count(0)
    hand = bo.hand()
    bo.page.evaluate("location.hash = 'preset=draw&seats=human,casual'")
    expect(bo["dialog"]).to_contain_text("You will forfeit")
    bo["#cancel"].click()
    bo["#more"].click()
    bo.press("Settings")
    bo["#erase"].click()
    bo["#confirm"].click()
    expect(bo["dialog"]).to_contain_text("You will forfeit")
    bo["#cancel"].click()
    assert bo.hand() == hand

    lobby.kill()
    expect(ann[".banner"]).to_contain_text("Reconnecting")
    ann["#to-menu"].click()
    expect(ann["dialog"]).to_contain_text("Your seat is held")
    ann["#confirm"].click()
    expect(ann["#notices"]).to_contain_text("Return to it from the menu, or you will forfeit")
    lobby.start()

    cy = arrive()
    cy["#play-online"].click()
    cy.join("Cy")
    cy["#invite"].click()
    ann.page.goto(cy["#invitation"].inner_text())
    ann["#join"].click()
    expect(ann["dialog"]).to_contain_text("To take the invitation you must leave it")
    check_looks(ann)
    ann["#confirm"].click()
    expect(ann["#seat-0"]).to_contain_text("Cy")
    expect(bo["#forfeit"]).to_contain_text("Ann")
    assert ann.results() == [("online", 1, 0, 1)]
