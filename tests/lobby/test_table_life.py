"""The table's five promises, over arrivals, drops, leaves, votes, claims, clocks and restarts.

People here know only what they are sent, and the table is ticked only when it asks to be.
"""

import json
from dataclasses import dataclass, field
from itertools import count

from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from doublesix_lobby.fields import id_of, terms_of
from doublesix_lobby.limits import Limits
from doublesix_lobby.results import Results
from doublesix_lobby.table.documents import read_table, write_table
from doublesix_lobby.table.machine import ComputerMove, Say, TableMachine
from doublesix_lobby.table.match import Deal
from doublesix_lobby.table.state import Member, OnlineTable
from doublesix_table.refusals import RefusalError, as_received

LIMITS, MINUTE = Limits(), 60
SHORT_GAME = {"hand": 2, "target": 25}
ANYBODY = st.integers(0, 11)
is_open = precondition(lambda self: self.table.members)
among_friends = precondition(lambda self: self.table.members and not self.table.clocked)


@dataclass(eq=False)
class Browser:
    key: str
    left: float | None = None  # when it disconnected
    heard: dict = field(default_factory=dict)  # the last message of each type
    played: set = field(default_factory=set)  # the matches that History is owed
    history: dict = field(default_factory=dict)

    @property
    def profile(self):
        return {"name": self.key, "avatar": "sun"}


