"""A friends' table, by browser contexts and a real `doublesix lobby`."""

import json
import re

import pytest
from playwright.sync_api import expect

from browser.conftest import PATIENCE
from browser.online import AUTOPLAY, DESKTOP, NO_ENGINE, PHONE, Player, arrive, check_looks, lobby  # noqa: F401 (fixtures)
from doublesix import replay
from lobby.secrecy import assert_nothing_leaked
from pseudo import SPANISH, Proofreader

HOME = "laptop.test"  # not loopback to the browser, so as insecure as a household's address
WHOLE_MATCH = 3 * PATIENCE


@pytest.fixture(scope="module")
def flags():
    return [f"--host-resolver-rules=MAP {HOME} 127.0.0.1", "--no-proxy-server"]


def open_table(host, name, preset):
    host["#play-friends"].click()
    host["#screen-name"].fill(name)
    host["#gather"].click()
    host["#game"].select_option(preset)


@pytest.mark.allow_errors("WebSocket connection to .* failed")
def test_four_friends_play_a_dominican_match_over_plain_http(lobby, arrive, check_looks):
    address = f"http://{HOME}:{lobby.port}"
    lobby.start("--origin", address)
    ann = arrive(address, engine=True)
    assert ann.page.evaluate("[isSecureContext, crypto.subtle]") == [False, None]
    open_table(ann, "Ann", "dominican")
    ann["#target"].fill("0")
    ann["#set-game"].click()
    expect(ann["#notices"]).to_contain_text("needs a number")
    ann["#target"].fill("40")
    ann["#set-game"].click()
    expect(ann["#qr svg"]).to_be_visible()
    ann.press("Copy the link")
    expect(ann["#notices"]).to_contain_text("Copied")
    link = ann["#table-link"].inner_text()

    bo, cy, di = arrive(link + "."), arrive(link, DESKTOP), arrive(address)
    expect(bo["#what-is-sent"]).to_be_visible()
    assert bo.sockets == []
    for player, name, seat in ((bo, "Bo", 1), (cy, "Cy", 2)):
        player.join(name)
        expect(ann[f"#place-{seat}"]).to_contain_text(name)
    di["#play-friends"].click()
    di["#code"].fill(ann["#table-code"].inner_text().lower())
    di["#screen-name"].fill("Di")
    di["#code"].press("Enter")
    expect(bo["#place-3"]).to_contain_text("Di")
    ann["#about-1"].click()
    ann.press("Swap with Cy")
    expect(di["#place-2"]).to_contain_text("Bo")
    check_looks(ann)
    ann["#start"].click()

    friends = [ann, cy, bo, di]
    hands = [player.hand() for player in friends]
    assert len({tile for hand in hands for tile in hand}) == 28
    turn = next(told for told in ann.heard if told["type"] == "state")["turn"]
    expect(friends[turn].page).to_have_title(re.compile("Your turn"))
    expect(friends[turn - 1].page).to_have_title(re.compile("(Ann|Bo|Cy|Di)'s turn"))
    expect(ann["#hint, #odds, #take-back"]).to_have_count(0)
    check_looks(bo)

    lobby.start("--origin", address)
    bo.page.reload()
    di.page.go_back()
    expect(di.page).not_to_have_title(re.compile("turn"))
    di.page.get_by_role("button", name="Continue Dominican with friends").click()
    assert [player.hand() for player in friends] == hands
    for player in friends:
        expect(player[".banner .notice"]).to_have_count(0)
    for player in friends:
        player.page.evaluate(AUTOPLAY, -1)
    for player in friends:
        expect(player["body"]).to_have_attribute("data-phase", "match-over", timeout=WHOLE_MATCH)

    record = json.loads([told for told in ann.heard if told["type"] == "state"][-1]["record"])
    winner = replay(record).winner
    for seat, player in enumerate(friends):
        assert_nothing_leaked(player.heard, record, seat)
        assert player.results() == [("online", 1, seat % 2 == winner, seat % 2 != winner)]
    expect(bo["#app"]).to_contain_text(f"Ann {1 - winner} · Cy {winner} · Bo {1 - winner}")
    bo["#check-deal"].click()
    expect(bo["#verdicts .pass"]).to_have_count(3)
    bo.page.keyboard.press("Escape")
    ann["#review"].click()
    expect(ann["#review-screen #board"]).to_be_visible()
    ann.page.go_back()
    for player in friends:
        player["#rematch"].click()
    for player in friends:
        expect(player["#hand [data-tile]"]).to_have_count(7)


def test_no_text_at_a_friends_table_bypasses_the_catalogues_or_is_clipped(
    lobby, arrive, open_context, check_looks
):
    context = open_context(viewport=PHONE, reduced_motion="reduce", **SPANISH)
    context.add_init_script(NO_ENGINE)
    typed = ["Ana", "Bo", r"http\S+", r"\w{3}\s\w{3}\s\w{3}", "Bruno|Lola|Kiko"]
    reader, ana = Proofreader(context, typed=typed), Player(context, lobby.url)

    def read(screen):
        expect(ana[screen].first).to_be_visible()
        reader.read(ana.page, screen)

    ana["#play-friends"].click()
    read("#gather")
    ana.page.keyboard.press("Escape")
    open_table(ana, "Ana", "draw")
    ana["#seats"].select_option("2")
    read("#game-form")
    check_looks(ana)
    ana["#set-game"].click()
    read("#qr svg")
    bo = arrive(ana["#table-link"].inner_text())
    bo.join("Bo")
    ana["#about-1"].click()
    read("#remove")
    ana.page.keyboard.press("Escape")
    ana["#start"].click()
    ana["#react"].click()
    read("#react-wow")
    ana.page.keyboard.press("Escape")
    bo["#react"].click()
    bo["#react-well-played"].click()
    read("#toasts")
    bo["#friends"].click()
    bo["#end-match"].click()
    bo["#confirm"].click()
    read("#question")
    check_looks(ana)
    ana["#play-on"].click()
    bo.page.close()
    ana.page.evaluate(AUTOPLAY, 99)
    read("#away")
    ana["#stand-in"].click()
    ana["#friends"].click()
    read("#to-match")
    ana["#rest"].click()
    read("#resume")
    ana["#leave-table"].click()
    read("#confirm")
    ana["#cancel"].click()
    ana["#back"].click()
    read(".waiting.friends")
    assert reader.faults == {}
