"""A seeded monkey: random taps, double taps, drags, keys, links, Back, reloads and resizes.

It knows no screen, only what a control is, so it reaches new ones unaided. To run it long:
`pytest tests/browser/test_monkey.py --monkey-steps 1000 --monkey-seed 7`.
"""

import json
import random

import doublesix
from driver import AT_REST, PHONE, start, take_turn, wait_for
from staging import PREFIX

SIZES = ((360, 640), (390, 844), (640, 360), (844, 390), (1280, 800))
KEYS = ("Enter", "Enter", "Space", "Tab", "Escape", "ArrowLeft", "ArrowRight", "Shift+ArrowLeft")
KEYS += tuple("dehlstu+-0")
TEXTS = ("", "0", "30", "99999", "-1", "x", "<b>&", "Zoë 😀", "سلمى")
# A lesson is `waiting` too while it holds the table for its Next button.
RESTING = ",".join(
    [f'body[data-phase="{phase}"]' for phase in ("menu", *AT_REST)] + ["#coach #continue"]
)
# Seeds the page's chance, and notes what excuses a save for shrinking or going.
SPY = """(() => {
    if (location.protocol === "about:") return;
    let state = SEED + (sessionStorage.loads = +(sessionStorage.loads ?? 0) + 1) * 7919;
    crypto.getRandomValues = (bytes) => {
        bytes.forEach((_, at) => (bytes[at] = (state = (state * 48271) % 2147483647) >> 8));
        return bytes;
    };
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (...given) {
        const type = /"type": ?"([a-z-]+)"/.exec([given[0]].flat().join())?.[1];
        if (type === "take-back") sessionStorage.tookBack = +(sessionStorage.tookBack ?? 0) + 1;
        if (["start", "resume", "branch", "leave"].includes(type)) window.seated = type !== "leave";
        postMessage.apply(this, given);
    };
    addEventListener("click", ({ target }) => {
        if (target.closest("#erase")) sessionStorage.erasing = 1;
    }, true);
})()"""
LOOK = """() => {
    const scene = document.querySelector("dialog[open]") ?? document.body;
    const all = scene.querySelectorAll("button, summary, select, input:not([type=file])");
    window.controls = [...all].filter((one) => one.checkVisibility());
    return {
        phase: document.body.dataset.phase,
        scene: (scene.querySelector("h1, h2") ?? scene).textContent,
        dialog: scene !== document.body,
        fault: document.querySelector("#fault")?.textContent,
        controls: controls.map((one) => ({
            name: one.dataset.tile ? "tile" : one.id || one.ariaLabel || one.textContent,
            kind: one.matches("select, [type=text]") ? one.tagName : "",
            advances: one.matches("[data-playable], [data-move], #continue"),
        })),
        hand: [...document.querySelectorAll("#hand [data-tile]")].map((one) => one.dataset.tile),
        seated: window.seated,
        stored: { ...localStorage },
        excuses: { ...sessionStorage },
    };
}"""
AIM = """(place) => {
    controls[place].scrollIntoView({ block: "nearest" });
    const box = controls[place].getBoundingClientRect();
    return [box.x + box.width / 2, box.y + box.height / 2];
}"""


