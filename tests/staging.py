"""Puts the page at a chosen position, by leaving a save for it to find."""

import json
import random
from itertools import starmap, zip_longest

import doublesix
from doublesix_table.players import Player
from doublesix_table.state import state_for
from doublesix_table.table import Table
from driver import AT_REST, wait_for

PREFIX = "doublesix:"


def find(preset, seats, wanted, options=None, pick=None):
    """The first position, in the first rounds of seeded random matches, that is `wanted`."""
    for seed in range(20_000):
        chance = random.Random(seed)
        match = doublesix.new_match(preset, seats, f"seed-{seed}", options)
        while match.turn is not None:
            if wanted(match):
                return match
            match = match.play((pick or chance.choice)(match.legal_moves()))
    raise LookupError("no such position")


def moves_by_tile(match):
    by_tile = {}
    for move in match.legal_moves():
        if move.kind == "play":
            by_tile.setdefault(str(move.tile), []).append(move)
    return by_tile


def choices(match):
    """The tiles whose moves really differ, with those moves."""
    lay = match.round.chain.lay
    return {
        tile: [str(move) for move in moves]
        for tile, moves in moves_by_tile(match).items()
        if len({lay(move).outcome for move in moves}) > 1
    }


def save_of(match, levels, names=(), **terms):
    table = Table(match, tuple(starmap(Player, zip_longest(levels, names, fillvalue=""))))
    state = state_for(table, None)
    summary = ("preset", "options", "players", "scores", "finished_rounds")
    return {
        "format": 1,
        "id": "staged",
        "record": table.record_text(),
        "summary": {key: state[key] for key in summary},
        "started": state["started"],
        "rated": levels.count("human") == 1,
        "pace": "instant",
        "day": "",
    } | terms


def open_with(page, site, documents):
    """Opens the menu in a browser that has stored these documents, or texts."""
    texts = {
        PREFIX + name: one if isinstance(one, str) else json.dumps(one)
        for name, one in documents.items()
    }
    blank = '<link rel="icon" href="icon.svg">'
    page.route(
        "**/blank", lambda route: route.fulfill(body=blank, content_type="text/html"), times=1
    )
    page.goto(site + "blank")
    page.evaluate("texts => Object.assign(localStorage, texts) && null", texts)
    page.goto(site)
    wait_for(page, "menu")


def settings_with(**changes):
    return {"format": 1} | changes


def stage(page, site, match, levels, pace="instant", **settings):
    save = save_of(match, levels, pace=pace)
    open_with(page, site, {"save:match": save, "settings": settings_with(**settings)})
    page.click("#continue")
    return wait_for(page, *AT_REST)


def storage(page):
    return page.evaluate("({...localStorage})")


def stored(page, name):
    text = storage(page).get(PREFIX + name)
    return text and json.loads(text)


def saved_match(page, slot="match"):
    return doublesix.replay(json.loads(stored(page, "save:" + slot)["record"]))


def moves_made(match):
    return [str(step.move) for step in match.round.history]


def record_line(page):
    (line,) = stored(page, "results")["tables"].values()
    return line


def graded_history(preset="draw", levels=("human", "gentle"), target=10):
    """Twelve graded matches, and one in History that waits for its grades."""
    chance, match = (
        random.Random(1),
        doublesix.new_match(preset, len(levels), "s", {"target": target}),
    )
    while match.winner is None:
        over = match.turn is None
        match = match.next_round() if over else match.play(chance.choice(match.legal_moves()))
    habits = {idea: {"times": 1, "cost": 4.2} for idea in ("doubles", "squeeze", "block")}
    one = {"preset": preset, "rated": True, "choices": 14, "stake": 30, "habits": habits}
    graded = {
        str(day): one
        | {"kept": f"2026-03-{day:02}T12:00:00.000Z", "lost": 26 - 2 * day + day % 3 * 3}
        for day in range(1, 13)
    }
    return {
        "past:2026-04-01T12:00:00.000Z:staged": save_of(match, levels),
        "ungraded": {"format": 1, "matches": ["staged"]},
        "rating": {"format": 1, "matches": graded},
    }
