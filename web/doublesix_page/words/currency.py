"""The coach's figures, in what the table keeps score in: points, or rounds."""

from doublesix_page.messages import TableRules

from .formats import number, signed


class Currency:
    def __init__(self, rules: TableRules) -> None:
        self.rounds = rules["pays"] == "round"
        self.step = {"round": 1, "nothing": 5}.get(rules["pays"], 10)  # of a chart's scale
        self._places = 2 if self.rounds else 1

    def loss(self, value: float) -> str:
        return number(value, self._places)

    def error(self, value: float) -> str:
        """Never 0, which would say that the value is exact."""
        return self.loss(max(value, 0.1**self._places))

    def value(self, value: float) -> str:
        """Of a move, which is told from its neighbours more finely than a result."""
        return signed(value, self._places)

    def margin(self, value: float) -> str:
        return signed(value, 2 if self.rounds and value % 1 else 0)
