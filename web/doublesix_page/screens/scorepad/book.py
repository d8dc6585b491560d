"""Every pad in storage. A change is made to the pad as it is stored, so two tabs lose nothing."""

from doublesix_page.messages import AskPad, FromWorker
from doublesix_page.platform import browser
from doublesix_page.storage.documents import fresh
from doublesix_page.storage.pads import Pad, Result, Results, Row, count_sides, is_consistent
from doublesix_page.storage.sentences import fault
from doublesix_page.type_names import Callable, Json
from doublesix_page.ui.app import App

from . import sentences
from .terms import Terms

PADS = "pad:"  # then when it was begun, so that names sort by age
RESULTS = "pad-results"


class Book:
    def __init__(self, app: App) -> None:
        self._app, self._store = app, app.store
        self.refusals: dict[str, FromWorker] = {}  # the worker's, of a pad's house rules
        self.reload()

    def reload(self) -> None:
        self._pads: dict[str, Pad | None] = {}
        self._results: Results | None = None

    def names(self) -> list[str]:
        """Newest first."""
        return self._store.names(PADS)[::-1]

    def unfinished(self) -> list[str]:
        return [name for name in self.names() if name not in self.results()]

    def results(self) -> dict[str, Result]:
        results: Results = self._results or self._store.load(RESULTS) or fresh(RESULTS)
        self._results = results
        return results["pads"]

    def pad(self, name: str) -> "Pad | None":
        if name not in self._pads:
            self._pads[name] = self.read(name)
        return self._pads[name]

    def read(self, name: str) -> "Pad | None":
        pad: Pad | None = self._store.load(name) if name.startswith(PADS) else None
        if pad and not is_consistent(dict(pad)):
            self._store.set_aside(name, fault(ValueError(), name))
            return None
        return pad

    def begin(self, preset: str, names: list[str], options: Json) -> str:
        """A pad that has no rows yet is used again."""
        for name in self.unfinished():
            old = self.pad(name)
            alike = old and (old["preset"], old["names"], old["options"]) == (
                preset,
                names,
                options,
            )
            if old and alike and not old["rows"]:
                self.remove(name)
        setup = {"preset": preset, "names": names, "options": options}
        name = f"{PADS}{browser.timestamp()}:{browser.random_hex()[-6:]}"
        self._save(
            name, fresh(name, rows=[], standing={"scores": [0] * count_sides(setup)}, **setup)
        )
        return name

    def change(self, name: str, edit: Callable[[Pad], object]) -> None:
        pad = self.read(name)
        if pad:
            edit(pad)
            pad["waiting"] = True
            self._save(name, pad)
            self.settle(name)

    def write(self, name: str, **fields: object) -> None:
        """Adds a row, or replaces the one with this `id`."""

        def edit(pad: Pad) -> None:
            ids = [row["id"] for row in pad["rows"]]
            row = new_row(pad, fields)
            if row["id"] in ids:
                pad["rows"][ids.index(row["id"])] = row
            else:
                pad["rows"].append(row)

        self.change(name, edit)

    def take_out(self, name: str, row_id: int) -> None:
        def edit(pad: Pad) -> None:
            pad["rows"] = [row for row in pad["rows"] if row["id"] != row_id]
            pad["retired"] = max(pad["retired"], row_id)

        self.change(name, edit)

    def remove(self, name: str) -> None:
        self._store.remove(name)
        self._pads.pop(name, None)
        self._keep_result(name, None)

    def settle(self, name: str) -> None:
        """Has the worker work out a pad's totals, if they are behind its rows."""
        pad = self.pad(name)
        if pad and pad["waiting"]:
            asked = _question(pad)
            self._app.engine.ask_once(asked, lambda reply: self._settled(name, asked, reply))

    def _settled(self, name: str, asked: AskPad, reply: FromWorker) -> None:
        pad = self._pads[name] = self.read(name)
        if not pad or _question(pad) != asked:
            return  # whoever changed it has asked again
        if reply["type"] != "scorepad":
            self.refusals[name] = reply
            return
        self.refusals.pop(name, None)
        for row, line in zip(pad["rows"], reply["lines"]):
            row["round"], row["gains"] = line["round"], line["gains"]
            row["bonuses"], row["fate"] = line["bonuses"], line["fate"]
        pad["standing"], pad["waiting"] = reply["standing"], False
        self._save(name, pad)
        self._keep_result(name, _result(pad))
        if pad["rows"] and self._app.screen.phase() != "menu":
            browser.say(sentences.standing(pad))

    def _save(self, name: str, pad: Pad) -> None:
        self._pads[name] = pad
        self._store.save(name, pad)

    def _keep_result(self, name: str, result: "Result | None") -> None:
        if self.results().get(name) != result:
            self._results = None
            results = self.results()
            results.pop(name, None)
            if result:
                results[name] = result
            self._store.save(RESULTS, self._results)


def new_row(pad: Pad, fields: Json) -> Row:
    """With an `id` of its own, unless it is given one."""
    row: Row = {
        "id": fields.get("id") or 1 + max([pad["retired"]] + [row["id"] for row in pad["rows"]]),
        "kind": fields["kind"],
        "side": fields.get("side", 0),
        "seat": fields.get("seat"),
        "points": fields.get("points", []),
        "marks": fields.get("marks", []),
        "note": fields.get("note", ""),
        "round": 0,
        "gains": [],
        "bonuses": [],
        "fate": "",
    }
    return row


def day_of(name: str) -> str:
    return browser.local_day(name[len(PADS) :].rsplit(":", 1)[0]) or browser.today()


def _question(pad: Pad) -> AskPad:
    return {
        "type": "scorepad",
        "preset": pad["preset"],
        "seats": len(pad["names"]),
        "options": pad["options"],
        "rows": [
            {
                "kind": row["kind"],
                "side": row["side"],
                "seat": row["seat"],
                "points": row["points"],
                "marks": row["marks"],
            }
            for row in pad["rows"]
        ],
        "led": pad["led"],
        "stopped": pad["stopped"],
    }


def _result(pad: Pad) -> "Result | None":
    if not pad["standing"]["over"]:
        return None
    terms = Terms(pad)
    sides = [[pad["names"][seat] for seat in terms.seats_of(side)] for side in range(terms.sides)]
    return {"sides": sides, "winner": pad["standing"]["winner"]}
