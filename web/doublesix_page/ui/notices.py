"""The notices above a screen: what the app was told to say, storage's news, and an update."""

from doublesix_page.platform.engine import Engine
from doublesix_page.storage.store import Store
from doublesix_page.type_names import Text
from doublesix_page.words import _, worded

from . import widgets
from .markup import Child, Markup, el

MOST_NOTICES = 2  # about stored data at one time; any others follow


class Notices:
    def __init__(self, store: Store, engine: Engine) -> None:
        self.text: Text = ""
        self._store, self._engine = store, engine

    def reworded(self) -> None:
        if isinstance(self.text, str):
            self.text = ""

    def render(self, fault: Child, may_update: bool) -> Markup:
        store = self._store
        told = [worded(one) for one in [self.text] + store.notices[-MOST_NOTICES:] if one]
        notices = [fault]
        if told:
            dismiss = widgets.icon_button("close", _("Dismiss"), self._dismiss)
            notices.append(el("div.notice", el("p", " ".join(told)), dismiss, role="alert"))
        if store.failing:
            warning = _("This browser cannot save. You can play on, but a reload would lose it.")
            notices.append(el("div.notice.slim", el("p", warning), role="alert"))
        elif self._engine.update_waiting and may_update:
            ready = el("p", _("A new version is ready."))
            update = el("button", _("Update"), on=self._engine.update, id="update")
            notices.append(el("div.notice", ready, update, role="status"))
        return el("div.notices", notices, id="notices")

    def _dismiss(self) -> None:
        self.text = ""
        del self._store.notices[-MOST_NOTICES:]
