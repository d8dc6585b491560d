import re

import pytest

EASY = ["human", "gentle"]


def test_a_newcomer_is_offered_the_lesson_first_and_may_play_instead(visit):
    tab = visit()
    assert tab.ids()[2:6] == ["open-lesson", "play", "open-setup", "easy-to-see"]
    assert "continue" not in tab.ids()
    assert re.search(r"Play Draw Against \w+ \(Gentle\) · about [456] min", tab.text("play"))
    assert tab.use("easy-to-see", True).settings.large
    assert tab.use("play").sat_with() == ("draw", EASY, {"target": 40})

    tab.show_menu()
    assert tab.ids()[2:4] == ["continue", "play"]
    assert "easy-to-see" not in tab.ids()
    assert {"open-learn", "open-settings", "open-past"} < set(tab.ids())
    assert tab.page().count("primary") == 1


@pytest.mark.parametrize(
    ("languages", "game"),
    [
        ("es-DO", "dominican"),
        ("es-pr,es", "puerto-rican"),
        ("en-US,es-CU", "cuban"),
        ("es-Latn-VE", "partners"),
        ("pt-BR", "brazilian"),
        ("es-ES", "federation"),
        ("es-MX,es", "federation"),
        ("en-JM,es-DO", "jamaican"),
    ],
)
def test_the_region_picks_the_first_card_and_the_first_table(visit, languages, game):
    tab = visit(languages)
    assert tab.ids()[tab.ids().index("shelf") + 1 :][:2] == ["game-" + game, "suggested"]
    assert tab.ids().index("play") < tab.ids().index("open-lesson")
    assert tab.use("play").sat_with() == (game, ["human"] + ["casual"] * 3, {})


@pytest.mark.parametrize("languages", ["", "es", "es-AR", "pt-PT", "ve", "en-GB,cu"])
def test_nothing_is_suggested_elsewhere(visit, languages):
    tab = visit(languages)
    assert "suggested" not in tab.ids()
    assert "Play Draw" in tab.text("play")


def test_beside_the_shelf_a_returning_player_has_few_controls(visit):
    tab = visit().use("play")
    tab.show_menu()
    buttons = re.findall('<button[^>]* id="(?!game-)(?:open-)?(.*?)"', tab.page())
    assert " ".join(buttons) == (
        "settings continue play setup day puzzles learn practice past scorepad lesson"
    )
    assert re.search("Drills.*Puzzles.*Analysis", tab.use("open-practice").shown())


def test_a_stored_table_outranks_the_region(visit):
    first = visit()
    first.use("game-matador").use("play")
    assert "Matador" in visit("es-DO", first.device.stored).text("play")


def test_the_download_is_shown_as_it_goes(visit):
    tab = visit()
    tab.engine._heard("progress", "43")
    assert re.search('43%<progress max="100" value="43"', tab.page())
    tab.engine._heard("ready")
    assert "<progress" not in tab.page()


def finish(tab, results, preset="draw", levels=EASY):
    """`results` has a W or an L for each match, or a P for one that was only practice."""
    players = [{"level": level, "side": seat % 2} for seat, level in enumerate(levels)]
    summary = {"preset": preset, "options": {"target": 30}, "players": players, "scores": [0, 0]}
    for result in results:
        number = str(len(tab.results.load()["counted"]))
        tab.results.count(number, summary, 0, {"W": True, "L": False, "P": None}[result])
    tab.show_menu()
    return tab


@pytest.mark.parametrize(
    ("level", "results", "offered"),
    [
        ("gentle", "WW", None),
        ("gentle", "WWW", "eager"),
        ("gentle", "WWPW", "eager"),
        ("gentle", "WWLW", None),
        ("gentle", "LLL", None),
        ("steady", "WLLL", "casual"),
        ("master", "WWW", None),
    ],
)
def test_three_running_bring_an_offer_of_the_next_level(visit, level, results, offered):
    tab = finish(visit(), results, levels=["human", level])
    assert ("level-offer" in tab.ids()) == bool(offered)
    if offered:
        assert tab.use("take-level").sat_with() == ("draw", ["human", offered], {"target": 30})
        tab.show_menu()
        assert "level-offer" not in tab.ids()
        assert tab.settings.table["players"][1]["level"] == offered


def test_a_run_goes_across_games_but_not_levels_and_not_now_ends_it(visit):
    tab = finish(finish(visit(), "WW", levels=["human", "eager"]), "WW")
    assert "level-offer" not in tab.ids()
    assert "3 wins in a row" in finish(tab, "W", "block").text("level-offer")
    assert "level-offer" not in tab.use("keep-level").ids()
    assert "level-offer" not in finish(tab, "WW").ids()
    assert "level-offer" in finish(tab, "W").ids()


def test_the_menu_shows_the_step_that_a_first_win_made(visit):
    assert "levels-beaten" not in finish(visit(), "L").ids()
    assert "Levels beaten: 1 of 6" in finish(visit(), "LW").text("play")


def test_the_partner_goes_up_with_the_rivals(visit):
    tab = finish(visit(), "WWW", "partners", ["human", "casual", "casual", "casual"])
    assert tab.use("take-level").sat_with()[1] == ["human", "steady", "steady", "steady"]
