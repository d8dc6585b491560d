"""The choice of tiles and cloth, each with a sample."""

from doublesix_page.board import tiles
from doublesix_page.storage.settings import Settings
from doublesix_page.ui import widgets
from doublesix_page.ui.markup import Child, Markup, bound, el
from doublesix_page.words import _, pgettext


def looks(settings: Settings) -> list[Markup]:
    def row(name: str, label: str, sample: Child, choices: list[tuple[str, str]]) -> Markup:
        buttons = [
            el(
                "button",
                el("span.swatch", sample, on=None, change=None, **{"data_" + name: value}),
                text,
                on=bound(settings.set, name, value),
                id=f"set-{name}-{value}".replace("_", "-"),
                aria_pressed=widgets.truth(settings[name] == value),
            )
            for value, text in choices
        ]
        group = el("div.swatches", buttons, role="group", aria_label=label)
        return el("div.field", el("span", label, aria_hidden="true"), group)

    sets = [
        ("ivory", pgettext("set of tiles", "Ivory")),
        ("rainbow", pgettext("set of tiles", "Rainbow")),
        ("ebony", pgettext("set of tiles", "Ebony")),
    ]
    cloths = [
        ("green", pgettext("cloth", "Green")),
        ("blue", pgettext("cloth", "Blue")),
        ("wine", pgettext("cloth", "Wine")),
        ("slate", pgettext("cloth", "Slate")),
    ]
    return [
        row("tile_set", _("Set of tiles"), tiles.picture("5-3", False), sets),
        row("cloth", _("Cloth"), None, cloths),
    ]
