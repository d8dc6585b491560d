"""Every screen, and the way to it. To add one, add a line to `TOUR`.

A line is a name and its steps, which go on from the line before. A step is a selector to press, or
a function of the page. A name with no colon starts afresh, and "NAME: …" lines follow on from it.
"""

import json
from datetime import date, timedelta

from device import Device, Tab
from driver import AT_REST, take_turn, wait_for
from staging import PREFIX, choices, find, graded_history, moves_by_tile, save_of, settings_with

NAMES = ("Maximiliano", "Grandma Josephine")
STORE = """texts => {
  const keys = new Set([...Object.keys(localStorage), ...Object.keys(texts)]);
  localStorage.clear();
  Object.assign(localStorage, texts);
  for (const key of keys) dispatchEvent(new StorageEvent("storage", { key }));
}"""
PRESS_ON = "#continue, button.hinted"


def press(page, selector):
    """As a script, which the guard against double taps does not wait for."""
    page.locator(selector).locator("visible=true").first.dispatch_event("click")


def close(page):
    if page.locator("dialog[open]").count():
        press(page, ".dialog-head button")


def to_menu(page):
    close(page)
    while not page.locator("#menu").count():
        press(page, "#back, #to-menu")
    if page.locator("#notices .round").count():
        press(page, "#notices .round")


def stored(documents):
    """The menu of a browser that has stored only these. They are made when they are wanted."""

    def step(page):
        to_menu(page)
        made = {"settings": settings_with(passes=True, odds=True, unseen=True)} | documents()
        page.evaluate(STORE, {PREFIX + name: json.dumps(one) for name, one in made.items()})

    return step


def opened_history():
    """As it stands once the page has brought it up to date, which it does only as it starts."""
    device = Device()
    for name, document in graded_history().items():
        device.put(name, document)
    Tab()
    return {name: device.document(name) for name in device.names()}


def table(preset, levels, wanted, **options):
    """A match at the first position that is `wanted`, with seat 0 to move."""

    def save():
        match = find(preset, len(levels), lambda one: one.turn == 0 and wanted(one), options)
        return {"save:match": save_of(match, levels, names=NAMES[: levels.count("human")])}

    def step(page):
        stored(save)(page)
        press(page, "#continue")
        if wait_for(page, *AT_REST) == "covered" and wanted is not under_way:
            press(page, "#continue")

    return step


def under_way(match):
    return match.round.chain.length > 8 and choices(match)


def several_trains(match):
    return any(len(moves) > 1 for moves in moves_by_tile(match).values())


def last_move(match):
    moves = match.legal_moves()
    return moves[0].kind == "play" and all(match.play(move).turn is None for move in moves)


def end_round(page):
    wait_for(page, "your-turn")
    take_turn(page)
    wait_for(page, "round-over", "match-over")


def choose_tile(page):
    """One that goes in several places."""
    for tile in page.locator("#hand [data-playable]").all():
        tile.dispatch_event("click")
        if page.locator("#board [data-move]").count():
            return


def finish_lesson(page):
    while page.locator("#skip-lesson").count():
        press(page, "#board .hinted" if page.locator("#board .hinted").count() else PRESS_ON)


def keys(*names):
    def step(page):
        for name in names:
            page.keyboard.press(name)
        # Or the guard would take each later press for a key's, and hold its control.
        page.dispatch_event("body", "click", {"detail": 1, "clientX": -99, "clientY": -99})

    return step


def cut_off_worker(page):
    page.evaluate("launch.send = () => {}; null")


def to_foot(page):
    """Elsewhere in a long form, some control always lies half under its footer."""
    page.evaluate("scrollTo(0, 1e6)")


def link(fields):
    return lambda page: page.evaluate("fields => { location.hash = fields }", fields)


def see(selector):
    return lambda page: page.locator(selector).first.wait_for(state="attached")


def pick(selector, value):
    return lambda page: page.select_option(selector, value)


def type_in(selector, text):
    return lambda page: page.fill(selector, text)


def each(selector, *before):
    """In place of a line's last step: a screen for each control, with these steps between them."""
    return selector, before


def a_month_of_play():
    month = [str(date.today() - timedelta(days=back)) for back in range(30)]
    days = {day: {"margin": -11, "par": 53} for day in month}
    line = {"levels": ["human"] + ["casual"] * 3, "played": 120, "won": 70, "lost": 50, "streak": 3}
    tables = {game: line | {"preset": game} for game in ("puerto-rican", "draw")}
    tables["puerto-rican"]["played"] += 1
    return {"results": {"format": 1, "days": days, "tables": tables}}


