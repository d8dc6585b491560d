"""Type names for annotations. MicroPython has no `typing`, so at run time they are blanks."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable as Callable
    from collections.abc import Iterable as Iterable
    from collections.abc import Sequence as Sequence
    from typing import Any as Any
    from typing import NotRequired, TypedDict

    from dom import Date as Date
    from dom import Element as Element
    from dom import Event as Event
    from dom import EventTarget as EventTarget
    from dom import File as File
    from dom import Intl as Intl
    from dom import KeyEvent as KeyEvent
    from dom import PointerEvent as PointerEvent
    from dom import StorageEvent as StorageEvent

    Json = dict[str, Any]
    Action = Callable[[], object]
    Handler = Callable[[Any], object]
    Text = str | Callable[[], str]  # as a function, it follows a change of language
    Bookmark = list[Any] | None  # a route, then its arguments as JSON
    Point = tuple[float, float]
    Rect = tuple[float, float, float, float]

    class PlannedSeat(TypedDict):
        level: str  # "human", or the computer's level
        name: str

    class MatchPlan(TypedDict):
        """A table that is yet to be dealt: from the menu, a link, or a match just played."""

        preset: str
        players: list[PlannedSeat]
        options: Json  # the house rules, by name
        seed: NotRequired[str | None]
        pace: NotRequired[str]
        slot: NotRequired[str]  # where it is saved
        day: NotRequired[str]  # of a daily deal

else:

    class _Blank:
        def __class_getitem__(cls, _):  # CPython, in the tests, evaluates annotations
            return cls

    def __getattr__(name):
        return _Blank
