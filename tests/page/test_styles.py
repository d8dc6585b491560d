"""The stylesheets keep to what the oldest supported browsers know."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
SHEETS = [*ROOT.glob("web/style/*.css"), *ROOT.glob("lobby/web/*.css")]


def nested_rules(css):
    nested, open_blocks = [], []
    for head, brace in re.findall(r"([^{};]*)([{};])", re.sub(r"(?s)/\*.*?\*/", "", css)):
        if brace == "{":
            if any(not outer.startswith("@") for outer in open_blocks):
                nested.append(head.strip())
            open_blocks.append(head.strip())
        elif brace == "}":
            open_blocks.pop()
    return nested


@pytest.mark.parametrize("sheet", SHEETS, ids=lambda sheet: sheet.name)
def test_no_rule_is_nested(sheet):
    """Chrome 111 and Safari 16.4 would drop it."""
    assert nested_rules(sheet.read_text(encoding="utf-8")) == []


def test_a_nested_rule_would_be_found():
    assert nested_rules("@media (x) { a { top: 0; .b & { top: 0; } } }") == [".b &"]
