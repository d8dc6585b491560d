"""What each stored document holds. A declaration is both its type and its shape: see shapes.py.

`Annotated[int, 0]` is a field that takes the default 0 when it is missing or damaged.
"""

from catalogue import LEVELS, PRESETS
from doublesix_page.platform import browser, jsontext
from doublesix_page.type_names import TYPE_CHECKING, Any, Json

from .orders import places_of
from .shapes import Annotated, Dict, Field, List, Optional, TypedDict

PRESET = tuple(PRESETS)
LEVEL = tuple(LEVELS) + ("human",)
OPTIONS = Field({str: (int, str, bool)}, {})

if TYPE_CHECKING:
    from collections.abc import Mapping

    Preset = str
    Level = str
    Pace = str
    Options = Mapping[str, Any]
else:
    Preset, Level, Options = PRESET, LEVEL, OPTIONS
    Pace = ("", "instant", "fast", "normal", "slow")

Text = Annotated[str, ""]
Count = Annotated[int, 0]
Flag = Annotated[bool, False]
Number = Annotated[Optional[int], None]


def _bare_summary(match: Json) -> Json:
    """Enough to list a match by, until the host has replayed its record."""
    try:
        record = jsontext.loads(match["record"])
    except ValueError:
        record = None
    preset = record.get("preset") if isinstance(record, dict) else None
    return {"preset": preset, "players": [], "scores": []}


def _seats_agree(match: Json) -> bool:
    summary = match["summary"]
    sides = [player["side"] for player in summary["players"]]
    if not sides:
        return not summary["scores"]
    return (
        len(sides) in PRESETS[summary["preset"]]
        and len(summary["scores"]) > 1
        and set(sides) == set(range(len(summary["scores"])))
        and all(
            seat is None or 0 <= seat < len(sides)
            for seat in (match.get("seat"), summary["resigned"], summary["forfeit"])
        )
    )


Player = TypedDict("Player", {"level": Level, "name": Text, "typed": Text, "side": int})

# What lists need to know of a match. With no players, it is yet to be worked out again.
Summary = TypedDict(
    "Summary",
    {
        "preset": Preset,
        "options": Options,
        "players": List[Player],
        "scores": List[int],
        "finished_rounds": Count,
        "over": Annotated[Optional[bool], None],  # None if it was stored without its result
        "winner": Number,  # a side
        "resigned": Number,  # a seat
        "forfeit": Number,  # a seat
    },
)
_Id = Annotated[str, lambda _: browser.random_hex()]
_Summary = Annotated[Summary, _bare_summary, _seats_agree]
_Aided = Annotated[List[List[int]], []]  # the round and move of each choice made with help

# The review that a try began from.
Origin = TypedDict(
    "Origin",
    {
        "id": str,
        "record": str,
        "group": Text,
        "seat": Count,
        "whole": Flag,  # it was of the whole match
        "round": int,
        "moves": int,
        "tried_seat": Count,
        "margin": Annotated[Optional[float], None],  # that seat's, the first time
    },
)
Save = TypedDict(
    "Save",
    {
        "id": _Id,
        "record": str,
        "summary": _Summary,
        "started": Annotated[bool, True],  # a person has made a move
        "rated": Flag,
        "assisted": Flag,  # a hint was given, or a move taken back
        "coached": Flag,  # its choices count towards the rating
        "aided": _Aided,
        "pace": Annotated[Pace, ""],
        "day": Text,
        "places": Annotated[Dict[str, List[int]], places_of],  # how each hand is arranged
        "origin": Annotated[Optional[Origin], None],
    },
)
Past = TypedDict(
    "Past",
    {
        "id": _Id,
        "record": str,  # empty if the lobby sent only the result
        "summary": _Summary,
        "seat": Count,
        "group": Text,
        "kind": Text,
        "aided": _Aided,
    },
)

