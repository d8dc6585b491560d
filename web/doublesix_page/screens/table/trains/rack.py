"""The hand at trains: a planned line, and the tiles that are not in it."""

from doublesix_page.board import tiles
from doublesix_page.board.trains import pieces
from doublesix_page.messages import Longest
from doublesix_page.platform import browser
from doublesix_page.type_names import Action, Point
from doublesix_page.ui import widgets
from doublesix_page.ui.markup import Child, Markup, el
from doublesix_page.words import _, ngettext

from ..parts.hand import Hand
from ..play import Play
from . import sentences
from .plan import Link, Plan


class Rack(Hand):
    def __init__(self, play: Play) -> None:
        super().__init__(play)
        self.planning = False  # a tap adds a tile to the line or takes it out, and plays nothing
        self._longest: Longest | None = None  # remarked on until the next thing happens
        self._seat = play.state["seat"]
        self._pointer_y = 0.0
        self._moved: tuple[str, bool] | None = None  # a tile, and whether by the keyboard

    def plan(self) -> Plan:
        state, order = self._play.state, self._play.order
        held = {entry["tile"]: entry["halves"] for entry in state["hand"]}
        start = state["hub"]["trains"][self._play.anchor]["number"]
        return Plan(order.line, held, start, order.keep)

    def _plans(self) -> bool:
        """A lesson keeps to the hand as dealt."""
        play = self._play
        return not (play.state["seat"] is None or play.state["ending"] or play.script)

    def follow(self) -> None:
        super().follow()
        state = self._play.state
        self._longest = None
        if state["seat"] != self._seat or state["ending"]:
            self.planning, self._seat = False, state["seat"]

    def tap(self, tile: str) -> None:
        if self.planning:
            self.toggle(tile)
        else:
            self._longest = None
            super().tap(tile)

    def toggle(self, tile: str) -> None:
        self.plan().toggle(tile)
        self._moved = tile, bool(browser.find("#hand :focus-visible"))
        self._changed()

    def _changed(self) -> None:
        self._longest, self._play.status = None, ""
        browser.say(sentences.read_plan(self.plan().links()))

    def switch(self) -> None:
        self.planning, self._play.selected = not self.planning, None
        self._longest, self._play.status = None, ""

    def clear(self) -> None:
        self.plan().replace([])
        self._changed()

    def find_longest(self) -> None:
        play = self._play
        if play.connection.assists:
            play.connection.send({"type": "longest", "revision": play.state["revision"]})

    def take_longest(self, longest: Longest) -> None:
        if longest["tiles"]:
            self.plan().replace(longest["tiles"])
        self._longest, self._play.status, self._play.selected = longest, "", None
        said = [sentences.found(longest), sentences.read_plan(self.plan().links())]
        browser.say(" ".join(said + [self._warning()]))

    def _warning(self) -> str:
        last = self.plan().links()[-1:] if self._longest and self._longest["tiles"] else []
        on_double = last and last[0].inner == last[0].outer
        return _("It ends on a double that you cannot cover.") if on_double else ""

    def opening(self) -> list[str]:
        """The planned tiles that one tap would lay now."""
        play = self._play
        opens = play.phase() == "your-turn" and play.state["hub"]["opening"]
        return self.plan().unbroken() if opens else []

    def play_line(self) -> None:
        line, state = self.opening(), self._play.state
        if line:
            self.planning = False
            self._play.lay(line, state["hub"]["trains"][self._play.anchor]["arm"])

    def contents(self) -> list[Child]:
        plan = self.plan()
        planned, tail = plan.tiles, plan.tail()
        loose = [
            self.button(
                tile, ".fits" * (self.planning and tail in self._play.entry(tile)["halves"])
            )
            for tile in self._play.order.tiles
            if tile not in planned
        ]
        links = [self._link(link) for link in plan.links()]
        invitation = not links and el("p", _("Drag tiles here to plan your train"))
        start = pieces.sign(plan.start)
        carried = self.dragged and tiles.picture(self.dragged)
        return [
            self._plans()
            and el(
                "div", start, links, invitation, id="plan", role="group", aria_label=_("Your line")
            ),
            el("div", loose, id="loose", data_row=8 < len(loose) < 15 and (len(loose) + 1) // 2),
            bool(carried) and el("div", carried, id="carried"),
        ]

    def _link(self, link: Link) -> Markup:
        picture = tiles.turned(link.inner, link.outer)
        looks = ".broken" * (not link.joined)
        return self.button(link.tile, looks, picture, sentences.planned(link))

    def place(self) -> None:
        if self._moved:
            # A tile loses the focus as it goes into or out of the line.
            (tile, by_key), self._moved = self._moved, None
            held = browser.find("#held-" + tile)
            if by_key:  # which also scrolls to it
                held.focus()
            else:
                browser.focus(held, False)
        # Tiles shrink before the hand scrolls, since a finger on a tile drags it.
        hand = browser.find("#hand")
        for look in ("data-tight", "data-scrolls") if hand else ():
            hand.toggleAttribute(look, hand.scrollHeight > hand.clientHeight + 4)

    def marks(self) -> bool:
        return super().marks() and not self.planning

    def carry(self, tile: str, origin: Point, point: Point) -> None:
        """A copy follows the pointer, since the hand's own area would clip the tile."""
        hand = browser.find("#hand")
        hand.style.setProperty("--pointer", f"{point[0]:.0f}px {point[1]:.0f}px")
        # What lies beyond the hand's edge comes to meet the tile.
        hand.scrollTop += 2 * (point[1] - (self._pointer_y if self.dragged else origin[1]))
        self._pointer_y = point[1]

    def rearrange(self, tile: str, point: Point) -> None:
        plan, line = self.plan(), browser.find("#plan")
        if line and browser.holds(browser.box(line), point, 6):
            plan.put(tile, len([one for one in plan.tiles if one != tile and _before(one, point)]))
            self._changed()
        elif browser.holds(browser.box(browser.find("#rail")), point):
            if tile in plan.tiles:
                plan.remove(tile)
                self._changed()
            else:
                super().rearrange(tile, point)

    def shift(self, tile: str, step: int) -> None:
        plan, order = self.plan(), self._play.order
        if tile in plan.tiles:
            plan.put(tile, plan.tiles.index(tile) + step)
            self._changed()
            return
        loose = [one for one in order.tiles if one not in plan.tiles]
        beside = loose[max(0, min(loose.index(tile) + step, len(loose) - 1))]
        order.move_to(tile, order.tiles.index(beside))

    def tools(self) -> list[Child]:
        play = self._play
        if not self._plans():
            return []
        return [
            el(
                "button.tool",
                _("Done") if self.planning else _("Plan"),
                on=self.switch,
                id="plan-switch",
                aria_pressed=widgets.truth(self.planning),
            ),
            self.planning and el("button.tool", _("Clear"), on=self.clear, id="plan-clear"),
            play.connection.assists
            and not self.planning
            and el(
                "button.tool.long", _("Find my longest train"), on=self.find_longest, id="longest"
            ),
        ]

    def letters(self) -> dict[str, Action]:
        if not self._plans():
            return {}
        return {"p": self._plan_focused, "f": self.find_longest, "o": self.play_line}

    def _plan_focused(self) -> None:
        """With no tile in focus, reads the line out."""
        focused = browser.find("#hand :focus")
        if focused:
            self.toggle(focused.getAttribute("data-tile"))
        else:
            self._play.tell(sentences.read_plan(self.plan().links()))

    def _offers_line(self) -> bool:
        return len(self.opening()) > (0 if self._longest else 1)

    def action(self) -> Child:
        count = len(self.opening())
        label = ngettext("Play my line: {count} tile", "Play my line: {count} tiles", count)
        button = el("button.primary", label, on=self.play_line, id="play-line")
        return self._offers_line() and button

    def status(self) -> str | None:
        if self._offers_line():
            return self._warning()
        if self.planning:
            return _("Tap a tile to add it to your line, or to take it out.")
        return self._longest and f"{sentences.found(self._longest)} {self._warning()}"


def _before(tile: str, point: Point) -> bool:
    """Whether a planned tile comes before a point, as one reads."""
    left, top, width, height = browser.box(browser.find("#held-" + tile))
    return point[1] > top + height + 4 or (point[1] > top - 8 and point[0] > left + width / 2)
