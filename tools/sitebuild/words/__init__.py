"""Checks the translations, and compiles them for the page, the launcher and the manifest."""

import html
import json
from pathlib import Path
from typing import NamedTuple

from babel import Locale

from ..workshop import BuildError, Files
from . import translations
from .messages import (
    LAUNCHER,
    MANIFEST,
    MANIFEST_FIELDS,
    NO_SCRIPT,
    ONLINE,
    Message,
    Use,
    find_uses,
)
from .translations import SOURCE, Translations

MOST_FAULTS = 20


class Words(NamedTuple):
    catalogues: Files  # for the page's folder
    manifests: Files  # for the top of the site
    languages: dict[str, object]  # what the launcher knows of each, English first
    no_script: str  # markup in every language, since with no script none can be chosen


def compile_words(root: Path, online: bool) -> Words:
    """With `online`, the catalogues hold the words of online play too."""
    uses = [use for use in find_uses(root) if online or use.room != ONLINE]
    messages = sorted({use.message for use in uses})
    english: Translations = {
        one: tuple(filter(None, (one.english, one.plural))) for one in messages
    }
    catalogues, manifests, notices = {}, {}, []
    languages: dict[str, object] = {}
    for code in (SOURCE, *translations.translated_languages(root)):
        known = english if code == SOURCE else _checked(root, code, messages)
        launcher = {one.english: known[one][0] for one, room, _ in uses if room == LAUNCHER}
        manifest = "manifest.webmanifest" if code == SOURCE else f"manifest.{code}.webmanifest"
        catalogues[f"words-{code}.json"] = _catalogue(code, uses, known)
        manifests[manifest] = _manifest(root, code, launcher)
        notices.append(f'<p lang="{code}">{html.escape(launcher.pop(NO_SCRIPT))}</p>')
        languages[code] = {
            "name": str(Locale.parse(code).display_name).capitalize(),
            "manifest": manifest,
            "words": {text: said for text, said in launcher.items() if said != text},
        }
    return Words(catalogues, manifests, languages, "".join(notices))


def _checked(root: Path, code: str, messages: list[Message]) -> Translations:
    known = translations.read(root, code)
    faults = [
        f"  “{message.english}” {fault}"
        for message in messages
        if (fault := translations.fault(code, message, known.get(message)))
    ]
    if faults:
        heading = (
            f"{translations.LOCALES}/{code} is not ready; `python build.py words` lists it all"
        )
        raise BuildError("\n".join([heading, *faults[:MOST_FAULTS]]))
    return known


def _catalogue(code: str, uses: list[Use], known: Translations) -> bytes:
    places = translations.plural_places(code)
    messages, phrases = {}, {}
    for message, room, phrase in uses:
        texts = known[message]
        said = {form: texts[at] for form, at in places.items()} if message.plural else texts[0]
        if phrase:
            phrases[message.context] = said
        elif code != SOURCE and room != LAUNCHER:  # the page has its own English
            messages[f"{message.context}\x04" * bool(message.context) + message.english] = said
    catalogue = {"messages": messages, "phrases": phrases}
    return json.dumps(catalogue, ensure_ascii=False, separators=(",", ":"), sort_keys=True).encode()


def _manifest(root: Path, code: str, words: dict[str, str]) -> bytes:
    manifest = json.loads((root / MANIFEST).read_bytes())
    manifest |= {field: words[manifest[field]] for field in MANIFEST_FIELDS} | {"lang": code}
    return json.dumps(manifest, ensure_ascii=False, indent=1).encode()
