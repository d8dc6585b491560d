"""All of a player's data as one file."""

from doublesix_page.platform import browser, jsontext
from doublesix_page.type_names import Any, Json
from doublesix_page.words import _

from . import sentences
from .documents import format_of, is_outdated, opened
from .shapes import MisfitError, fit
from .store import ASIDE, RESERVE, Store

KIND = "doublesix-backup"
# A browser stores at most 5,242,880 characters, and a file spends at most six bytes on one.
MAX_BYTES = 32_000_000


def export(store: Store) -> list[str]:
    """The file, in pieces. Documents go in as they are stored, once any damage is mended."""
    names = [name for name in store.names() if not name.startswith(ASIDE) and name != RESERVE]
    pieces = [f'{{"kind":"{KIND}","format":{format_of("backup")},"documents":{{']
    for place, name in enumerate([name for name in names if store.load(name)]):
        pieces += ["," if place else "", jsontext.dumps(name), ":", store.text(name) or ""]
    aside = {name: store.text(name) for name in store.names(ASIDE)}
    return pieces + ['},"aside":', jsontext.dumps(aside), "}"]


def download(store: Store) -> None:
    browser.download(f"double-six-{browser.today()}.json", export(store))


def parsed(text: str) -> Any:
    """A chosen file's contents; None if it is not JSON."""
    try:
        return jsontext.loads(text)
    except ValueError:
        return None


def is_backup(contents: object) -> bool:
    return isinstance(contents, dict) and contents.get("kind") == KIND


def read(text: str) -> tuple[dict[str, str], Json]:
    """A backup's texts to store and its saves, by name; or a ValueError that names the cause."""
    backup = parsed(text)
    if backup is None:
        raise ValueError(_("the file is not complete JSON"))
    if not is_backup(backup):
        if isinstance(backup, dict) and "preset" in backup:
            raise ValueError(
                _(
                    "the file is not a Double Six backup but the record of one match; "
                    "import it under History"
                )
            )
        raise ValueError(_("the file is not a Double Six backup"))
    try:
        return _checked(backup)
    except ValueError as error:
        raise ValueError(sentences.fault(error, "backup")) from None


def _checked(backup: Json) -> tuple[dict[str, str], Json]:
    damage: list[str] = []
    backup = opened("backup", backup, damage)
    backup = fit({"aside": {}} | backup, {"documents": dict, "aside": {str: str}}, "backup", damage)
    texts, saves = backup["aside"], {}
    if not all(name.startswith(ASIDE) for name in texts):
        damage.append("backup.aside")
    for name, document in backup["documents"].items():
        checked = opened(name, document, damage)
        texts[name] = jsontext.dumps(checked if is_outdated(name, document) else document)
        if name.startswith("save:"):
            saves[name] = checked
    if damage:
        raise MisfitError(min(damage))
    return texts, saves