Habit = TypedDict("Habit", {"times": int, "cost": float})  # the cost is in points of Block
Grade = TypedDict(
    "Grade",
    {
        "kept": str,  # when the match went into History
        "rated": bool,  # its table has a rating
        "choices": int,
        "lost": float,
        "stake": float,  # what a guesser would have lost
        "habits": Annotated[Dict[str, Habit], {}],  # by idea
    },
)
# The rating after a match. Its `number` counts the marks before it, those thinned out too.
Mark = TypedDict("Mark", {"number": int, "kept": str, "rating": int, "error": int})
# One game's. `flawless` and `slope` are those of the scale that the sums were made on.
Grades = TypedDict(
    "Grades",
    {
        "flawless": Count,
        "slope": Count,
        "matches": Annotated[List[Grade], []],
        "line": Annotated[List[Mark], []],
    },
)
# Oldest first, each a past match's name and then its slips: "past:… 1:12 3:7" (round:move).
Mistakes = TypedDict("Mistakes", {"matches": Annotated[List[str], []]})
_Slip = TypedDict("_Slip", {"round": int, "move": int})
_OldGrade = TypedDict(
    "_OldGrade",
    {
        "kept": str,
        "preset": Preset,
        "rated": bool,
        "choices": int,
        "lost": float,
        "stake": float,
        "habits": Annotated[Dict[str, Habit], {}],
        "slips": Annotated[List[_Slip], []],
    },
)
OldRatings = TypedDict("OldRatings", {"matches": Annotated[Dict[str, _OldGrade], {}]})
Ungraded = TypedDict("Ungraded", {"matches": Annotated[List[str], []]})

# The first try at a daily deal.
Day = TypedDict(
    "Day",
    {
        "margin": int,
        "par": Number,
        "finished": Annotated[bool, True],
        "assisted": Flag,
    },
)
# One table's results.
Line = TypedDict(
    "Line",
    {
        "group": Text,
        "preset": Preset,
        "options": Options,
        "levels": List[Level],
        "played": Count,
        "won": Count,
        "lost": Count,
        "streak": Count,
        "points": Count,
        "against": Count,
        "graded": Count,  # these two are on the first release's scale, and no longer added to
        "accuracy": Annotated[float, 0],
    },
)
Tally = TypedDict(
    "Tally",
    {
        "counted": Annotated[List[str], []],
        "days": Annotated[Dict[str, Day], {}],
        "moved_until": Text,  # the last day that has moved to `EarlierDays`
        "moved_streak": Count,  # on that day
        "day_games": Annotated[Dict[str, Preset], {}],  # of the latest; before, they took turns
        "tables": Annotated[Dict[str, Line], {}],
        "latest": Text,  # the key of the last table at which the computer was beaten, or won
        "run": Count,  # wins in a row against that level, in any game; losses if below 0
    },
)

# At a puzzle, until it was first solved. It is `shown` if a move was given away.
Attempt = TypedDict("Attempt", {"wrong": Count, "shown": Flag, "solved": Flag})
_ByKey = Annotated[Dict[str, Attempt], {}]
EarlierDays = TypedDict("EarlierDays", {"deals": Annotated[Dict[str, Day], {}], "puzzles": _ByKey})
# Which of the daily puzzles a day was given.
Choice = TypedDict("Choice", {"day": str, "preset": Preset, "difficulty": int})
Attempts = TypedDict(
    "Attempts",
    {
        "series": _ByKey,
        "daily": _ByKey,
        "mistake": _ByKey,
        "chosen": Annotated[List[Choice], []],  # for the last few days
    },
)

Course = TypedDict("Course", {"done": Annotated[List[str], []]})  # the lessons played to the end
RuleSet = TypedDict("RuleSet", {"name": str, "preset": Preset, "seats": int, "options": Options})
RuleSets = TypedDict("RuleSets", {"sets": Annotated[List[RuleSet], []]})
Drill = TypedDict("Drill", {"level": Annotated[int, 1], "run": Count, "best": Count})
Drills = TypedDict("Drills", {"games": Annotated[Dict[str, Dict[str, Drill]], {}]})  # and by kind
