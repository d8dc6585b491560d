"""Each language's .po files: one for each room, read as one catalogue."""

import gettext
import io
from pathlib import Path

from babel import Locale
from babel.messages import Catalog
from babel.messages.plurals import get_plural
from babel.messages.pofile import PoFileError, read_po, write_po

from ..workshop import BuildError
from .messages import Message, placeholders

SOURCE = "en"
LOCALES = "web/locales"

Translations = dict[Message, tuple[str, ...]]  # one text, or one for each plural form


def translated_languages(root: Path) -> list[str]:
    return sorted(folder.name for folder in root.glob(f"{LOCALES}/*") if folder.is_dir())


def read(root: Path, language: str) -> Translations:
    """Whichever file an entry is in: a call can move to another room and break nothing."""
    translations = {}
    for path in sorted((root / LOCALES / language).glob("*.po")):
        try:
            with path.open("rb") as file:
                entries = read_po(file, language, charset="utf-8", abort_invalid=True)
        except (PoFileError, ValueError) as error:
            raise BuildError(f"{path} cannot be read: {error}") from None
        for entry in entries:
            english, *plural = [entry.id] if isinstance(entry.id, str) else entry.id
            texts = (entry.string,) if isinstance(entry.string, str) else tuple(entry.string or ())
            if english and any(texts) and not entry.fuzzy:
                translations[Message(english, entry.context or "", *plural)] = texts
    return translations


def write(root: Path, language: str, rooms: dict[Message, str], known: Translations) -> None:
    """Sorted, unwrapped, and with no dates or line numbers, so that only real changes show."""
    folder = root / LOCALES / language
    for old in folder.glob("*.po"):
        if old.stem not in rooms.values():
            old.unlink()
    header = (
        'msgid ""\nmsgstr ""\n'
        f'"Language: {language}\\n"\n'
        '"Content-Type: text/plain; charset=utf-8\\n"\n'
        f'"Plural-Forms: {get_plural(language).plural_forms}\\n"\n\n'
    )
    for room in set(rooms.values()):
        catalog = Catalog(language)
        for message in sorted(message for message in rooms if rooms[message] == room):
            english, context, plural = message
            texts = known.get(message, ("",))
            name, said = ((english, plural), texts) if plural else (english, texts[0])
            catalog.add(name, said, context=context or None).flags.clear()
        entries = io.BytesIO()
        write_po(entries, catalog, width=0, omit_header=True)
        (folder / f"{room}.po").write_bytes(header.encode() + entries.getvalue().rstrip() + b"\n")


def fault(language: str, message: Message, texts: tuple[str, ...] | None) -> str:
    """What is wrong with a translation, if anything."""
    if not texts or not all(texts):
        return "has no translation"
    forms = get_plural(language).num_plurals if message.plural else 1
    if len(texts) != forms:
        return f"needs {forms} forms, and has {len(texts)}"
    wanted = placeholders(message.english) | placeholders(message.plural)
    try:
        found = [placeholders(text) for text in texts]
    except ValueError:
        return "has an unmatched brace"
    # A singular may say "one" in words; the last form serves for any number.
    optional = {"count"} if message.plural else set()
    if found[-1] != wanted or any(not wanted - optional <= some <= wanted for some in found):
        return "must have just these placeholders: " + (", ".join(sorted(wanted)) or "none")
    return ""


def plural_places(language: str) -> dict[str, int]:
    """For each of Intl's plural categories, the place of its form in a .po entry."""
    category, place = Locale.parse(language).plural_form, get_plural(language).plural_expr
    place_of = gettext.c2py(place)
    return {"other": get_plural(language).num_plurals - 1} | {
        category(count): place_of(count) for count in reversed(range(200))
    }
