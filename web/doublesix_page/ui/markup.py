"""Builds markup in which every plain string is text, never tags."""

from doublesix_page.type_names import TYPE_CHECKING, Action, Any, Callable, Handler, Sequence

# The handlers of the markup now on the page; an element's data-do is an index into it.
handlers: list[Callable[..., object]] = []


class Markup:
    def __init__(self, text: str) -> None:
        self.text = text


if TYPE_CHECKING:
    Child = Markup | str | float | bool | Sequence["Child"] | None  # None and False are nothing
else:
    Child = object


def escape(text: str) -> str:
    """A NUL would end the markup on its way to JavaScript."""
    text = text.replace("&", "&amp;").replace("<", "&lt;").replace('"', "&quot;")
    return text.replace("\0", "\ufffd")


def flatten(child: object) -> str:
    """Children may be markup, text, numbers, lists of them, or None and False for nothing."""
    if isinstance(child, Markup):
        return child.text
    if isinstance(child, (list, tuple)):
        return "".join([flatten(part) for part in child])
    return "" if child is None or child is False else escape(str(child))


def el(
    selector: str,
    *children: object,
    on: Action | None = None,
    change: Handler | None = None,
    **attributes: object,
) -> Markup:
    """An element, as in el("button.primary", "Play", on=play, aria_label="Play now")."""
    tag, _, classes = selector.partition(".")
    parts = ["<", tag]
    if classes:
        parts.append(f' class="{escape(classes.replace(".", " "))}"')
    handler = on or change
    if handler:
        parts.append(f' data-{"do" if on else "set"}="{len(handlers)}"')
        handlers.append(handler)
    for name, value in attributes.items():
        if value is not None and value is not False:
            text = "" if value is True else escape(str(value))
            parts.append(f' {name.replace("_", "-")}="{text}"')
    parts.append(">" if tag in ("input", "img") else f">{flatten(children)}</{tag}>")
    return Markup("".join(parts))


def bound(function: Callable[..., object], *arguments: object) -> Callable[..., Any]:
    """`functools.partial`, which MicroPython lacks."""
    return lambda *more: function(*(arguments + more))
