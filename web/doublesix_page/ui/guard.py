"""The one guard against double taps.

For a moment after a press, a control that has come up in its place is disabled. The place of a
tap is where the finger fell, and that of Enter or Space is the focus. A control that has been there
all along, such as a stepper's, can be pressed as fast as one likes.
"""

import js

from doublesix_page.platform import browser
from doublesix_page.type_names import TYPE_CHECKING, Element, Point

REACH = 24  # pixels by which a second tap may miss the first
_CONTROLS = "button, label"

if TYPE_CHECKING:
    Identity = tuple[object, ...]  # its last part says whether the control is beneath the finger
else:
    Identity = tuple


class Guard:
    def __init__(self) -> None:
        self._point: Point | None = None  # None for a key
        self._until: float | None = 0  # None until the press has been drawn, however long it took
        self._scene: object = None
        self._steady: list[Identity] = []
        self._held: list[Element] = []

    def pressed(self, point: Point | None, scene: object) -> None:
        """`scene` is the dialog or the screen that was pressed."""
        self.drop()
        self._point, self._until, self._scene = point, None, scene
        self._steady = [identity for identity, _ in self._in_place(scene)]

    def used_up(self) -> None:
        """The press made a move, so the same control is new if it is there after the answer."""
        self._steady = [identity for identity in self._steady if self._point and not identity[-1]]

    def drop(self) -> None:
        """The player has moved on, so whatever comes next is meant."""
        self.release()
        self._until = 0

    def repeats(self, point: Point, scene: object) -> bool:
        """Whether this tap is the second of two, in a scene that the first brought up."""
        near = self._point is not None and browser.holds(self._point + (0, 0), point, REACH)
        return near and self.is_new(scene)

    def is_new(self, scene: object) -> bool:
        """Whether a press has only just brought this scene up."""
        return scene != self._scene and self._left() > 0

    def hold(self, scene: object, instant: bool) -> None:
        """Call after each render, and `release` before it."""
        if self._until is None:
            self._until = browser.now() + browser.DOUBLE_TAP
        if self._left() <= 0:
            return
        present = self._in_place(scene)
        self._steady = [identity for identity, _ in present if identity in self._steady]
        for identity, control in present:
            exempt = instant and control.matches("[data-tile], [data-move]")
            if identity not in self._steady and not exempt and not control.disabled:
                control.disabled = True
                control.setAttribute("data-held", "")
                self._held.append(control)
        if self._held:
            browser.later(self._left() + 1, self._lapse)

    def release(self) -> None:
        held, self._held = self._held, []
        for control in held:
            control.disabled = False
            control.removeAttribute("data-held")
            if self._point is None:
                browser.focus(control, True)  # a disabled control loses the focus

    def _lapse(self) -> None:
        if self._held and self._left() > 0:
            browser.later(self._left() + 1, self._lapse)
        else:
            self.release()

    def _left(self) -> float:
        return (self._until or 0) - browser.now()

    def _in_place(self, scene: object) -> list[tuple[Identity, Element]]:
        """The controls in the place of the press, each after what tells it from any other."""
        if self._point is None:
            focused = js.document.activeElement
            found = [focused] if focused.matches("button") else []
        else:
            found = list(js.glue.near(_CONTROLS, self._point[0], self._point[1], REACH))
        controls: list[tuple[Identity, Element]] = []
        for element in found:
            control = element.control if element.tagName == "LABEL" else element
            if control:
                beneath = self._point and browser.holds(browser.box(element), self._point)
                name = control.id or (control.closest("[id]").id, element.textContent)
                does = control.getAttribute("data-move"), control.getAttribute("data-step")
                controls.append(((scene, name, does, beneath), control))
        return controls
