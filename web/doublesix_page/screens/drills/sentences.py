"""A drill's questions, and the working behind each answer."""

from doublesix_page.messages import Choice, Drilled, Miss
from doublesix_page.storage.types import Drill
from doublesix_page.words import N_, Worded, _, ngettext, pgettext
from doublesix_page.words.formats import listed, percent, signed
from doublesix_page.words.moves import move_name
from doublesix_page.words.names import player_name
from doublesix_page.words.phrases import suit_name

ABOUT = Worded(
    {
        "count": N_("How many of a number are still out?"),
        "read": N_("Watch who passes, and say who holds what."),
        "weigh": N_("How many pips are still out?"),
        "lock": N_("You can close the ends. Should you?"),
    }
)
WHAT_COUNTS = Worded(
    {
        "count": N_("Tiles that are neither in your hand nor on the board."),
        "weigh": N_("Pips that are neither in your hand nor on the board."),
    }
)


def progress(drill: Drill) -> str:
    return _("Level {level} · best {best}", level=drill["level"], best=drill["best"])


def score(right: int, asked: int) -> str:
    return ngettext(
        "{count} right out of {asked}", "{count} right out of {asked}", right, asked=asked
    )


def question(shown: Drilled) -> str:
    asked = shown["question"]
    form = asked["form"]
    if form == "count":
        return _("How many {suit} are still out?", suit=suit_name(asked["suit"]))
    if form == "weigh":
        return _("The set has {pips} pips. How many are still out?", pips=asked["sum"][0])
    if form == "lacks":
        return _("Who cannot hold any {suit}?", suit=suit_name(asked["suit"]))
    if form == "missing":
        return _("Which number can {name} not hold?", name=player_name(shown, 1))
    if form == "holds":
        return _("Who must hold the {tile}?", tile=asked["tile"])
    return _(
        "The {tile} would lock the game. Do you lock it?", tile=asked["locking"]["move"]["tile"]
    )


def lacks(shown: Drilled, seat: int) -> str:
    asked = shown["question"]
    suits = [suit_name(suit) for suit in asked["lacks"][seat]] if "lacks" in asked else []
    return _("no {suits}", suits=listed(suits, "unit")) if suits else ""


def answer(shown: Drilled, value: int) -> str:
    form = shown["question"]["form"]
    if form == "lock":
        return pgettext("answer", "Lock") if value else pgettext("answer", "Play on")
    return player_name(shown, value) if form in ("lacks", "holds") else str(value)


def verdict(shown: Drilled, given: int) -> str:
    right = shown["question"]["right"]
    if given == right:
        return _("Right: {answer}.", answer=answer(shown, right))
    return _("No. The answer: {answer}.", answer=answer(shown, right))


def working(shown: Drilled) -> list[str]:
    asked = shown["question"]
    if "sum" in asked:
        whole, board, hand = asked["sum"]
        line = _(
            "{whole} in the set \u2212 {board} on the board \u2212 {hand} in your hand = {out}",
            whole=whole,
            board=board,
            hand=hand,
            out=asked["right"],
        )
        return [line]
    if "locking" in asked:
        return [
            _(
                "Locking wins the count in {share} of the deals, and is worth {points}.",
                share=percent(asked["won"]),
                points=_worth(asked["locking"]),
            ),
            _(
                "The best other move, {move}, is worth {points}.",
                move=move_name(asked["other"]["move"], "half"),
                points=_worth(asked["other"]),
            ),
        ]
    lines = [_miss(shown, miss) for miss in asked["misses"]]
    if asked.get("counted"):
        lines.append(_("With so few tiles left for each hand, it fits nowhere else."))
    return lines


def _worth(choice: Choice) -> str:
    return signed(choice["value"], 1)


def _miss(shown: Drilled, miss: Miss) -> str:
    name, suit = player_name(shown, miss["seat"]), suit_name(miss["suit"])
    if miss["drew"]:
        return _("{name} had to draw on {suit}.", name=name, suit=suit)
    return _("{name} passed on {suit}.", name=name, suit=suit)
