"""What Progress says of a table, and History of a match."""

from doublesix_page.storage import outcome
from doublesix_page.storage.results import DRAWN_ONLY
from doublesix_page.storage.types import Line, Past
from doublesix_page.type_names import Any
from doublesix_page.words import N_, Worded, _, ngettext, pgettext
from doublesix_page.words.characters import character
from doublesix_page.words.formats import listed
from doublesix_page.words.house_rules import house_rule
from doublesix_page.words.names import of_seat, own_seat, side_title, titled

_KINDS = Worded(
    {
        "daily": N_("Daily deal"),
        "try": N_("A try from a review"),
        "shared": N_("Shared deal"),
        "imported": N_("From a file"),
    }
)


def scores(points: list[int]) -> str:
    return "\u2013".join([str(one) for one in points])


def streak(length: int) -> str:
    if length > 0:
        return ngettext("{count} won", "{count} won", length)
    return ngettext("{count} lost", "{count} lost", -length)


def table_line(line: Line) -> str:
    players = [{"level": level} for level in line["levels"]]
    seated = [
        character({"preset": line["preset"], "players": players}, at)
        for at in range(1, len(players))
    ]
    computers = [who for who in seated if who]
    people = len(seated) - len(computers)
    others = [ngettext("{count} person", "{count} people", people)] * bool(people)
    against = _(
        "With {players}", players=listed(others + [titled(computers)] if computers else others)
    )
    options = line["options"]
    rules = [house_rule(name, options[name]) for name in sorted(options) if name not in DRAWN_ONLY]
    return " · ".join([_("Online")] * bool(line["group"]) + [against] + rules)


def seen(match: Past) -> Any:
    """A match's summary. Online both seats are people, and only one of them is "you"."""
    summary: Any = match["summary"]
    return summary | {"you": match["seat"]} if match["group"] else summary


def result(match: Past) -> str:
    summary, table = match["summary"], seen(match)
    if summary["over"] is None:
        return "…"
    seat, resigned = own_seat(table), summary["resigned"]
    won = None if seat is None else outcome.won(summary, seat)
    if summary["forfeit"] is not None and won is not None:
        return _("Won by forfeit") if won else _("Lost by forfeit")
    if resigned is not None and won:
        return _("Won by resignation")
    if resigned is not None:
        return of_seat(table, resigned, N_("You resigned"), N_("{name} resigned"))
    if won is not None:
        return pgettext("match", "Won") if won else pgettext("match", "Lost")
    if summary["winner"] is not None:
        return _("Winner: {side}", side=side_title(table, summary["winner"]))
    return pgettext("match", "Drawn") if summary["over"] else pgettext("match", "Unfinished")


def about(match: Past) -> str:
    if match["group"]:
        return _("Online")
    return _KINDS[match["kind"]] if match["kind"] in _KINDS else ""  # noqa: SIM401
