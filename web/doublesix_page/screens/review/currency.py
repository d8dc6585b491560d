"""A review's figures, in what the table keeps score in: points, or rounds."""

from doublesix_page.messages import Heading
from doublesix_page.words.formats import number, signed


class Currency:
    def __init__(self, table: Heading) -> None:
        pays = table["rules"]["pays"]
        self.rounds = pays == "round"
        self.step = {"round": 1, "nothing": 5}.get(pays, 10)  # of a chart's scale

    def loss(self, value: float) -> str:
        return number(value, 2 if self.rounds else 1)

    def margin(self, value: float) -> str:
        return signed(value, 2 if self.rounds else 0)
