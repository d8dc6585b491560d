"""Builds markup in which every plain string is text, never tags."""

from doublesix_page.type_names import Action, Any, Handler

# The handlers of the markup now on the page; an element's data-do is an index into it.
handlers: list[Any] = []


class Markup:
    def __init__(self, text: str) -> None:
        self.text = text


def escape(text: str) -> str:
    """A NUL would end the markup on its way to JavaScript."""
    text = text.replace("&", "&amp;").replace("<", "&lt;").replace('"', "&quot;")
    return text.replace("\0", "\ufffd")


def flatten(child: Any) -> str:
    """Children may be markup, text, numbers, lists of them, or None and False for nothing."""
    if isinstance(child, Markup):
        return child.text
    if isinstance(child, (list, tuple)):
        return "".join([flatten(part) for part in child])
    return "" if child is None or child is False else escape(str(child))


def el(
    selector: str,
    *children: Any,
    on: Action | None = None,
    change: Handler | None = None,
    **attributes: Any,
) -> Markup:
    """An element, as in el("button.primary", "Play", on=play, aria_label="Play now")."""
    tag, _, classes = selector.partition(".")
    parts = ["<", tag]
    if classes:
        parts.append(f' class="{escape(classes.replace(".", " "))}"')
    if on or change:
        parts.append(f' data-{"do" if on else "set"}="{len(handlers)}"')
        handlers.append(on or change)
    for name, value in attributes.items():
        if value is not None and value is not False:
            text = "" if value is True else escape(str(value))
            parts.append(f' {name.replace("_", "-")}="{text}"')
    parts.append(">" if tag in ("input", "img") else f">{flatten(children)}</{tag}>")
    return Markup("".join(parts))


def bound(function: Any, *arguments: Any) -> Any:
    """`functools.partial`, which MicroPython lacks."""
    return lambda *more: function(*(arguments + more))
