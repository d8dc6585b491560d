"""The document's one <dialog>, and the dialog that asks before something cannot be undone."""

import js

from doublesix_page.platform import browser
from doublesix_page.type_names import Action, Handler
from doublesix_page.words import _, worded

from . import widgets
from .markup import Child, Markup, bound, el
from .screen import Dialog


class DialogFrame:
    def __init__(self, close: Action) -> None:
        self._close = close
        self._element = js.document.createElement("dialog")
        self._element.id = "dialog"
        self._element.setAttribute("aria-labelledby", "dialog-title")
        self._content = js.document.createElement("div")
        self._content.id = "dialog-content"
        self._element.append(self._content)
        js.document.body.append(self._element)

    def listen(self, cancelled: Handler) -> None:
        browser.listen(self._element, "cancel", cancelled)

    def show(self, dialog: Dialog, fault: Child) -> None:
        title = el("h2", worded(dialog.title), id="dialog-title", tabindex=-1, autofocus=True)
        head = el("div.dialog-head", title, widgets.icon_button("close", _("Close"), self._close))
        body = el("div.dialog-body", dialog.body(), tabindex=0, id=f"body-{id(dialog)}")
        remark = el("p.remark", dialog.remark, role="alert", id="remark")
        js.glue.morph("dialog-content", el("div", head, remark, fault, body).text)
        if not self._element.open:
            # All that is outside a modal dialog is inert, and a screen reader ignores it.
            self._element.append(browser.find("#said"))
            self._element.showModal()

    def hide(self) -> None:
        if self._content.firstChild:
            self._element.close()
            self._content.replaceChildren()
            js.document.body.append(browser.find("#said"))


def question(title: str, text: str, choices: list[tuple[str, Action]], close: Action) -> Dialog:
    def agreed(action: Action) -> None:
        close()
        action()

    def body() -> list[Markup]:
        buttons = [
            el("button.danger", label, on=bound(agreed, action), id="confirm" + str(place or ""))
            for place, (label, action) in enumerate(choices)
        ]
        cancel = el("button", _("Cancel"), on=close, id="cancel")
        return [el("p", text), el("div.row", cancel, buttons)]

    return Dialog(title, body)
