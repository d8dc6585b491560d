"""A position as a link's fields, and back. The host judges what they say."""

from doublesix_page.matches.link import fields_of
from doublesix_page.matches.sharing import copy_button
from doublesix_page.platform import browser
from doublesix_page.storage.choices import DECLARED
from doublesix_page.type_names import Json
from doublesix_page.ui import widgets
from doublesix_page.ui.app import App
from doublesix_page.ui.markup import Child, el
from doublesix_page.ui.screen import Dialog
from doublesix_page.words import _

# A link's name for each of a position's keys. `hand` is the name of a house rule.
_SINGLE = {"position": "preset"} | {key: key for key in ("seats", "seat", "leader", "after_ties")}
_LISTS = {"tiles": "hand"} | {key: key for key in ("drawn", "moves", "chain", "holds", "then")}
_LACKS = "lacks"  # followed by a seat
_KNOWN = tuple(
    ["preset", "ask", "forced_lead", "round", "scores"]
    + sorted(_SINGLE | _LISTS)
    + [_LACKS + seat for seat in "0123"]
    + sorted(DECLARED)
)


def open_share(app: App, position: Json, own_turn: bool) -> None:
    question = own_turn

    def put(on: bool) -> None:
        nonlocal question
        question = on

    def body() -> list[Child]:
        link = browser.link_to(write_fields(position, question))
        about = _("Your friend chooses a move before seeing Master's view.")
        return [
            own_turn and widgets.switch(_("As a question"), about, question, put, id="as-question"),
            el("p.code", link, id="share-link"),
            copy_button(app, link),
        ]

    app.open(Dialog(lambda: _("Share this position"), body))


def write_fields(position: Json, question: bool) -> list[tuple[str, str]]:
    fields = [(name, position.get(_SINGLE[name])) for name in sorted(_SINGLE)]
    fields += [(name, position.get(_LISTS[name])) for name in sorted(_LISTS)]
    fields += [(_LACKS + str(seat), one) for seat, one in enumerate(position.get("lacks", []))]
    fields += [("forced_lead", position.get("forced_lead"))]
    fields += sorted(position.get("start", {}).items()) + sorted(
        position.get("options", {}).items()
    )
    fields += [("ask", 1)] * question
    fields.sort(key=lambda field: (field[0] != "position", field[0]))
    return [(name, _text(value)) for name, value in fields if value not in (None, [])]


def _text(value: object) -> str:
    if isinstance(value, list):
        return ",".join([str(item).replace(" ", "") for item in value])
    return str(value).lower()


def read_fields(pairs: list[list[str]]) -> tuple[Json, bool]:
    """The position, and whether it is put as a question. Or a ValueError that says why not."""
    pairs = [["preset" if name == "position" else name, value] for name, value in pairs]
    fields = fields_of(pairs, _KNOWN, "seats", "")
    question = fields.pop("ask", "0") != "0"
    position: Json = {"format": 1, "preset": fields.pop("preset"), "options": {}, "start": {}}
    seats = range(len(_items(fields.get("holds", ""))))
    if seats:
        position["lacks"] = [_items(fields.pop(_LACKS + str(seat), "")) for seat in seats]
    for name, value in fields.items():
        if name in _SINGLE:
            position[_SINGLE[name]] = value
        elif name in _LISTS:
            position[_LISTS[name]] = _items(value)
        elif name == "forced_lead":
            position[name] = {"true": True, "false": False}.get(value, value)
        elif name in ("round", "scores"):
            position["start"][name] = value if name == "round" else _items(value)
        else:
            position["options"][name] = value
    return position, question


def _items(text: str) -> list[str]:
    return text.split(",") if text else []