NEW = stored(dict)
PAIRS = ["human", "human", "casual", "casual"]
EIGHT = ["human", "human", *["casual"] * 6]
PAD_NAMES = [type_in(f"#name-{seat}", name) for seat, name in enumerate(NAMES)]
POSITION = (
    "position=partners&seats=4&seat=0&tiles=6-2,5-1,4-1&holds=3,4,3,3&lacks1=6"
    "&chain=5-3,3-3,3-6,6-6,6-5,5-5,5-4,4-4,4-0,0-0,0-5,5-2,2-2,2-3,3-1"
)
TOUR = [
    ("first visit", NEW, see("#easy-to-see")),
    ("first visit: practice", "#open-practice"),
    ("first visit: settings", close, "#open-settings"),
    ("first visit: a question", "#erase"),
    ("first visit: a bad link", close, link("preset=xx"), see(".notice")),
    ("set-up", NEW, "#game-draw", "#open-house-rules", "#open-seats"),
    ("set-up: refused", type_in("#target", "0"), "#play", see("#refusal")),
    ("set-up: Dominican", "#back", "#game-dominican", "#open-house-rules"),
    ("set-up: naming rules", type_in("#target", "90"), "#keep-rules"),
    ("set-up: kept rules", type_in("#rules-name", NAMES[1]), "#confirm"),
    ("set-up: with kept rules", close),
    ("set-up: friends", "#back", "#game-jamaican", "#against-human", "#open-house-rules", to_foot),
    ("learn", NEW, "#open-learn"),
    ("learn: a game", "#learn-dominican"),
    ("learn: a lesson", "[data-lesson=dominican]", see("#coach")),
    ("learn: a lesson's end", finish_lesson),
    ("first lesson", NEW, "#open-lesson", "#hand button:not([data-playable])"),
    ("pairs", table("all-fives", PAIRS, under_way, partners=True)),
    ("pairs: choosing an end", "#continue", choose_tile, keys("e", "h", "s")),
    ("pairs: a hint", "#hint", see("#hand .hinted")),
    ("pairs: a refusal", "#boneyard", see(".refusal")),
    ("pairs: odds", "#odds", see("#odds-grid")),
    ("pairs: more", close, "#more"),
    ("pairs: an item", each("dialog .list > button", close, "#more")),
    ("pairs: the menu", to_menu),
    ("round", table("dominican", PAIRS, last_move), end_round),
    ("round: the deal", "#check-deal"),
    ("round: a partner's reasons", close, "#ask-partner", see("#motives")),
    ("match", table("draw", ["human", "master"], last_move, target=1), end_round),
    ("match: review", "#review", see("#match-summary")),
    ("match: review at the deal", "#step-first"),
    ("six-love", table("cut-throat", PAIRS, last_move), end_round),
    ("trains", table("mexican-train", EIGHT, several_trains)),
    ("trains: one train", "#train-T3"),
    ("tree", table("chicken-foot", EIGHT, lambda match: match.round.layout.length > 20)),
    ("houses", table("bones", PAIRS, under_way)),
    ("standings", table("mexican-train", EIGHT, last_move, rounds=1), end_round),
    ("standings: review", "#review", see("#review-screen .train")),
    ("scorepad", NEW, "#open-scorepad", pick("#pad-game", "dominican"), "#open-house-rules"),
    ("scorepad: a row", *PAD_NAMES, "#start-pad", "#add-1", "#use-tiles"),
    ("scorepad: a pad", "#left-6-6", "#mark-capicua", "#confirm", see("#row-1:not(.pending)")),
    ("scorepad: won", "#pad-more", "#stop", see("#again")),
    ("scorepad: wins", "#back"),
    ("scorepad: counts", link("scorepad=bones&players=4"), "[data-play]", see(".void")),
    ("scorepad: eight", link("scorepad=mexican-train&players=8"), "#add-7", "#half-9", "#half-12"),
    ("progress", stored(opened_history), "#open-past", see("#habits")),
    ("progress: deleting", "#history li button:last-child"),
    ("progress: today", to_menu, stored(a_month_of_play), see("#streak.lit")),
    ("progress: the days", "#open-puzzles", "#latest-deals summary"),
    ("progress: results", to_menu, "#open-past", "#tables summary"),
    ("progress: a first day", to_menu, NEW, "#open-past"),
    ("drills", NEW, "#open-practice", "#open-drills"),
    ("drills: count", link("drill=count&preset=cuban&seed=a&pace=instant"), see("#question")),
    ("drills: its working", "[data-answer]"),
    ("drills: read", link("drill=read&preset=partners&seed=a&pace=instant"), see(".others")),
    ("drills: its misses", "[data-answer]"),
    ("drills: lock", link("drill=lock&preset=dominican&seed=a&pace=instant"), "[data-answer='1']"),
    ("analysis", NEW, "#open-practice", "#open-analysis", "#analysis-rules summary"),
    ("analysis: your tiles", "#as-it-lies", "#pick-6-2"),
    ("analysis: a question", link(POSITION + "&ask=1"), see("#show-answer")),
    ("analysis: the values", "#own-4-1", see(".lock")),
    ("analysis: a reply", "#value-1-4E", see("#enter-pass")),
    (
        "analysis: the counts",
        link(POSITION),
        see(".lock"),
        "#undo",
        "#more-2",
        see(".next-step [disabled]"),
    ),
    ("puzzles", NEW, "#open-practice", "#all-puzzles", ".segments button"),
    ("puzzles: one", "#puzzle-1", see("#hand [data-playable]")),
    # This one must stay last.
    ("dealing", NEW, cut_off_worker, link("preset=draw&seats=human,casual"), see("#dealing")),
]
