"""Brings the .po files up to date with the sources, and lists what they lack."""

import argparse
import hashlib
import sys
from collections.abc import Iterable
from pathlib import Path

from ..common import ROOT, BuildError
from .messages import Message, files_of, find_uses
from .translations import LOCALES, Texts, Translation, translated_languages

ARROW, BETWEEN_FORMS = " => ", " | "


def tag(message: Message) -> str:
    """A short name for a message, to save typing it out."""
    return hashlib.sha256(repr(tuple(message)).encode()).hexdigest()[:7]


def filled(lines: Iterable[str], messages: Iterable[Message]) -> dict[Message, Texts]:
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


def update(root: Path, fill: str = "", lines: Iterable[str] = (), check: bool = False) -> list[str]:
    """Takes `lines` for the language `fill`. Returns a line for each missing or wrong entry."""
    files, codes = files_of(find_uses(root)), translated_languages(root)
    if fill and fill not in codes:
        raise BuildError(f"there is no folder {LOCALES}/{fill}")
    lacking = []
    for code in codes:
        language = Translation(root, code)
        if code == fill:
            language.texts |= filled(lines, files)
        if not check:
            language.write(files)
        for message in sorted(files, key=lambda message: (files[message], message)):
            if fault := language.fault(message):
                notes = [f"{code}/{files[message]}", message.context]
                notes += [fault] * (message in language.texts)
                english = BETWEEN_FORMS.join(message.texts)
                lacking.append(f"{tag(message)} {english}  [{', '.join(filter(None, notes))}]")
    return lacking


def main(options: list[str]) -> int:
    parser = argparse.ArgumentParser(prog="python build.py words", description=__doc__)
    choice = parser.add_mutually_exclusive_group()
    choice.add_argument("--check", action="store_true", help="only list; change no file")
    choice.add_argument("--fill", metavar="LANGUAGE", help="take translations from standard input")
    args = parser.parse_args(options)
    lacking = update(ROOT, args.fill, sys.stdin, args.check)
    if lacking:
        how = f"TAG{ARROW}translation, or TAG{ARROW}one{BETWEEN_FORMS}many"
        print(f"Give `python build.py words --fill LANGUAGE` a line for each: {how}")
        print(*lacking, sep="\n")
    return 1 if lacking else 0
