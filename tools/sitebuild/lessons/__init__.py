"""Turns the lessons' scripts into what the page plays, so that it needs no engine for them."""

import json
from typing import NamedTuple

from ..common import BuildError, Files
from .frames import Json, Recorder, Translations
from .scripts import FIRST, SCRIPTS


class Lessons(NamedTuple):
    module: bytes  # the first lesson, which comes with the page's Python so as to start at once
    files: Files  # the others, each fetched when it is wanted


def lesson(name: str, translations: Translations) -> Json:
    script = SCRIPTS[name]
    try:
        frames = Recorder(script, translations).frames()
    except (BuildError, ValueError) as error:
        raise BuildError(f"the lesson “{name}” cannot be played: {error}") from None
    return {"preset": script.preset, "level": script.level, "frames": frames}


def compile_lessons(translations: Translations) -> Lessons:
    texts = {
        name: json.dumps(lesson(name, translations), ensure_ascii=False, separators=(",", ":"))
        for name in SCRIPTS
    }
    module = f"TEXT = {texts.pop(FIRST)!r}\n".encode()
    return Lessons(module, {f"lesson-{name}.json": text.encode() for name, text in texts.items()})