class Evening(RuleBasedStateMachine):
    @initialize(clocked=st.sampled_from([False, False, True]), seats=st.integers(2, 4))
    def open(self, clocked, seats):
        self.now, self.browsers, self.deals = 0, {}, count()
        self.stored, self.hands = {}, {}
        first = self.new_browser()
        terms = terms_of("block", 2 if clocked else seats, SHORT_GAME)
        table = OnlineTable("CODE", terms, clocked, LIMITS, 0, 0)
        table.members.append(Member(first.key, first.profile, first.profile, 0, 0))
        self.start_lobby(table)
        self.arrive()

    def start_lobby(self, table):
        self.table = table
        self.results = Results(LIMITS, self.stored.__setitem__)
        for key, unread in json.loads(json.dumps(self.stored)).items():
            self.results.restore(key, unread or [])
        self.machine = TableMachine(table, self.results, self.deal)
        self.handle("tick")

    def deal(self, level):
        name = f"match {next(self.deals)}"
        return Deal(name, name, 0, level)

    def new_browser(self):
        key = f"token {len(self.browsers)}"
        self.browsers[key] = Browser(key)
        return self.browsers[key]

    def pick(self, number, here=True):
        members = [one for one in self.table.members if one.here == here]
        return self.browsers[members[number % len(members)].key] if members else None

    def say(self, browser, kind, **fields):
        if browser:
            self.handle(Say(browser.key, browser.profile, as_received({"type": kind, **fields})))

    def handle(self, event):
        table, match = self.table, self.table.in_play
        before = json.dumps(write_table(table))
        members, host = {one.key: one for one in table.members}, table.host.key
        humans = {match.keys[seat] for seat in match.referee.humans} if match else set()
        agreed, latest = set(table.agreed), table.match
        waiting = [one for one in table.members if table.is_waiting(one)]
        round_before = match and match.referee.round.number
        try:
            mail = self.machine.handle(event, self.now)
        except RefusalError:
            assert json.dumps(write_table(table)) == before, "a refusal changed the table"
            return
        kind = isinstance(event, Say) and event.message and event.message["type"]
        for key, member in members.items():
            if member.key != key:
                assert kind == "allow" or not match, "a seat changed hands in mid-match"
                self.seat_passed(self.browsers[key], self.browsers[member.key])
        for key, message in mail:
            if self.browsers[key].left is None:
                self.deliver(self.browsers[key], json.loads(json.dumps(message)))
        for member in waiting:
            if table.in_play is match and match.referee.round.number > round_before:
                gone = member not in table.members or self.away(member.key) >= MINUTE
                assert gone or not table.is_waiting(member), "a latecomer was not dealt in"
        if not table.members or kind in ("allow", "stand-in", "remove"):
            return
        for key in members:
            if self.browsers[key].left is not None and self.away(key) < MINUTE:
                assert table.find(key) or table.inviting, "a short absence cost a seat"
                assert key != host or table.host.key == key or self.came_first(key)
                if key in humans and match.ended is None:
                    assert match.keys.index(key) in match.referee.humans or self.idled(match)
                if key in humans and match.ended is not None and not match.referee.over:
                    assert key in agreed or match.forfeit, "a match was ended without them"
                same_vote = table.match is latest and table.in_play is match
                if key in agreed and same_vote and kind not in ("end", "rematch"):
                    assert key in table.agreed, "a short absence cost a vote"

    def away(self, key):
        left = self.browsers[key].left
        return 0 if left is None else self.now - left

    def came_first(self, key):
        """The host in place of somebody earlier, who is back."""
        return self.table.members.index(self.table.host) < self.table.members.index(
            self.table.find(key)
        )

    def idled(self, match):
        return match.forfeit and match.forfeit["why"] == "idle"

    def seat_passed(self, old, new):
        new.played |= old.played - old.history.keys()
        old.played = set()
        self.hands = {place: key for place, key in self.hands.items() if key != old.key}

    def deliver(self, browser, message):
        browser.heard[message["type"]] = message
        match = self.table.match
        if message["type"] == "result":
            self.save(browser, message)
        elif message["type"] == "state" and message["turn"] is not None:
            seat, place = message["seat"], (match.id, message["round"], message["seat"])
            assert match.keys[seat] == browser.key
            hand = [held["tile"] for held in message["hand"]]
            assert sorted(hand) == sorted(map(str, match.referee.round.hands[seat]))
            assert self.hands.setdefault(place, browser.key) == browser.key, (
                "a hand has two readers"
            )
            assert message["record"] is message["seed"] is None
        if message["type"] in ("state", "presence") and not self.table.clocked and not match.ended:
            browser.played |= {match.id} if self.table.in_play else set()
        if self.table.clocked and match and not match.unseen and browser.key in match.keys:
            browser.played.add(match.id)

    def save(self, browser, result):
        match, earlier = self.table.in_play, browser.history.get(result["match"])
        assert not (match and match.id == result["match"] and result["record"]), "the seed leaked"
        assert not earlier or (result["record"] and not earlier["record"]), "told twice"
        browser.history[result["match"]] = result
        self.results.saved(browser.key, result["match"])

    def connect(self, browser):
        browser.left, browser.heard = None, {}
        for result in self.results.of(browser.key):
            self.save(browser, result)
        if self.table.members:
            self.say(browser, "hello")

    def wait(self, seconds):
        until = self.now + seconds
        while self.table.members and self.table.due <= until:
            self.now = self.table.due
            self.handle("tick")
        self.now = until

    def computers_play(self):
        while request := self.table.request:
            self.handle(ComputerMove(request.view.legal_moves()[0]))

    def take_turn(self, browser):
        """True if there was a move to make."""
        state = browser.heard.get("state")
        if not state or state["over"]:
            return False
        moves = [move for held in state["hand"] for move in held["moves"]] + state["actions"]
        if moves:
            self.say(browser, "move", move=moves[0], revision=state["revision"])
        elif state["turn"] is None:
            self.say(browser, "next", revision=state["revision"])
        return bool(moves)

    @precondition(lambda self: not self.table.members)
    @rule()
    def open_another(self):
        self.teardown()
        self.open(self.table.clocked, self.table.terms.seats)

    @is_open
    @rule()
    def arrive(self):
        self.say(self.new_browser(), "follow")

    @is_open
    @rule(who=ANYBODY)
    def drop(self, who):
        if browser := self.pick(who):
            browser.left = self.now
            self.handle(Say(browser.key, browser.profile, None))

    @is_open
    @rule(who=ANYBODY)
    def come_back(self, who):
        if browser := self.pick(who, here=False):
            self.connect(browser)

    @precondition(lambda self: len(self.table.members) > 1)
    @rule(who=ANYBODY)
    def leave(self, who):
        self.say(self.pick(who), "leave")

    @is_open
    @rule(seconds=st.sampled_from([1, 30, 59, 61, 125]))
    def time_passes(self, seconds):
        self.wait(seconds)

    @is_open
    @rule(laps=st.integers(1, 12))
    def play(self, laps):
        for _ in range(laps):
            for member in self.table.present:
                self.take_turn(self.browsers[member.key])
            if request := self.table.request:
                self.handle(ComputerMove(request.view.legal_moves()[0]))

    @is_open
    @rule(who=ANYBODY, kind=st.sampled_from(["rematch", "resign", "seen"]))
    def speak(self, who, kind):
        if not self.table.inviting:
            self.say(self.pick(who), kind, match=self.table.match and self.table.match.id)

    @among_friends
    @rule(who=ANYBODY, kind=st.sampled_from(["start", "start", "resume", "lock", "swap"]))
    def arrange(self, who, kind):
        self.say(self.pick(who), kind, locked=not self.table.locked, seat=0, other=1)

    @among_friends
    @rule(who=ANYBODY, kind=st.sampled_from(["end", "rematch"]), agree=st.integers(0, 3).map(bool))
    def vote(self, who, kind, agree):
        self.say(self.pick(who), kind, agree=agree)

    @among_friends
    @rule(who=ANYBODY, whom=ANYBODY, kind=st.sampled_from(["stand-in", "stand-in", "remove"]))
    def act_on(self, who, whom, kind):
        other = self.table.members[whom % len(self.table.members)]
        self.say(self.pick(who), kind, player=id_of(other.key))

    @among_friends
    @rule(whom=ANYBODY, who=ANYBODY, seated=st.booleans(), agree=st.none() | st.booleans())
    def claim(self, whom, who, seated, agree):
        away, claimant = self.pick(whom, here=False), self.pick(whom) if seated else None
        if away:
            claimant = claimant or self.new_browser()
            self.say(claimant, "claim", player=id_of(away.key))
            if agree is not None:
                self.say(self.pick(who), "allow", player=id_of(away.key), agree=agree)

    @is_open
    @rule()
    def kill_and_restart(self):
        saved = json.loads(json.dumps(write_table(self.table)))
        for browser in self.browsers.values():
            browser.left = self.now if browser.left is None else browser.left
        self.start_lobby(read_table("CODE", saved, LIMITS, self.now))

    @among_friends
    @rule(who=ANYBODY)
    def somebody_gets_to_play_with_no_help(self, who):
        """They press only what their screen offers, and everybody else does nothing."""
        browser, limit = self.pick(who), self.now + 10 * MINUTE
        while browser and not self.take_turn_afresh(browser):
            assert self.now < limit, "stranded"
            table = browser.heard["gathering"]
            if table["seats"][table["seat"]]["stand_in"]:
                self.say(browser, "resume")
            elif not table["playing"]:
                self.say(browser, "start" if table["may_start"] else "rematch")
            for seat in set(table["late"]) - {table["seat"]}:
                self.say(browser, "stand-in", player=table["seats"][seat]["id"])
            self.computers_play()
            self.wait(10)

    def take_turn_afresh(self, browser):
        table = browser.heard["gathering"]
        own = table["seats"][table["seat"]]
        return (
            table["playing"] and not (own["stand_in"] or own["waiting"]) and self.take_turn(browser)
        )

    @precondition(lambda self: self.table.clocked and self.table.in_play)
    @rule(who=ANYBODY)
    def the_clock_frees_whoever_is_kept_waiting(self, who):
        browser, match = self.pick(who), self.table.match
        if browser and not match.unseen and "forfeited" not in browser.heard:
            for _ in range(LIMITS.idle // 10 + 3):
                self.computers_play()
                if self.take_turn(browser) or match.ended is not None:
                    return
                self.wait(10)
            raise AssertionError("stranded")

    @among_friends
    @rule()
    def a_latecomer_alone_is_dealt_in(self):
        table = self.table
        self.arrive()
        while table.in_play and table.present and not table.is_waiting(table.present[0]):
            self.drop(0)
        if table.present and all(map(table.is_waiting, table.present)):
            self.wait(MINUTE)
            self.computers_play()
            assert not any(map(table.is_waiting, table.present))

    @invariant()
    def nobody_present_is_behind(self):
        for member in self.table.present if not self.table.clocked else ():
            told = self.browsers[member.key].heard["gathering"]
            assert told["seats"][told["seat"]]["id"] == id_of(member.key)
            assert told["playing"] == bool(self.table.in_play)

    def teardown(self):
        if not hasattr(self, "table"):
            return
        if self.table.members:
            self.handle("close")
        self.results.sweep(LIMITS.result - 1)
        for browser in self.browsers.values():
            self.connect(browser)
            assert browser.played <= browser.history.keys(), "a match never reached History"


Evening.TestCase.settings = settings(
    max_examples=100,
    stateful_step_count=40,
    deadline=None,
    derandomize=True,
    database=None,
    phases=[Phase.generate],
)
TestEvening = Evening.TestCase
