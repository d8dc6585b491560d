"""A link's fields, rid of what mail and chat apps add. Pure."""

_TRACKERS = (
    ("fbclid", "igsh", "igshid", "mibextid", "twclid", "ttclid", "si")  # social networks
    + ("gclid", "gbraid", "wbraid", "dclid", "msclkid", "yclid", "_ga", "_gl")  # search engines
    + ("mc_cid", "mc_eid", "_hsenc", "_hsmi", "mkt_tok")  # mailing lists
)
# A tuple, since MicroPython's `rstrip` works on bytes.
_CLOSING = tuple(" .,;:!?)]}>'\"*\u2019\u201d\u00bb\u2026")
_MOST_ADDED = 8  # closing marks, or rounds of escaping
_FREE_TEXT = ("seed", "rules")


def tidied(pairs: list[list[str]]) -> list[list[str]]:
    """Only free text can validly hold any of that. It is left alone, so no link changes meaning.

    `pairs` are decoded already: "&amp;seats=x" has arrived as the name "amp;seats".
    """
    fields = []
    for name, value in pairs:
        name = name.replace("amp;", "", _MOST_ADDED) if name.startswith("amp;") else name
        if _tracks(name) or not (value or _unclosed(name)):
            continue
        if name.strip().lower() not in _FREE_TEXT:
            own, _, query = value.partition("?")
            value = _unclosed(own if _tracks(query.partition("=")[0]) else value)
        fields.append([name, value])
    return fields


def _tracks(name: str) -> bool:
    return name.lower() in _TRACKERS or name.lower().startswith("utm_")


def _unclosed(text: str) -> str:
    for _ in range(_MOST_ADDED):
        if text[-1:] in _CLOSING:
            text = text[:-1]
    return text
