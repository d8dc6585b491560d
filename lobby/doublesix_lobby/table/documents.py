"""A table as the database holds it. Times are seconds for which the lobby has run."""

from doublesix_table.table import Table

from ..fields import Json, terms_of
from ..limits import Limits
from ..messages import Profile
from .match import OnlineMatch
from .state import Member, OnlineTable


def write_table(table: OnlineTable) -> Json:
    match, terms = table.match, table.terms
    return {
        "terms": [terms.preset, terms.seats, terms.options],
        "clocked": table.clocked,
        "opened": table.opened,
        "members": [
            {"key": one.key, **one.profile, "seat": one.seat, "won": one.won}
            | {"left": None if one.here else one.since}
            for one in table.members
        ],
        "former": table.former,
        "level": table.level,
        "locked": table.locked,
        "matches": table.matches,
        "agreed": sorted(table.agreed),
        "match": match
        and {
            "id": match.id,
            "record": match.referee.record(),
            "revision": match.referee.revision,
            "ready": sorted(match.referee.ready),
            "level": match.level,
            "keys": match.keys,
            "profiles": match.profiles,
            "unseen": sorted(match.unseen),
            "resting": sorted(match.resting),
            "forfeit": match.forfeit,
            "ended": match.ended,
        },
    }


def read_table(code: str, saved: Json, limits: Limits, now: float) -> OnlineTable:
    """Everybody starts away. After a kill the clock is a little behind, so no time may be later."""
    table = OnlineTable(
        code,
        terms_of(*saved["terms"]),
        saved["clocked"],
        limits,
        now,
        opened=min(saved["opened"], now),
        former=saved["former"],
        level=saved["level"],
        locked=saved["locked"],
        matches=saved["matches"],
        match=saved["match"] and _read_match(saved["match"], now),
        agreed=set(saved["agreed"]),
        asked=now,
    )
    for one in saved["members"]:
        since = now if one["left"] is None else min(one["left"], now)
        profile: Profile = {"name": one["name"], "avatar": one["avatar"]}
        member = Member(
            one["key"], profile, profile, one["seat"], since, here=False, won=one["won"]
        )
        table.members.append(member)
    return table


def _read_match(saved: Json, now: float) -> OnlineMatch:
    referee = Table.from_record(saved["record"])
    referee.revision, referee.ready = saved["revision"], set(saved["ready"])
    return OnlineMatch(
        saved["id"],
        referee,
        saved["level"],
        saved["keys"],
        saved["profiles"],
        set(saved["unseen"]),
        moved=now,
        resting=set(saved["resting"]),
        forfeit=saved["forfeit"],
        ended=None if saved["ended"] is None else min(saved["ended"], now),
    )
