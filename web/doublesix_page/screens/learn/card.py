"""The card above a lesson's table: one sentence, the way on, and how far the download has come."""

from doublesix_page.board import tiles
from doublesix_page.platform.engine import Engine
from doublesix_page.type_names import Action, Json
from doublesix_page.ui.markup import Child, Markup, el
from doublesix_page.words import _, language
from doublesix_page.words.formats import percent
from doublesix_page.words.names import player_name

from .playback import Playback

_TILE = "{tile}"


def spoken(frame: Json) -> str:
    return _text(frame).replace(_TILE, frame.get("tile", ""))


def card(playback: Playback, engine: Engine, onward: Child, skip: Action) -> Markup:
    step, steps = playback.steps()
    return el(
        "section",
        el("p.words", _sentence(playback), id="coach-words"),
        el(
            "div.way-on",
            not playback.finished and el("button.skip", _("Skip"), on=skip, id="skip-lesson"),
            el(
                "div.how-far",
                el("span", _("Step {step} of {steps}", step=step, steps=steps)),
                not (engine.ready or engine.failure) and _download(engine.progress),
            ),
            onward,
        ),
        id="coach",
        aria_label=_("Lesson"),
        data_about=playback.frame.get("about") or None,
    )


def _text(frame: Json) -> str:
    return str(frame["say"][language.code]) if "say" in frame else ""


def _sentence(playback: Playback) -> Child:
    frame, state = playback.sentence(), playback.state
    if "say" not in frame:
        return _("{name} to play.", name=player_name(state, state["turn"]))
    if "tile" not in frame:
        return _text(frame)
    before, after = _text(frame).split(_TILE)
    return [before, tiles.small(frame["tile"]), after]


def _download(progress: int) -> Markup:
    label = _("Loading: {share}", share=percent(progress / 100))
    bar = el("progress", max=100, value=progress, aria_label=_("Getting the game ready…"))
    return el("div", label, bar, id="download")
