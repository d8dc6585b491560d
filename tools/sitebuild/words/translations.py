"""A language's .po files: one for each package or screen, read as one catalogue."""

import gettext
import io
from pathlib import Path

from babel import Locale
from babel.messages import Catalog
from babel.messages.pofile import PoFileError, read_po, write_po

from ..common import BuildError
from .messages import Message, placeholders

SOURCE = "en"
LOCALES = "web/locales"

Texts = tuple[str, ...]  # one, or one for each plural form


def translated_languages(root: Path) -> list[str]:
    return sorted(folder.name for folder in root.glob(f"{LOCALES}/*") if folder.is_dir())


class Translation:
    """Entries count whichever file they are in, so moving a call breaks nothing."""

    def __init__(self, root: Path, code: str) -> None:
        self.code = code  # as gettext writes it: pt_BR
        self.tag = code.replace("_", "-")  # as a browser does
        self.texts: dict[Message, Texts] = {}
        self._folder = root / LOCALES / code
        self._header = Catalog(code)  # Babel's plural forms, until a file gives its own
        for path in sorted(self._folder.glob("*.po")):
            self._read(path)

    def _read(self, path: Path) -> None:
        try:
            with path.open(encoding="utf-8-sig") as file:
                self._header = entries = read_po(file, self.code, abort_invalid=True)
        except (PoFileError, ValueError) as error:
            raise BuildError(f"{path} cannot be read: {error}") from None
        for entry in entries:
            english, *plural = [entry.id] if isinstance(entry.id, str) else entry.id
            texts = (entry.string,) if isinstance(entry.string, str) else tuple(entry.string or ())
            if english and any(texts) and not entry.fuzzy:
                self.texts[Message(english, entry.context or "", *plural)] = texts

    def write(self, files: dict[Message, str]) -> None:
        """Sorted, unwrapped, and with no dates or line numbers, so that only real changes show."""
        for old in self._folder.glob("*.po"):
            if old.stem not in files.values():
                old.unlink()
        headers = [
            ("Language", self.code),
            ("Content-Type", "text/plain; charset=utf-8"),
            ("Plural-Forms", self._header.plural_forms),
        ]
        header = 'msgid ""\nmsgstr ""\n' + "".join(f'"{key}: {text}\\n"\n' for key, text in headers)
        for file in set(files.values()):
            catalog = Catalog(self.code)
            catalog.mime_headers = headers
            for message in sorted(message for message in files if files[message] == file):
                english, context, plural = message
                texts = self.texts.get(message, ("",))
                name, said = ((english, plural), texts) if plural else (english, texts[0])
                catalog.add(name, said, context=context or None).flags.clear()
            entries = io.BytesIO()
            write_po(entries, catalog, width=0, omit_header=True)
            (self._folder / f"{file}.po").write_bytes(f"{header}\n".encode() + entries.getvalue())

    def fault(self, message: Message) -> str:
        """What is wrong with a message's translation, if anything."""
        texts = self.texts.get(message)
        if not texts:
            return "has no translation"
        forms = self._header.num_plurals if message.plural else 1
        if len(texts) != forms or not all(texts):
            return f"needs {forms} forms"
        wanted = placeholders(message.english) | placeholders(message.plural)
        try:
            found = [placeholders(text) for text in texts]
        except ValueError:
            return "has an unmatched brace"
        # A singular may say "one" in words; the last form serves for any number.
        needed = wanted - {"count"} if message.plural else wanted
        if found[-1] != wanted or not all(needed <= some <= wanted for some in found):
            return "must have just these placeholders: " + (", ".join(sorted(wanted)) or "none")
        return ""

    def plural_places(self) -> dict[str, int]:
        """For each of Intl's plural categories, the place of its form in an entry."""
        category, place = (
            Locale.parse(self.code).plural_form,
            gettext.c2py(self._header.plural_expr),
        )
        places = {category(count): place(count) for count in range(200)}
        return {"other": self._header.num_plurals - 1} | places
