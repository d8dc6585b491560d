"""JSON in linear time.

MicroPython's own takes the square of a string's length to read or write it, takes broken JSON, and
mangles escaped emoji. So the browser checks the text and carries the long strings.
"""

import json

import js

from doublesix_page.type_names import Any

LONG = 1000  # characters


def loads(text: str) -> Any:
    parts = js.glue.splitJson(text, LONG)
    if parts is None:
        raise ValueError("not JSON")
    root, paths = json.loads("".join(parts.pop()))
    for path in reversed(paths):
        holder = root
        for key in path[:-1]:
            holder = holder[key]
        holder[path[-1]] = "".join(parts.pop())
    return root[0]


def dumps(value: object) -> str:
    pieces: list[str] = []
    _write(value, pieces)
    return "".join(pieces)


def _write(value: object, pieces: list[str]) -> None:
    if isinstance(value, dict) and value:
        before = "{"
        for key, item in value.items():
            pieces.append(before + json.dumps(key) + ":")
            _write(item, pieces)
            before = ","
        pieces.append("}")
    elif isinstance(value, list) and value:
        before = "["
        for item in value:
            pieces.append(before)
            _write(item, pieces)
            before = ","
        pieces.append("]")
    elif isinstance(value, str) and len(value) > LONG:
        pieces.extend(js.glue.quoted(value))
    else:
        pieces.append(json.dumps(value))