class Monkey:
    def __init__(self, page, site, seed):
        self.page, self.site, self.chance = page, site, random.Random(seed)
        self.trail, self.tried, self.scenes = [], {}, set()
        self.seen = None
        self.moves = {}  # of each match, when last seen
        self.took_back = 0

    def step(self):
        weights = {
            self.tap: 30,
            self.advance: 30,
            self.double_tap: 12,
            self.key: 10,
            self.back: 6,
            self.drag: 3,
            self.resize: 3,
            self.follow_link: 2,
            self.reload: 0.2,
        }
        self.do(self.chance.choices(list(weights), list(weights.values()))[0])

    def do(self, action):
        self.trail.append(action.__name__)
        action()
        if self.chance.random() < 0.8:  # otherwise it interrupts the computer
            self.page.wait_for_selector(RESTING, state="attached")
        self.look()

    def pick(self, wanted=lambda control: True):
        """A control's place, favouring those that have been tried least."""
        controls = self.seen["controls"]
        places = [place for place, one in enumerate(controls) if wanted(one)] or range(
            len(controls)
        )
        weights = [1 / (1 + self.tried.get(controls[place]["name"], 0)) ** 2 for place in places]
        place = self.chance.choices(places, weights)[0]
        name = controls[place]["name"]
        self.tried[name] = self.tried.get(name, 0) + 1
        self.trail[-1] += f" {name!r}"
        return place

    def aim(self, wanted=lambda control: not control["kind"]):
        return self.page.evaluate(AIM, self.pick(wanted))

    def tap(self):
        place = self.pick()
        kind = self.seen["controls"][place]["kind"]
        if not kind:
            self.page.touchscreen.tap(*self.page.evaluate(AIM, place))
            return
        self.page.evaluate(f"controls[{place}].focus()")
        if kind == "SELECT":
            self.page.keyboard.press(self.chance.choice(("ArrowUp", "ArrowDown", "Home", "End")))
        else:
            self.page.keyboard.press("Control+a")
            self.page.keyboard.press("Delete")
            self.page.keyboard.insert_text(self.chance.choice(TEXTS))

    def advance(self):
        """Plays, if there is a match to play, so that rounds come to their ends."""
        if any(control["advances"] for control in self.seen["controls"]):
            self.page.touchscreen.tap(*self.aim(lambda control: control["advances"]))
        else:
            self.tap()

    def double_tap(self):
        self.page.mouse.dblclick(*self.aim(), delay=self.chance.choice((0, 40)))

    def drag(self):
        mouse, size = self.page.mouse, self.page.viewport_size
        mouse.move(*self.aim(lambda control: control["name"] == "tile" or control["advances"]))
        mouse.down()
        to = [self.chance.randrange(size[side]) for side in ("width", "height")]
        mouse.move(*to, steps=3)
        mouse.up()

    def key(self):
        key = self.chance.choice(KEYS)
        self.trail[-1] += " " + key
        if self.page.evaluate("document.activeElement.matches('a, [type=file], select')"):
            key = "Tab"  # these open windows of the browser's own
        for _ in range(self.chance.choice((1, 1, 2))):
            self.page.keyboard.press(key)

    def at_menu(self):
        return self.page.locator("#menu").count() and not self.page.locator("dialog[open]").count()

    def back(self):
        if not self.at_menu():
            self.page.go_back()
            assert self.page.url == self.site, "Back left the site"

    def resize(self):
        width, height = self.chance.choice(SIZES)
        self.page.set_viewport_size({"width": width, "height": height})

    def link(self):
        preset = self.chance.choice(sorted(doublesix.PRESETS))
        others = self.chance.choice(sorted(doublesix.PRESETS[preset])) - 1
        seats = ["human", *self.chance.choices(("human", "gentle", "casual"), (1, 2, 2), k=others)]
        seed = self.chance.randrange(1000)
        return f"preset={preset}&seats={','.join(seats)}&seed={seed}&pace=instant&hand=3"

    def follow_link(self):
        self.page.evaluate("link => { location.hash = link }", self.link())

    def reload(self):
        self.page.reload()
        self.page.wait_for_selector('body[data-engine="ready"]', state="attached")

    def look(self):
        before, seen = self.seen, self.page.evaluate(LOOK)
        self.seen = seen
        self.scenes.add(seen["scene"])
        assert not seen["fault"]
        assert seen["phase"] != "failed"
        assert seen["controls"], "a dead end"
        saves = saves_in(seen)
        matches = {save["id"]: doublesix.replay(json.loads(save["record"])) for save in saves}
        if seen["seated"] and seen["phase"] == "your-turn":
            hands = [m.round.hands[m.turn] for m in matches.values() if m.turn is not None]
            assert set(seen["hand"]) in [set(map(str, hand)) for hand in hands], "not saved"
        for save in saves:
            self.check_growth(save)
        for save in saves_in(before, "save:match") if before else []:
            kept = any(save["id"] in key + text for key, text in seen["stored"].items())
            assert kept or not save["started"] or "erasing" in seen["excuses"], "a match is lost"

    def check_growth(self, save):
        rounds = json.loads(save["record"])["rounds"]
        moves = [move for one in rounds for move in one["moves"]]
        earlier = self.moves.get(save["id"], [])
        if moves[: len(earlier)] != earlier:
            self.took_back += 1
            assert self.took_back <= int(self.seen["excuses"].get("tookBack", 0)), "a move is lost"
        self.moves[save["id"]] = moves


def saves_in(seen, name="save:"):
    return [
        json.loads(text) for key, text in seen["stored"].items() if key.startswith(PREFIX + name)
    ]


def test_a_monkey_meets_no_error_no_dead_end_and_loses_no_move(open_context, site, pytestconfig):
    steps, seed = pytestconfig.getoption("monkey_steps"), pytestconfig.getoption("monkey_seed")
    context = open_context(**PHONE, reduced_motion="reduce")
    context.add_init_script(SPY.replace("SEED", str(seed)))
    page = context.new_page()
    page.on("filechooser", lambda chooser: None)
    monkey = Monkey(page, site, seed)
    start(page, site, "preset=draw&seats=human,gentle&seed=abc&pace=instant&hand=3&reserve=all")
    monkey.look()
    try:
        for step in range(steps):
            monkey.do(monkey.reload) if step == steps // 2 else monkey.step()
        for _ in range(6):
            monkey.do(monkey.back)
        assert monkey.at_menu(), "Back does not lead to the menu"
        page.goto(f"{site}#preset=block&seats=human,gentle&seed=abc&pace=instant")
        page.locator("#confirm, #hand").first.wait_for()
        if page.locator("#confirm").count():
            page.click("#confirm")
        wait_for(page, "your-turn")
        take_turn(page)
    finally:
        print(
            f"Seed {seed} met {sorted(monkey.scenes)}. Its last steps:",
            *monkey.trail[-30:],
            sep="\n",
        )
    assert len(monkey.scenes) >= 5
