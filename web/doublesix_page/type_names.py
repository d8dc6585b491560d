"""Type names for annotations. MicroPython has no `typing`, so at run time they are blanks."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any as Any

    Json = dict[str, Any]
    Action = Callable[[], object]
    Handler = Callable[[Any], object]
    Text = str | Callable[[], str]  # as a function, it follows a change of language
    Point = tuple[float, float]
    Rect = tuple[float, float, float, float]
else:
    Any = Json = Action = Handler = Text = Point = Rect = object
