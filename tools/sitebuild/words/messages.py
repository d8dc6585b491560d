"""Finds everything that a player reads, in the sources."""

import ast
import json
from collections.abc import Iterator
from pathlib import Path
from string import Formatter
from typing import NamedTuple

from babel.messages.extract import extract_from_file

from ..common import BuildError
from ..lessons.scripts import SCRIPTS

LAUNCHER, LESSONS, ONLINE, SHARED = "launcher", "lessons", "online", "shared"
MANIFEST = "web/app/manifest.webmanifest"
MANIFEST_FIELDS = ("name", "short_name", "description")
NO_SCRIPT = "Double Six needs JavaScript."

# What each function takes, in order.
_CALLS = {
    "_": ("english",),
    "N_": ("english", "context"),
    "pgettext": ("context", "english"),
    "ngettext": ("english", "plural"),
    "npgettext": ("context", "english", "plural"),
    "Wording": ("context", "english", "plural"),
}
_MARKERS = ("N_", "Wording")  # their placeholders are filled elsewhere
_SCOPES = (ast.FunctionDef, ast.Lambda, ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)


class Message(NamedTuple):
    english: str
    context: str = ""  # for a phrase, its key
    plural: str = ""

    @property
    def texts(self) -> tuple[str, ...]:
        return (self.english, self.plural) if self.plural else (self.english,)


class Use(NamedTuple):
    message: Message
    file: str  # the .po file that it belongs in
    phrase: bool = False


def placeholders(text: str) -> set[str]:
    """Each as it is written, with its form."""
    parts = Formatter().parse(text)
    return {f"{name}:{form}" if form else name for _, name, form, _ in parts if name is not None}


def find_uses(root: Path) -> list[Use]:
    uses = list(_launcher(root))
    uses += [Use(Message(text), LESSONS) for one in SCRIPTS.values() for text in one.sentences]
    page = root / "web/doublesix_page"
    for path in sorted(page.rglob("*.py")):
        folders = path.relative_to(page).parts[:-1]
        file = folders[:2][-1] if folders[:1] == ("screens",) else (*folders, "ui")[0]
        uses += [Use(message, file) for message in _messages(path)]
    for path in sorted(root.glob("lobby/web/**/*.py")):
        uses += [Use(message, ONLINE) for message in _messages(path)]
    for folder in ("engine", "worker", "lobby"):
        for path in sorted((root / folder).rglob("english.py")):
            package = path.relative_to(root).parts[1]
            file = ONLINE if folder == "lobby" else package
            uses += [Use(message, file, phrase=True) for message in _messages(path)]
    return uses


def files_of(uses: list[Use]) -> dict[Message, str]:
    """Where each message is translated: once, however many packages use it."""
    users: dict[Message, set[str]] = {}
    for message, file, _ in uses:
        users.setdefault(message, set()).add(file)
    offline = {message: files - {ONLINE} or files for message, files in users.items()}
    return {
        message: min(files) if len(files) == 1 else SHARED for message, files in offline.items()
    }


def _launcher(root: Path) -> Iterator[Use]:
    manifest = json.loads((root / MANIFEST).read_bytes())
    texts = [NO_SCRIPT, *(manifest[field] for field in MANIFEST_FIELDS)]
    for path in sorted([*root.glob("web/*.js"), *root.glob("web/launch/*.js")]):
        texts += [str(found[1]) for found in extract_from_file("javascript", path, {"t": None})]
    return (Use(Message(text), LAUNCHER) for text in texts)


def _messages(path: Path) -> Iterator[Message]:
    """Read from the syntax tree, where a call's arguments can be checked against its text."""
    for call, hidden, in_function in _calls(ast.parse(path.read_bytes(), path)):
        try:
            message = _message(call, hidden, in_function)
        except ValueError as error:
            raise BuildError(f"{path}:{call.lineno}: {error}") from None
        if message:
            yield message


def _calls(
    node: ast.AST, hidden: bool = False, in_function: bool = False
) -> Iterator[tuple[ast.Call, bool, bool]]:
    """Each call that takes a message, whether a variable hides `_` there, and if it is deferred."""
    if isinstance(node, _SCOPES):
        hidden = hidden or _binds_underscore(node)
        in_function = in_function or isinstance(node, ast.FunctionDef | ast.Lambda)
    if isinstance(node, ast.Call) and isinstance(node.func, ast.Name) and node.func.id in _CALLS:
        yield node, hidden, in_function
    for child in ast.iter_child_nodes(node):
        yield from _calls(child, hidden, in_function)


def _binds_underscore(scope: ast.AST) -> bool:
    return any(
        (isinstance(child, ast.arg) and child.arg == "_")
        or (isinstance(child, ast.Name) and child.id == "_" and isinstance(child.ctx, ast.Store))
        or (not isinstance(child, _SCOPES) and _binds_underscore(child))
        for child in ast.iter_child_nodes(scope)
    )


def _message(call: ast.Call, hidden: bool, in_function: bool) -> Message | None:
    """None where the call is given a message that was marked elsewhere."""
    name = ast.unparse(call.func)
    if name == "_" and hidden:
        raise ValueError("a variable called _ hides the function here; rename it")
    if name not in _MARKERS and not in_function:
        raise ValueError("this would be translated once, as the module loads; mark it with N_")
    given = dict(zip(_CALLS[name], call.args, strict=False))
    if name in _MARKERS:
        given |= {word.arg: word.value for word in call.keywords if word.arg in _CALLS[name]}
    texts = {
        role: node.value
        for role, node in given.items()
        if isinstance(node, ast.Constant) and isinstance(node.value, str)
    }
    if len(texts) < len(given):
        if name in _MARKERS or any(
            isinstance(n, ast.JoinedStr | ast.IfExp) for n in given.values()
        ):
            raise ValueError("a message must be plain text, with {names} for what varies")
        return None
    message = Message(**texts)
    wanted = placeholders(message.english) | placeholders(message.plural)
    passed = {word.arg for word in call.keywords} | ({"count"} if message.plural else set())
    if name not in _MARKERS and None not in passed and not wanted <= passed:
        raise ValueError(f"nothing is given for {{{min(wanted - passed)}}}")
    return message
