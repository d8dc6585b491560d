"""Checks the translations, and compiles them for the page, the launcher and the manifest."""

import html
import json
from pathlib import Path
from typing import NamedTuple

from babel import Locale

from ..common import BuildError, Files
from .messages import (
    LAUNCHER,
    LESSONS,
    MANIFEST,
    MANIFEST_FIELDS,
    NO_SCRIPT,
    ONLINE,
    Use,
    find_uses,
)
from .translations import LOCALES, SOURCE, Translation, translated_languages

MOST_FAULTS = 20


class Words(NamedTuple):
    catalogues: Files  # for the page's folder
    manifests: Files  # for the top of the site
    languages: dict[str, object]  # what the launcher knows of each, English first
    no_script: str  # markup in every language, since with no script none can be chosen
    lessons: dict[str, dict[str, str]]  # by language; each lesson carries its own sentences


def compile_words(root: Path, online: bool) -> Words:
    """With `online`, the catalogues hold the words of online play too."""
    uses = [use for use in find_uses(root) if online or use.file != ONLINE]
    english = Translation(root, SOURCE)
    english.texts = {use.message: use.message.texts for use in uses}
    others = [_checked(Translation(root, code), uses) for code in translated_languages(root)]
    catalogues, manifests, lessons, notices = {}, {}, {}, []
    languages: dict[str, object] = {}
    for language in (english, *others):
        code, texts = language.tag, language.texts
        launcher = {one.english: texts[one][0] for one, file, _ in uses if file == LAUNCHER}
        lessons[code] = {one.english: texts[one][0] for one, file, _ in uses if file == LESSONS}
        manifest = "manifest.webmanifest" if code == SOURCE else f"manifest.{code}.webmanifest"
        catalogues[f"words-{code}.json"] = _catalogue(language, uses)
        manifests[manifest] = _manifest(root, code, launcher)
        notices.append(f'<p lang="{code}">{html.escape(launcher.pop(NO_SCRIPT))}</p>')
        languages[code] = {
            "name": str(Locale.parse(language.code).language_name).capitalize(),
            "manifest": manifest,
            "words": {text: said for text, said in launcher.items() if said != text},
        }
    return Words(catalogues, manifests, languages, "".join(notices), lessons)


def _checked(language: Translation, uses: list[Use]) -> Translation:
    faults = [
        f"  “{message.english}” {fault}"
        for message in sorted({use.message for use in uses})
        if (fault := language.fault(message))
    ]
    if faults:
        heading = f"{LOCALES}/{language.code} has faults, which `python build.py words` lists:"
        raise BuildError("\n".join([heading, *faults[:MOST_FAULTS]]))
    return language


def _catalogue(language: Translation, uses: list[Use]) -> bytes:
    places = language.plural_places()
    messages, phrases = {}, {}
    for message, file, phrase in uses:
        texts = language.texts[message]
        said = {form: texts[at] for form, at in places.items()} if message.plural else texts[0]
        if phrase:
            phrases[message.context] = said
        elif language.code != SOURCE and file not in (LAUNCHER, LESSONS):
            # The page has its own English.
            messages[f"{message.context}\x04" * bool(message.context) + message.english] = said
    catalogue = {"code": language.tag, "messages": messages, "phrases": phrases}
    return json.dumps(catalogue, ensure_ascii=False, separators=(",", ":"), sort_keys=True).encode()


def _manifest(root: Path, code: str, words: dict[str, str]) -> bytes:
    manifest = json.loads((root / MANIFEST).read_bytes())
    manifest |= {field: words[manifest[field]] for field in MANIFEST_FIELDS} | {"lang": code}
    return json.dumps(manifest, ensure_ascii=False, indent=1).encode()
