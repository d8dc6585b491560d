"""Sets of house rules that the player has named and kept."""

from catalogue import PRESETS
from doublesix_page.type_names import Json, MatchPlan

from . import tables
from .documents import fresh
from .store import Store

MAX_NAME = 30
_DOCUMENT = "house-rules"


def of_table(name: str, table: MatchPlan) -> Json:
    rules = tables.playable(table)["options"]
    return {
        "name": name,
        "preset": table["preset"],
        "seats": len(table["players"]),
        "options": rules,
    }


def on_table(kept: Json, table: MatchPlan) -> MatchPlan:
    """A table of the same card, with the set's form, seats and house rules."""
    return tables.reseated(table, kept["preset"], kept["seats"], kept["options"])


def all_kept(store: Store) -> list[Json]:
    return list((store.load(_DOCUMENT) or fresh(_DOCUMENT))["sets"])


def of_card(store: Store, game: str) -> list[Json]:
    forms = tables.card_of(game)
    return [kept for kept in all_kept(store) if kept["preset"] in forms and _seats_fit(kept)]


def _seats_fit(kept: Json) -> bool:
    return kept["seats"] in PRESETS[kept["preset"]]


def named(store: Store, game: str, name: str) -> Json | None:
    found = [kept for kept in of_card(store, game) if kept["name"] == name]
    return found[0] if found else None


def keep(store: Store, kept: Json) -> None:
    """In place of any set of that name on the same card."""
    replaced = named(store, kept["preset"], kept["name"])
    store.save(_DOCUMENT, {"sets": [one for one in all_kept(store) if one != replaced] + [kept]})


def remove(store: Store, kept: Json) -> None:
    store.save(_DOCUMENT, {"sets": [one for one in all_kept(store) if one != kept]})
