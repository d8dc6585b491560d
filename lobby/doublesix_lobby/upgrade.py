"""Rewrites the documents of database versions 1 to 3. Their waiting times start afresh."""

from doublesix_table.players import HUMAN, checked_name, default_name

from .fields import Json

_TABLE = {"former": [], "agreed": [], "level": "casual", "locked": False, "matches": 0}


def upgraded_table(code: str, old: Json, now: float) -> Json:
    table: Json
    match old:
        case {"expires": _}:  # an invitation
            table = {"terms": [old["game"], 2, {}], "clocked": True, "match": None}
            members = [{field: old[field] for field in ("key", "name", "avatar")} | {"seat": 0}]
        case {"keys": keys}:  # a match, one on one
            terms: list[object] = [old["record"]["preset"], 2, {}]
            table = {"terms": terms, "clocked": True, "match": _match(code, old, "casual", now)}
            members = [
                {"key": key, "seat": seat} | table["match"]["profiles"][seat]
                for seat, key in enumerate(keys)
                if key
            ]
        case {"counted": _}:  # a friends' table
            match = old["match"] and _match(old["match"][0], old["match"][1], old["level"], now)
            table, members = old | {"clocked": False, "match": match}, old["members"]
        case _:
            return old
    members = [{"won": 0, "left": None} | member for member in members]
    return _TABLE | table | {"opened": now, "members": members}


def upgraded_results(old: Json | list[Json], now: float) -> list[Json]:
    """A token had one result at most: of a match one on one, with no names or moves."""
    if isinstance(old, list):
        return old
    players = [{"level": HUMAN, "name": "", "typed": "", "side": side} for side in (0, 1)]
    rest = {"options": {}, "finished_rounds": 0, "over": True, "resigned": None, "record": None}
    return [{"result": old["result"] | rest | {"players": players}, "since": now}]


def _match(match_id: str, old: Json, level: str, now: float) -> Json:
    profiles = [  # version 1 took names that cannot be seen
        profile | {"name": checked_name(profile["name"]) or default_name(seat)}
        for seat, profile in enumerate(old["profiles"])
    ]
    return (
        {"forfeit": None, "unseen": []}
        | old
        | {"id": match_id, "level": level, "profiles": profiles}
        | {"resting": old.get("resigned", []), "ended": None if old["ended"] is None else now}
    )
