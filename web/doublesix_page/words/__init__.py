"""Gettext for the page. English is written where it is used; the build gathers it for translation.

Call these as the page is drawn, never as a module loads: the language can change at any moment.
"""

from doublesix_page.type_names import Any, Intl, Json, Text

_CONTEXT = "\x04"  # gettext's mark between a context and its message


class _Language:
    intl: Intl

    def __init__(self) -> None:
        self.code = ""
        self.messages: Json = {}  # a translation, or one for each plural category
        self.phrases: Json = {}  # the same, by the key that the host or the lobby sends

    def speak(self, catalogue: Json, intl: Intl) -> None:
        """Takes a catalogue as the build compiles it, and the formats of its language."""
        self.code = catalogue["code"]
        self.messages, self.phrases, self.intl = catalogue["messages"], catalogue["phrases"], intl

    def plural(self, forms: dict[str, str], count: int) -> str:
        return forms.get(self.intl.plural(count), forms["other"])


language = _Language()


def _(message: str, **args: object) -> str:
    """A message in the language in use, as in _("{name} passed.", name=name)."""
    text: str = language.messages.get(message) or message.split(_CONTEXT)[-1]
    return text.format(**args) if args else text


def pgettext(context: str, message: str, **args: object) -> str:
    """For English that has two meanings, such as "Draw"."""
    return _(context + _CONTEXT + message, **args)


def ngettext(singular: str, plural: str, count: int, **args: object) -> str:
    """The form that goes with `count`, which the message may show as {count}."""
    forms = language.messages.get(singular) or {
        "one": singular.split(_CONTEXT)[-1],
        "other": plural,
    }
    return language.plural(forms, count).format(count=count, **args)


def npgettext(context: str, singular: str, plural: str, count: int, **args: object) -> str:
    return ngettext(context + _CONTEXT + singular, plural, count, **args)


def N_(message: str, context: str = "") -> str:
    """Marks a message in a module's table, for `_` or `Worded` to translate when it is shown."""
    return context + _CONTEXT + message if context else message


class Worded:
    """A table of messages marked with `N_`, each translated as it is looked up."""

    def __init__(self, messages: dict[Any, str]) -> None:
        self.messages = messages

    def __getitem__(self, key: object) -> str:
        return _(self.messages[key])

    def __contains__(self, key: object) -> bool:
        return key in self.messages


def worded(text: Text) -> str:
    return text if isinstance(text, str) else text()
