import doublesix
from doublesix_ai import LEVELS
from doublesix_page.ui.markup import el
from doublesix_page.words.formats import percent
from doublesix_page.words.names import (
    ABOUT_GAMES,
    ABOUT_LEVELS,
    GAME_NAMES,
    LEVEL_NAMES,
)


def test_text_stays_text():
    name = '"><img src=x>&amp;'
    safe = "&quot;>&lt;img src=x>&amp;amp;"
    assert el("p", [name], title=name).text == f'<p title="{safe}">{safe}</p>'


def test_every_preset_and_level_has_its_words():
    assert set(GAME_NAMES.messages) == set(ABOUT_GAMES.messages) == set(doublesix.PRESETS)
    assert set(LEVEL_NAMES.messages) == set(ABOUT_LEVELS.messages) == set(LEVELS)


def test_a_chance_is_never_rounded_into_a_certainty():
    shown = [percent(share) for share in (0, 0.001, 0.5, 0.999, 1)]
    assert shown == ["0%", "1%", "50%", "99%", "100%"]
