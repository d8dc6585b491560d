from urllib.parse import parse_qsl

import pytest

from doublesix_page.ui.links import tidied

LINK = "preset=draw&seats=human,casual&seed=a.b)&target=50"


def fields(fragment):
    return [list(pair) for pair in parse_qsl(fragment, keep_blank_values=True)]


@pytest.mark.parametrize(
    "arrived",
    [
        LINK,
        LINK + ".",
        LINK + ").",
        LINK + "%E2%80%9D",
        LINK + "&.",
        LINK + "&fbclid=x",
        LINK + "?fbclid=x",
        LINK + "?utm_source=chat&utm_medium=" + "x" * 3000 + ")",
        LINK.replace("&", "&amp;"),
        (LINK + ".&gclid=1").replace("&", "&amp;amp;"),
    ],
    ids=range(10),
)
def test_a_link_is_the_same_after_a_chat_app_has_touched_it(arrived):
    assert tidied(fields(arrived)) == fields(LINK)


@pytest.mark.parametrize("kept", ["seed=abc.", "Seed=a?fbclid=1", "seed=amp;)", "targt=5", "x="])
def test_a_seed_and_an_unknown_field_are_kept_as_they_came(kept):
    assert tidied(fields(f"preset=draw&amp;{kept}&fbclid=1")) == fields("preset=draw&" + kept)
