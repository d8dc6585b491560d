"""What a scorepad stores. The rows and the standing are those of the worker's messages."""

from catalogue import PRESETS
from doublesix_page.type_names import TYPE_CHECKING, Json

from .shapes import Annotated, Dict, List, Optional, TypedDict
from .types import PRESET, Flag, Number, Options, Text

if TYPE_CHECKING:
    Game = str
    Kind = str
else:
    Game, Kind = ("",) + PRESET, ("round", "tie", "play", "free", "each")

PLAIN_COLUMNS = [2, 3, 4, 5, 6, 7, 8]
# In place of a preset's rules. It has only what the pad and the score's drawings read.
_PLAIN = dict.fromkeys(PRESETS["block"][2], 0) | {"pays": "", "top": 12, "lowest_wins": False}


def usual_rules(pad: Json) -> Json:
    return PRESETS[pad["preset"]][len(pad["names"])] if pad["preset"] else _PLAIN


def count_sides(pad: Json) -> int:
    paired = pad["options"].get("partners", usual_rules(pad)["partners"])
    return 2 if paired and len(pad["names"]) == 4 else len(pad["names"])


def _names_fit(pad: Json) -> bool:
    return len(pad["names"]) in (PRESETS[pad["preset"]] if pad["preset"] else PLAIN_COLUMNS)


def is_consistent(pad: Json) -> bool:
    """Whether all that counts sides and seats agrees with the names."""
    if not _names_fit(pad):
        return False
    usual, sides, standing = usual_rules(pad), count_sides(pad), pad["standing"]
    return (
        all(
            name == "reserve" or type(value) is type(usual.get(name, value))
            for name, value in pad["options"].items()
        )
        and all(
            0 <= row["side"] < sides
            and (len(row["points"]) == sides or row["kind"] != "each")
            and len(row["gains"]) in (0, sides)
            for row in pad["rows"]
        )
        and len(pad["led"]) in (0, 2)
        and len(standing["scores"]) == sides
        and 0 <= (standing["winner"] or 0) < sides
        and all(0 <= seat < len(pad["names"]) for seat in standing["leaders"])
    )


Row = TypedDict(
    "Row",
    {
        "id": int,  # so that two tabs agree on which row is being corrected
        "kind": Kind,
        "side": int,
        "seat": Number,
        "points": List[Optional[int]],
        "marks": Annotated[List[str], []],
        "note": Text,
        # The worker's answer. The round is 0 until it has come.
        "round": Annotated[int, 0],
        "gains": Annotated[List[int], []],
        "bonuses": Annotated[List[str], []],
        "fate": Text,
    },
)
Standing = TypedDict(
    "Standing",
    {
        "scores": List[int],
        "over": Flag,
        "winner": Number,
        "round": Annotated[int, 1],
        "leaders": Annotated[List[int], []],
        "forced": Flag,
        "double": Number,
        "worth": Annotated[int, 1],
    },
)
Pad = TypedDict(
    "Pad",
    {
        "preset": Game,  # empty for a plain pad
        "names": List[str],  # by seat, as typed
        "options": Options,
        "rows": List[Row],
        "retired": Annotated[int, 0],  # the highest id of a row that was taken out
        "led": Annotated[List[int], []],
        "stopped": Flag,
        "standing": Standing,
        # The standing is older than the rows.
        "waiting": Annotated[bool, True],
    },
)
Result = TypedDict("Result", {"sides": List[List[str]], "winner": Number})
# By pad, for those that are over. Wins are counted from this, with no pad opened.
Results = TypedDict("Results", {"pads": Annotated[Dict[str, Result], {}]})
