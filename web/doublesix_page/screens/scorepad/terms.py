"""What a pad's rows may hold, known before the engine is up. A test holds this to the engine."""

from doublesix_page.storage.pads import Pad, count_sides, usual_rules
from doublesix_page.type_names import Json

_FINISHES = {"both-ends": ["dekabes"], "graded": ["carroca", "la-e-lo", "cruzada"]}
_COUNTS = {"fives": [5, 10, 15, 20, 25, 30], "fives-and-threes": [1, 2, 3, 4, 6, 8]}


class Terms:
    def __init__(self, pad: Pad) -> None:
        fields = dict(pad)
        rules: Json = usual_rules(fields) | dict(pad["options"])
        if rules["pays"] in ("pips", "round"):
            rules["pays"] = "pips" if rules["tally"] == "points" else "round"
        self.rules, self.plain = rules, not pad["preset"]
        self.seats, self.sides = len(pad["names"]), count_sides(fields)
        # The kind of row that a side's own button starts.
        self.kind = {"pips": "round", "round": "round", "nothing": "play"}.get(
            rules["pays"], "each"
        )
        self.in_play = [name for name in ("corrido", "salida") if rules[name]]
        self.last_tile = [name for name in ("capicua", "chuchazo", "key") if rules[name]]
        self.last_tile += _FINISHES.get(rules["finishes"], [])
        self.counts = _COUNTS.get(rules["ends_score"], [])
        self.may_tie = self.kind == "play" or (
            self.kind == "round" and rules["blocked"] != "blocker"
        )
        self.lead_goes_round = rules["lead"] in ("rotating", "highest-then-rotating")
        self.asks_seat = rules["lead"] == "winner" and self.sides < self.seats

    def still_to_count(self, pad: Pad) -> list[int]:
        """The sides that the last round lacks, where every side counts its pips."""
        rows = [row for row in pad["rows"] if row["kind"] == "each" and self.rules["lowest_wins"]]
        return [
            side for row in rows[-1:] for side, pips in enumerate(row["points"]) if pips is None
        ]

    def seats_of(self, side: int) -> list[int]:
        return list(range(side, self.seats, self.sides))
