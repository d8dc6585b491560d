"""The card above a lesson's table: one sentence, the way on, and how far the download has come."""

from doublesix_page.board import tiles
from doublesix_page.platform.engine import Engine
from doublesix_page.type_names import Action, Any, Json
from doublesix_page.ui.markup import Markup, el
from doublesix_page.words import _, language
from doublesix_page.words.formats import percent
from doublesix_page.words.names import player_name

from .course import Course

_TILE = "{tile}"


def spoken(beat: Json) -> str:
    return _text(beat).replace(_TILE, beat.get("tile", ""))


def card(course: Course, engine: Engine, onward: Any, skip: Action) -> Markup:
    step, steps = course.steps()
    return el(
        "section",
        el("p.words", _sentence(course), id="coach-words"),
        el(
            "div.way-on",
            not course.finished and el("button.skip", _("Skip"), on=skip, id="skip-lesson"),
            el(
                "div.how-far",
                el("span", _("Step {step} of {steps}", step=step, steps=steps)),
                not (engine.ready or engine.failure) and _download(engine.progress),
            ),
            onward,
        ),
        id="coach",
        aria_label=_("Lesson"),
        data_about=course.beat.get("about") or None,
    )


def _text(beat: Json) -> str:
    return str(beat["say"][language.code]) if "say" in beat else ""


def _sentence(course: Course) -> Any:
    beat, state = course.beat, course.state
    if "say" not in beat:
        return _("{name} to play.", name=player_name(state, state["turn"]))
    if "tile" not in beat:
        return _text(beat)
    before, after = _text(beat).split(_TILE)
    return [before, tiles.small(beat["tile"]), after]


def _download(progress: int) -> Markup:
    label = _("Loading: {share}", share=percent(progress / 100))
    bar = el("progress", max=100, value=progress, aria_label=_("Getting the game ready…"))
    return el("div", label, bar, id="download")
