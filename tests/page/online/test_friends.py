"""The page's friends' screens under CPython, connected to a real lobby."""

import re
from datetime import timedelta
from unicodedata import normalize
from unittest.mock import MagicMock, patch

import pytest

from device import Device, Tab, js, plain
from doublesix_online import connection
from doublesix_online.friends import door, visit
from doublesix_page.ui import markup
from lobby.conftest import bare_stage, stage  # noqa: F401 (fixtures)
from lobby.harness import between_rounds, play_on


class Phone(Tab):
    def __init__(self, stage, monkeypatch):
        super().__init__()
        phone, self.lines, self.chimes = self, [], []

        class Line:
            def __init__(self, opened, heard, dropped):
                self.client, self.opened, self.heard = stage.open(), opened, heard
                self.check = lambda: None
                phone.lines.append(self)

            def send(self, message):
                stage.run(self.client.socket.send_json(message))

            def close(self):
                phone.lines.remove(self)
                self.client.hang_up()

        monkeypatch.setattr(connection, "Line", Line)
        monkeypatch.setattr(visit, "sound", self.chimes.append)
        self._routes["friends"] = visit.FriendsVisit

    def listen(self):
        """Until the lobby has no more to say."""
        for line in list(self.lines):
            if opened := vars(line).pop("opened", None):
                opened()
            while line in self.lines and (news := line.client.news()):
                for message in news:
                    line.heard(message)
        return self

    def markup(self):
        if self.dialog:
            return super().markup()
        markup.handlers.clear()
        if sitting := getattr(self.screen, "sitting", None):
            ending = sitting.epilogue() if self.screen.state["over"] else None
            return markup.flatten([sitting.banner(), sitting.tools(), ending])
        return markup.flatten(self.screen.render() if self.lines else door.on_the_menu(self))

    def tap(self, *ids):
        for wanted in ids:
            number = re.search(f'data-do="(\\d+)"[^>]* id="{wanted}"', self.markup())[1]
            markup.handlers[int(number)]()
            self.listen()

    def follow(self, code):
        door.follow_link(self, [["table", code]])
        if self.dialog:
            self.tap("join")
        return self.listen()


@pytest.fixture
def device(monkeypatch):
    browser = {name: MagicMock() for name in ("performance", "String", "RegExp")}
    browser["performance"].now = lambda: 0
    browser["String"].prototype.normalize.call = lambda text, form: normalize(form, text)
    browser["RegExp"].new().test = str.strip
    monkeypatch.setattr("doublesix_page.platform.browser.link_to", lambda _: "http://lobby.test/#")
    with patch.multiple(js, **browser):
        yield Device()


@pytest.fixture
def phone(device, stage, monkeypatch):
    return Phone(stage, monkeypatch)


def test_the_menu_lists_each_table_without_connecting_until_its_week_is_up(stage, phone, device):
    hosts = [stage.friends(preset, 4, 1)[0] for preset in ("cuban", "block")]
    for host in hosts:
        phone.follow(host.table["code"]).show_menu()
    hosts[0].say("start")
    phone.tap("table-" + hosts[0].table["code"])
    assert phone.screen.state["seat"] == 1
    phone.show_menu()
    assert phone.lines == []
    assert (
        phone.shown() == "Continue Cuban with friends Ann Your table: Block Ann Play with friends"
    )
    assert len({device.document(name)["token"] for name in device.names("table:")}) == 2
    device.now += timedelta(days=8)
    assert phone.shown() == "Play with friends"
    assert phone.follow(hosts[0].table["code"]).screen.state["seat"] == 1


@pytest.mark.parametrize(
    "typed", ["kpx 7m4-q2d", "http://a.test/#table=KPX7M4Q2D&fbclid=x", "\uff2bPX7M4Q2D."]
)
def test_a_code_is_read_as_it_is_typed_or_pasted(device, typed):
    assert door.code_in(typed) == "KPX7M4Q2D"


def test_each_way_of_not_having_a_seat_is_told(stage, phone, device):
    (ann,) = stage.friends("block", 2, 1)
    code = ann.table["code"]
    assert "incomplete" in phone.follow(code[:-1]).said()
    assert phone.follow("2" * 9).said() == "You could not sit down: no table has that code."
    phone.follow(code)
    ann.say("remove", player=ann.table["seats"][1]["id"])
    assert phone.listen().said() == "The host has removed you from the table."
    phone.follow(code).show_menu()
    ann.say("remove", player=ann.table["seats"][1]["id"])
    phone.tap("table-" + code)
    assert phone.said() == "That table has closed, or your seat was given up."
    ann.say("lock", locked=True)
    assert "locked" in phone.follow(code).said()
    assert device.names("table:") == []


def test_a_latecomer_waits_rests_returns_and_agrees_to_stop(stage, phone):
    (ann,) = stage.friends("block", 2, 1, "casual")
    assert "dealt in when this round ends" in phone.follow(ann.table["code"]).shown()
    play_on([ann], between_rounds)
    assert phone.listen().screen.state["ending"]
    phone.tap("friends", "rest")
    assert "The computer is playing" in phone.shown()
    phone.tap("resume")
    ann.say("end", agree=True)
    assert "Ann would like to end the match." in phone.listen().shown()
    phone.tap("agree")
    assert phone.said() == "The match was ended by agreement."
    assert "Ann will start the match." in phone.shown()
    phone.tap("leave-table", "confirm")
    assert (ann.table["seats"][1], phone.shown()) == (None, "Play with friends")


def test_a_host_plays_on_for_somebody_away_and_the_result_counts_once(stage, phone, device):
    phone.tap("play-friends", "gather", "set-terms")
    (code,) = [name.partition(":")[2] for name in device.names("table:")]
    bo = stage.guest("Bo")
    bo.say("follow", code=code)
    phone.listen().tap("change-game")
    phone.screen._change({"preset": "block", "players": [{}] * 2, "options": {"target": 1}})
    phone.tap("set-terms")
    assert "Play to: 1" in phone.shown()
    device.put("profile", device.document("profile") | {"chime": True})
    phone.hear_of("profile")
    phone.press("Start")
    phone.press("Start")
    assert "refused" not in [told["type"] for told in phone.listen().lines[0].client.heard]
    bo.hang_up()
    while not (state := phone.listen().screen.state)["over"]:
        if "Bo is away" in phone.shown():
            assert js.document.title.startswith("Bo's turn")
            phone.tap("stand-in")
        elif state["turn"] != 1:
            phone.move()
    assert "turn" in phone.chimes
    won = int(state["winner"] == 0)
    assert f" {won} · Bo {1 - won}." in phone.shown()
    (row,) = phone.past.names()
    phone.past.remove(row)
    phone.screen.connection.take(state)
    phone.show_menu()
    phone.tap("table-" + code)
    assert "1 match played" in plain(phone.markup())
    assert phone.past.names() == []
    assert [line["played"] for line in device.document("results")["tables"].values()] == [1]
