# The parts of the DOM that the page uses. Import these names from `doublesix_page.type_names`.
from collections.abc import Iterator
from typing import Any, Protocol

class Style(Protocol):
    transform: str
    transition: str
    translate: str
    cssText: str
    left: str
    top: str
    width: str
    height: str
    def setProperty(self, name: str, value: str) -> None: ...
    def removeProperty(self, name: str) -> None: ...

class Box(Protocol):
    left: float
    top: float
    width: float
    height: float

class File(Protocol):
    name: str
    size: int

class Files(Protocol):
    def item(self, index: int) -> File | None: ...

class Elements(Protocol):
    length: int
    def __iter__(self) -> Iterator[Element]: ...

# `Element | Any` is typeshed's way to say "may be None, where the caller usually knows better".
class Element(Protocol):
    id: str
    tagName: str
    textContent: str
    style: Style
    parentElement: Element | Any
    firstChild: Element | None
    scrollTop: float
    scrollLeft: float
    scrollWidth: float
    scrollHeight: float
    clientWidth: float
    clientHeight: float
    # Form controls and labels
    type: str
    value: str
    checked: bool
    disabled: bool
    files: Files
    control: Element | None
    def closest(self, selector: str) -> Element | Any: ...
    def querySelector(self, selector: str) -> Element | Any: ...
    def querySelectorAll(self, selector: str) -> Elements: ...
    def select(self) -> None: ...
    def matches(self, selector: str) -> bool: ...
    def getAttribute(self, name: str) -> str | Any: ...
    def setAttribute(self, name: str, value: str) -> None: ...
    def removeAttribute(self, name: str) -> None: ...
    def toggleAttribute(self, name: str, on: bool) -> bool: ...
    def hasAttribute(self, name: str) -> bool: ...
    def getBoundingClientRect(self) -> Box: ...
    def replaceChildren(self, *children: Element) -> None: ...
    def focus(self, options: object = ...) -> None: ...
    def click(self) -> None: ...
    def scrollIntoView(self, options: object = ...) -> None: ...
    def setPointerCapture(self, pointer: int) -> None: ...
    def animate(self, frames: object, milliseconds: int) -> object: ...

class Event(Protocol):
    type: str
    target: Element
    altKey: bool
    ctrlKey: bool
    metaKey: bool
    shiftKey: bool
    def preventDefault(self) -> None: ...

class KeyEvent(Event, Protocol):
    key: str
    code: str
    repeat: bool

class PointerEvent(Event, Protocol):
    """A click, a pointer's event or a wheel's."""

    clientX: float
    clientY: float
    button: int
    detail: int  # of a click: 0 if no pointer made it
    pointerId: int
    pointerType: str
    isPrimary: bool
    deltaX: float
    deltaY: float
    deltaMode: int

class StorageEvent(Protocol):
    key: str | None  # None when everything was cleared

class Intl(Protocol):
    """The formats that `language.js` makes."""

    def plural(self, count: float) -> str: ...
    def list(self, parts: str, kind: str) -> str: ...
    def number(self, value: float, decimals: int) -> str: ...
    def upper(self, text: str) -> str: ...
    def percent(self, share: float) -> str: ...
    def month(self, day: str) -> str: ...
    def weekday(self, day: str) -> str: ...
    def date(self, day: str) -> str: ...

class EventTarget(Protocol):
    def addEventListener(self, kind: str, handler: object, options: object) -> None: ...

class Date(Protocol):
    def getFullYear(self) -> int: ...
    def getMonth(self) -> int: ...
    def getDate(self) -> int: ...
