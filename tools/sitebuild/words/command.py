"""`python build.py words`: brings the .po files up to date, and lists what they lack."""

import argparse
import hashlib
import sys
from collections.abc import Iterable
from pathlib import Path

from ..workshop import ROOT, BuildError
from . import translations
from .messages import Message, find_uses, rooms_of
from .translations import Translations

ARROW, BETWEEN_FORMS = " => ", " | "


def tag(message: Message) -> str:
    """A short name for a message, to save typing it out."""
    return hashlib.sha256(repr(tuple(message)).encode()).hexdigest()[:5]


def filled(lines: Iterable[str], messages: Iterable[Message]) -> Translations:
    """Reads lines of `TAG => translation`. The English will do for the tag, if it is unique."""
    named: dict[str, list[Message]] = {}
    for message in messages:
        for name in (tag(message), message.english):
            named.setdefault(name, []).append(message)
    given = {}
    for line in filter(None, map(str.strip, lines)):
        name, arrow, texts = line.partition(ARROW)
        if not arrow or len(named.get(name, [])) != 1:
            raise BuildError(f"this is not one message's tag, “{ARROW}” and a translation: {line}")
        (message,) = named[name]
        given[message] = tuple(texts.split(BETWEEN_FORMS)) if message.plural else (texts,)
    return given


def update(root: Path, fill: str | None, check: bool) -> list[str]:
    """Returns a line for each message whose translation is missing or wrong."""
    rooms = rooms_of(find_uses(root))
    languages = translations.translated_languages(root)
    if fill and fill not in languages:
        raise BuildError(f"there is no folder {translations.LOCALES}/{fill}")
    lines = []
    for language in languages:
        known = translations.read(root, language)
        if language == fill:
            known |= filled(sys.stdin, rooms)
        if not check:
            translations.write(root, language, rooms, known)
        for message in sorted(rooms, key=lambda message: (rooms[message], message)):
            if fault := translations.fault(language, message, known.get(message)):
                english = BETWEEN_FORMS.join(filter(None, (message.english, message.plural)))
                notes = [
                    f"{language}/{rooms[message]}",
                    message.context,
                    fault * (message in known),
                ]
                lines.append(f"{tag(message)} {english}  [{', '.join(filter(None, notes))}]")
    return lines


def main(options: list[str]) -> int:
    parser = argparse.ArgumentParser(prog="python build.py words", description=__doc__)
    choice = parser.add_mutually_exclusive_group()
    choice.add_argument("--check", action="store_true", help="only list; change no file")
    choice.add_argument(
        "--fill",
        metavar="LANGUAGE",
        help=f"first read lines of `TAG{ARROW}translation` from standard input; "
        f"plural forms are parted by `{BETWEEN_FORMS}`",
    )
    args = parser.parse_args(options)
    lacking = update(ROOT, args.fill, args.check)
    if lacking:
        print("These need translating (--help says how):", *lacking, sep="\n")
    return 1 if lacking else 0
