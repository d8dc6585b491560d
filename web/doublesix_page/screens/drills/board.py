"""The line's board, which can show what each tile weighs."""

from doublesix_page.board.camera import middle
from doublesix_page.board.line import LineBoard
from doublesix_page.type_names import Any
from doublesix_page.ui.markup import Markup, el


class WeighedBoard(LineBoard):
    weighed = False

    def draw(self, *given: Any, **named: Any) -> tuple[list[Markup], list[Markup], str]:
        shapes, marks, label = super().draw(*given, **named)
        for laid in self.chain.layout.tiles if self.weighed else []:
            x, y = middle(laid.rectangle())
            badge = el("circle", r=0.85), el("text", laid.first + laid.second)
            shapes.append(el("g.weight", badge, transform=f"translate({x} {y})"))
        return shapes, marks, label
