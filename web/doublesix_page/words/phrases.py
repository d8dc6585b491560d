"""Words the refusals and reasons that the host and the lobby send as a key with arguments."""

from doublesix_page.messages import Seating
from doublesix_page.type_names import Any

from . import N_, _, language
from .formats import listed, number
from .names import own_seat, player_name

_SUITS = (
    N_("blanks"),
    N_("1s"),
    N_("2s"),
    N_("3s"),
    N_("4s"),
    N_("5s"),
    N_("6s"),
    N_("7s"),
    N_("8s"),
    N_("9s"),
    N_("10s"),
    N_("11s"),
    N_("12s"),
)


def suit_name(suit: int) -> str:
    return _(_SUITS[suit])


def reason_of(message: Any, table: Seating | None = None) -> str:
    """A message's reason, as a clause. `table` has the players, if the reason may name one."""
    phrase = message.get("phrase")
    # A lobby may be newer than the page that the browser has kept.
    known = phrase and phrase["key"] in language.phrases
    return phrased(phrase, table) if known else str(message["reason"])


def phrased(phrase: Any, table: Seating | None = None) -> str:
    key, args = phrase["key"], phrase["args"]
    if table and args.get("seat", -1) == own_seat(table) and key + "-you" in language.phrases:
        key += "-you"
    text = language.phrases.get(key, key)
    if isinstance(text, dict):
        text = language.plural(text, args["count"])
    parts = text.split("{")
    for place in range(1, len(parts)):
        field, rest = parts[place].split("}")
        name, form = (field + ":").split(":")[:2]
        parts[place] = _argument(args[name], form, table) + rest
    return "".join(parts)


def _argument(value: Any, form: str, table: Seating | None) -> str:
    """The forms are those of `doublesix.phrases`."""
    if isinstance(value, dict):
        return phrased(value, table)
    if form == "seat":
        return player_name(table, value) if table else _("seat {number}", number=value)
    if form == "list":
        return listed(value, "unit")
    if form == "or":
        return listed(value, "disjunction")
    if form == "suits":
        return listed([suit_name(suit) for suit in value])
    return number(value) if form == "," else str(value)
