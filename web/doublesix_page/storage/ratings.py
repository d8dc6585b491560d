"""What the graded matches showed. Each game has a document, whose size does not grow with play."""

from catalogue import PRESETS, SCALES
from doublesix_page.messages import Rated

from .documents import fresh
from .form import RECENT_HABITS, Form, rated_form
from .past import time_of
from .store import PAST, Store
from .types import Grade, Grades

MOST_MARKS = 64  # in a rating's line


class Ratings:
    """Read afresh for each change, since another tab may have written meanwhile."""

    def __init__(self, store: Store) -> None:
        self._store = store

    def waiting(self) -> list[str]:
        """The ids of the matches that have yet to be graded."""
        ids: list[str] = (self._store.view("ungraded") or fresh("ungraded"))["matches"]
        return ids

    def expect(self, match_id: str) -> None:
        others = [one for one in self.waiting() if one != match_id]
        self._store.save("ungraded", {"matches": others + [match_id]})

    def forget(self, match_id: str) -> None:
        others = [one for one in self.waiting() if one != match_id]
        if others:
            self._store.save("ungraded", {"matches": others})
        else:
            self._store.retire("ungraded")

    def games(self) -> list[str]:
        presets = [name.partition(":")[2] for name in self._store.names("grades:")]
        return [preset for preset in presets if preset in PRESETS]

    def grades(self, preset: str) -> Grades:
        """On today's scale."""
        grades: Grades = self._store.load("grades:" + preset) or fresh("grades")
        if preset in SCALES:
            to_scale(preset, grades["matches"], grades["flawless"], grades["slope"])
            grades["flawless"], grades["slope"] = (
                SCALES[preset]["flawless"],
                SCALES[preset]["slope"],
            )
        return grades

    def note(self, name: str, preset: str, found: Rated) -> None:
        """`name` is the match's in History."""
        grade: Grade = {
            "kept": time_of(name),
            "rated": found["rated"],
            "choices": found["choices"],
            "lost": found["lost"],
            "stake": found["stake"],
            "habits": {
                idea: {"times": int(times), "cost": cost}
                for idea, (times, cost) in found["habits"].items()
            },
        }
        self.add(preset, [grade])
        self.add_mistakes([(name, [(one["round"], one["move"]) for one in found["costliest"]])])

    def add(self, preset: str, new: list[Grade]) -> None:
        grades = self.grades(preset)
        known = {match["kept"] for match in grades["matches"]}
        new = [match for match in new if match["kept"] not in known]
        form, line = rated_form(preset, grades["matches"]), grades["line"]
        for match in new:
            if match["rated"] and preset in SCALES:
                form.add(match)
                if not form.needed():
                    rating, error, _like = form.rating()
                    number = line[-1]["number"] + 1 if line else 0
                    line.append(
                        {"number": number, "kept": match["kept"], "rating": rating, "error": error}
                    )
        step = 1
        while line and line[-1]["number"] // step >= MOST_MARKS:
            step *= 2
        grades["line"] = [mark for mark in line[:-1] if mark["number"] % step == 0] + line[-1:]
        matches = grades["matches"] + new
        for match in matches[:-RECENT_HABITS]:
            match["habits"] = {}
        counting = form.matches + Form(preset, matches).matches + matches[-RECENT_HABITS:]
        wanted = {match["kept"] for match in counting}
        grades["matches"] = [match for match in matches if match["kept"] in wanted]
        self._store.save("grades:" + preset, grades)

    def mistakes(self) -> list[str]:
        """See `types.Mistakes`."""
        lines: list[str] = (self._store.view("mistakes") or fresh("mistakes"))["matches"]
        return lines

    def add_mistakes(self, matches: list[tuple[str, list[tuple[int, int]]]]) -> None:
        """Each is a name in History, with the round and move of each of its costliest slips."""
        known = self.mistakes()
        lines = [
            " ".join([name] + [f"{number}:{move}" for number, move in slips])
            for name, slips in matches
            if slips
        ]
        new = [line for line in lines if line not in known]
        if new:
            oldest = (self._store.names(PAST) or [""])[0]  # any before it were deleted
            self._store.save("mistakes", {"matches": [one for one in known + new if one > oldest]})


def to_scale(preset: str, matches: list[Grade], flawless: int, slope: int) -> None:
    """Restates losses that were measured on another scale, so that they give the same rating."""
    scale = SCALES[preset]
    if slope and (flawless, slope) != (scale["flawless"], scale["slope"]):
        for match in matches:
            if match["rated"]:
                below = (scale["flawless"] - flawless) * match["stake"] + slope * match["lost"]
                match["lost"] = round(below / scale["slope"], 2)
