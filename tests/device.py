"""The page's saving, under CPython: a stand-in browser, with the real app and the real host."""

import html
import json
import re
import sys
from datetime import UTC, datetime, timedelta
from itertools import count
from types import ModuleType, SimpleNamespace
from unittest.mock import MagicMock, patch
from zoneinfo import ZoneInfo

from doublesix_table.session import Session
from sitebuild.page import catalogue
from speaking import speak

if "catalogue" not in sys.modules:
    sys.modules["catalogue"] = ModuleType("catalogue")
    exec(catalogue(), vars(sys.modules["catalogue"]))
js = sys.modules.setdefault("js", MagicMock())
sys.modules.setdefault("jsffi", SimpleNamespace(to_js=lambda value: value))

from doublesix_page.matches import maintenance, starting  # noqa: E402
from doublesix_page.routes import ROUTES  # noqa: E402
from doublesix_page.ui import markup  # noqa: E402
from doublesix_page.ui.app import App  # noqa: E402
from doublesix_page.ui.screen import Screen  # noqa: E402
from doublesix_page.words import worded  # noqa: E402

PREFIX = "doublesix:"
ZONE = ZoneInfo("America/New_York")


class Device:
    """One browser. Its storage has a quota in characters, as Chromium's has."""

    def __init__(self, stored=None):
        self.stored = dict(stored or {})
        self.quota = 5 * 2**20
        self.refusing = False
        self.grants_keeping, self.kept, self.asked_to_keep = True, False, 0
        self.now = datetime(2027, 1, 3, 2, 30, tzinfo=UTC)  # 21:30 on the 2nd in New York
        self.downloads = []
        ids = count(1)
        js.glue = MagicMock(
            read=lambda key: [self.stored[key]] if key in self.stored else None,
            version=self.stored.get,
            write=self._write,
            remove=lambda key: self.stored.pop(key, None),
            keys=lambda start="": json.dumps(sorted(k for k in self.stored if k.startswith(start))),
            splitJson=_split_json,
            randomHex=lambda: f"{next(ids):032x}",
            quoted=lambda text: [json.dumps(text)],
            keeping=self._keeping,
        )
        js.Date.new = self._date
        js.Blob.new = lambda pieces, _: self.downloads.append("".join(pieces))
        js.history.state = None
        js.innerWidth, js.innerHeight = 360, 640
        js.launch.languages.names = "[]"
        speak("en")

    def used(self):
        return sum(len(key) + len(text) for key, text in self.stored.items())

    def fill(self):
        self.quota = self.used()

    def document(self, name):
        return json.loads(self.stored.get(PREFIX + name, "null"))

    def put(self, name, document):
        self.stored[PREFIX + name] = json.dumps(document)

    def names(self, start=""):
        return sorted(key[len(PREFIX) :] for key in self.stored if key.startswith(PREFIX + start))

    def stay_away(self, days):
        """Safari's documented eviction: everything goes, unless the storage is persistent."""
        self.now += timedelta(days=days)
        if days > 7 and not self.kept:
            self.stored.clear()

    def _write(self, key, text):
        freed = len(key) + len(self.stored[key]) if key in self.stored else 0
        if self.refusing or self.used() - freed + len(key) + len(text) > self.quota:
            return None
        self.stored[key] = text
        return True

    def _keeping(self, ask, done):
        self.asked_to_keep += ask
        self.kept = self.kept or (ask and self.grants_keeping)
        done(self.kept)

    def _date(self, text=None):
        self.now += timedelta(milliseconds=1)
        try:
            then = self.now if text is None else datetime.fromisoformat(text)
        except ValueError:
            return SimpleNamespace(toJSON=lambda: None)
        local = then.astimezone(ZONE) if then.tzinfo else then

        def written():
            return then.isoformat(timespec="milliseconds").replace("+00:00", "Z")

        def set_seconds(seconds):
            nonlocal then
            then += timedelta(seconds=seconds - then.second)

        return SimpleNamespace(
            toISOString=written,
            toJSON=written,
            getUTCSeconds=lambda: then.second,
            setUTCSeconds=set_seconds,
            getFullYear=lambda: local.year,
            getMonth=lambda: local.month - 1,
            getDate=lambda: local.day,
        )


def _split_json(text, long):
    try:
        return [[json.dumps([[json.loads(text)], []])]]
    except ValueError:
        return None


class Seat(Screen):
    """In place of the table screen."""

    def __init__(self, app, connection):
        self.connection, self.state = connection, None
        self.stored_elsewhere = connection.stored_elsewhere
        self.leave = connection.leave
        app.show(self)

    def receive(self, message):
        self.state = message if message["type"] == "state" else self.state


class Tab(App):
    """A freshly loaded page. Its worker answers only in `wait`."""

    def __init__(self):
        with patch("doublesix_page.ui.app.LanguageChoice"):
            super().__init__(ROUTES | {"menu": lambda app: app.show(Screen()), "table": Seat})
        self._outbox = []
        self._now = 0.0  # the worker's clock, which jumps over its pauses
        self._session = Session(lambda text: self.engine._heard("message", text), lambda: self._now)
        self.engine.send = lambda message, ticket=0: self._outbox.append(
            json.dumps(message | {"ticket": ticket})
        )
        maintenance.mend(self)

    def render(self):
        pass

    def wait(self, until=lambda: False):
        while not until():
            if self._outbox:
                self._session.receive(self._outbox.pop(0))
            elif (pause := self._session.work()) is not None:
                self._now += pause / 1000 + 1e-9
            elif not self._outbox:
                break
        return self

    def hear_of(self, name):
        self._stored_elsewhere(SimpleNamespace(key=name and PREFIX + name))

    def said(self):
        notices = [
            self.notices.text,
            *self.store.notices,
            self.dialog.remark if self.dialog else "",
        ]
        return " ".join(worded(notice) for notice in notices).strip()

    def markup(self):
        markup.handlers.clear()
        return markup.flatten(self.dialog.body() if self.dialog else self.screen.render())

    def shown(self):
        return plain(self.markup())

    def rows(self):
        return [plain(row) for row in re.findall("<li(?![^>]*data-level).*?</li>", self.markup())]

    def press(self, label, place=0):
        numbers = re.findall(f'data-do="(\\d+)"[^>]*>{label}<', self.markup())
        markup.handlers[int(numbers[place])]()

    def choose_file(self, text):
        js.glue.readFile = lambda _, done: done([text])
        (number,) = re.findall(r'data-set="(\d+)" type="file"', self.markup())
        markup.handlers[int(number)](SimpleNamespace(size=len(text.encode())))
        return self.wait()

    def begin(self, preset="block", levels=("human", "gentle"), options=None, **plan):
        players = [{"level": level, "name": ""} for level in levels]
        table = {"preset": preset, "players": players, "options": options or {}}
        starting.begin(self, table | {"pace": "instant"} | plan)
        if self.dialog:
            self.press("Replace it")
        return self.wait()

    def send(self, kind, until=lambda: False, **fields):
        revision = self.screen.state["revision"]
        self.screen.connection.send({"type": kind, "revision": revision} | fields)
        return self.wait(until)

    def move(self, until=lambda: False):
        state = self.screen.state
        moves = [move for tile in state["hand"] for move in tile["moves"]] + state["actions"]
        return self.send("move", until, move=moves[0]) if moves else self.send("next")

    def finish(self):
        """Stops as the match ends, with whatever follows it still to be answered."""
        while not self.screen.state["over"]:
            self.move(lambda: self.screen.state["over"])
        return self


def plain(text):
    return " ".join(html.unescape(re.sub("<.*?>", " ", text)).split())
