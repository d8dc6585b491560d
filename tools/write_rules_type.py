"""Writes the type of `Rules` as messages carry it. mypy cannot derive that from a dataclass."""

from pathlib import Path
from typing import get_type_hints

from doublesix import Rules

PATH = Path(__file__).parents[1] / "worker/doublesix_table/messages/rules.py"
HEADING = '''"""The fields of `doublesix.Rules`, as written by tools/write_rules_type.py."""

from typing import Literal, TypedDict


class RuleValues(TypedDict):
'''


def source() -> str:
    lines = []
    for name, hint in get_type_hints(Rules).items():
        kind = hint.__name__ if isinstance(hint, type) else str(hint)
        if kind.startswith("typing.Union["):
            kind = kind.removeprefix("typing.Union[")[:-1].replace(", ", " | ", 1)
        lines.append(f"    {name}: {kind}\n".replace("typing.", "").replace("'", '"'))
    return HEADING + "".join(lines)


if __name__ == "__main__":
    PATH.write_text(source(), encoding="utf-8")
