import doublesix
from doublesix_ai import LEVELS
from doublesix_page.screens.learn import topics
from doublesix_page.screens.menu.sentences import PLAYERS
from doublesix_page.ui.markup import el
from doublesix_page.words.formats import percent
from doublesix_page.words.moves import award_sum, round_result
from doublesix_page.words.names import ABOUT_GAMES, GAME_NAMES, LEVEL_NAMES
from doublesix_table.players import Player
from doublesix_table.state import state_for
from doublesix_table.table import Table
from staging import find


def test_text_stays_text():
    name = '"><img src=x>&amp;'
    safe = "&quot;>&lt;img src=x>&amp;amp;"
    assert el("p", [name], title=name).text == f'<p title="{safe}">{safe}</p>'


def test_every_preset_and_level_has_its_words():
    assert set(GAME_NAMES.messages) == set(ABOUT_GAMES.messages) == set(doublesix.PRESETS)
    assert (
        set(LEVEL_NAMES.messages)
        == set(topics.LEVELS.messages)
        == set(PLAYERS.messages) - {"human"}
        == set(LEVELS)
    )


def last_move_ends(preset, seats, wanted):
    def ending(match):
        return match.play(match.legal_moves()[0])

    match = ending(
        find(preset, seats, lambda m: (award := ending(m).round.award) and wanted(award))
    )
    return state_for(Table(match, (Player("human"), *[Player("eager")] * (seats - 1))), 0)


def test_the_sum_shows_its_working():
    state = last_move_ends("block-61", 3, lambda award: award.subtracted and award.side == 0)
    own, second, third = state["ending"]["award"]["pips"]
    points = second + third - own
    assert round_result(state) == "Blocked. You had fewest pips"
    assert award_sum(state) == (
        f"Opponents' pips: {second} + {third} \u2212 {own} own = {points}. You scored {points}."
    )
    state = last_move_ends("all-fives", 2, lambda award: award.unrounded == 8 and award.out == 1)
    assert award_sum(state) == "Opponents' pips: 8, rounded to 10. Eager scored 10."


def test_a_chance_is_never_rounded_into_a_certainty():
    shown = [percent(share) for share in (0, 0.001, 0.5, 0.999, 1)]
    assert shown == ["0%", "1%", "50%", "99%", "100%"]
