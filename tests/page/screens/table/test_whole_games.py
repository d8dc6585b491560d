"""Games from the first tile to History, on the real table."""

import json
import re
from dataclasses import replace

import pytest

import doublesix
from device import Device, Tab, plain
from doublesix_page.matches import starting
from doublesix_page.matches.link import read_link, share_fields
from doublesix_page.routes import ROUTES
from doublesix_page.screens.table.parts import calls, dialogs
from doublesix_page.ui import markup
from doublesix_page.words.names import player_name
from doublesix_page.words.results import match_result
from endings import earned, first
from staging import find, save_of

GENTLE = ("human", "gentle", "gentle", "gentle")


def real_tab():
    tab = Tab()
    tab._routes["table"] = ROUTES["table"]
    return tab


def play_of(tab):
    return tab.wait().screen._view.play


def drawn(tab):
    markup.handlers.clear()
    return tab.screen.render().text


def press(tab, attribute):
    tag = re.search(f"<button[^>]*{attribute}[^>]*>", drawn(tab))[0]
    markup.handlers[int(re.search(r'data-do="(\d+)"', tag)[1])]()
    tab.wait()


def hooked(tab):
    found = re.findall(r'data-side="(\d)" data-score="(\d+)"', drawn(tab))
    return [int(score) for _, score in sorted(found)]


def step(tab):
    play = play_of(tab)
    if play.phase() in ("covered", "round-over"):
        return press(tab, 'id="continue"')
    best = [entry["best"] for entry in play.state["hand"] if entry["moves"]]
    play.move((best + play.state["actions"])[0])
    return tab.wait()


def staged(match, levels=GENTLE, **terms):
    Device().put("save:match", save_of(match, levels, **terms))
    tab = real_tab()
    starting.resume(tab, "match")
    return tab.wait()


def match_of(play):
    return doublesix.replay(json.loads(play.state["record"]))


@pytest.mark.parametrize(
    ("preset", "levels", "options", "look"),
    [
        ("federation", GENTLE, {}, "pad"),
        ("partners", GENTLE, {}, "pad"),
        ("dominican", ("human", "human", "gentle", "human"), {}, "pad"),
        ("puerto-rican", GENTLE, {}, "pad"),
        ("cuban", GENTLE, {}, "pad"),
        ("jamaican", GENTLE, {"target": 3}, "marks"),
        ("cut-throat", GENTLE, {"target": 4}, "marks"),
        ("fives-and-threes", GENTLE[:3], {}, "pegs"),
        ("all-fives", GENTLE, {"partners": True, "spinner": False, "target": 100}, "bar"),
        ("bones", GENTLE[:2], {"target": 60}, "houses"),
        ("brazilian", GENTLE, {}, "marks"),
        ("draw", GENTLE[:3], {"tally": "rounds", "target": 2, "lead": "winner"}, "marks"),
    ],
)
def test_a_whole_match(preset, levels, options, look):
    device = Device()
    tab = real_tab().begin(preset, levels, options, seed="whole")
    assert f"{look}-look" in drawn(tab)
    while play_of(tab).phase() != "round-over":
        step(tab)
    press(tab, 'id="check-deal"')
    assert tab.shown().count("✓") == 3
    press(tab, 'id="continue"')

    before, tab = play_of(tab).state, real_tab()
    starting.resume(tab, "match")
    play = play_of(tab)
    assert (play.state["log"], play.state["scores"]) == (before["log"], before["scores"])
    while play.phase() != "match-over":
        step(tab)
        assert hooked(tab) == play.state["scores"]
    match = match_of(play)
    assert (hooked(tab), play.state["winner"]) == (match.scores, match.winner)
    assert "won the match" in plain(drawn(tab))

    dialogs.open_sheet(play)
    assert "Before" not in tab.shown()  # the rounds account for the whole score, resets and all
    plan = read_link([list(pair) for pair in share_fields(play.state, 0)])
    shared = doublesix.new_match(preset, len(levels), plan["seed"], plan["options"])
    assert (shared.rules, shared.round.deal) == (match.rules, match.rounds[0].deal)
    (line,) = device.document("results")["tables"].values()
    assert (line["preset"], line["played"]) == (preset, 1)
    tab.go("past")
    assert list(map(int, re.findall(r": (\d+)", tab.rows()[0]))) == match.scores


@pytest.mark.parametrize("preset", ["dominican", "cuban", "jamaican", "fives-and-threes"])
def test_hints_odds_notes_taking_back_and_resigning(preset):
    match = first(preset, 4, lambda r: r.number == 2)
    position = [
        one
        for one in match.round.positions()
        if one.turn == 0 and one.legal_moves()[0].kind == "play"
    ][2]
    tab = staged(replace(match, round=position))
    play = play_of(tab)
    play.toggle_hint()
    dialogs.open_odds(play)
    tab.wait()
    assert play.hint["move"] in map(str, position.legal_moves())
    assert len(play.odds) == len(match.rules.tiles) - len(position.hands[0]) - position.chain.length
    passers = {one.seat for one in position.history[1:] if one.move.kind == "pass"} - {0}
    assert all(play.state["notes"][seat] for seat in passers)
    step(tab)
    play.take_back()
    tab.press("Take back")
    assert match_of(play_of(tab)).round == position
    play.resign()
    assert "You resigned" in plain(drawn(tab.wait()))


def test_passing_the_lead_is_a_choice_that_nothing_makes_for_the_player():
    tab = staged(first("cuban", 4, lambda r: r.heir == 0).next_round())
    play, timers = play_of(tab), []
    tab.settings.set("auto", True)
    tab.later = lambda _, action: timers.append(action)
    play.move_if_stuck()
    assert not timers
    assert "Partner leads" in plain(drawn(tab))
    press(tab, 'data-move="pass"')
    passed, led = play.state["log"][:2]
    assert (passed["lead_passed"], led["seat"], play.state["notes"][0]) == (True, 2, [])
    dialogs.open_log(play)
    assert tab.rows()[0] == "You left the lead to your partner."


def test_a_try_counts_the_same_after_a_restart_and_is_won_despite_a_reset():
    match = first("jamaican", 4, lambda r: r.wiped and earned(r) == ["after-tie"])
    tab, played = staged(match), match.round
    record, last = play_of(tab).state["record"], played.history[-1]
    starting.branch(tab, record, played.number, len(played.history) - 1, last.seat)
    play = play_of(tab)
    play.move(str(last.move))
    state = play_of(tab).state
    assert state["ending"]["gains"] == list(match_of(play).round.gains)
    assert (state["scores"], state["winner"]) == ([0, 0], played.award.side)


@pytest.mark.parametrize("preset", ["chicken-foot", "mexican-train-9"])
def test_each_of_eight_seats_has_its_total_hooked_once_throughout(preset):
    Device()
    tab = real_tab().begin(preset, ("human", *["gentle"] * 7), {"rounds": 2}, seed="eight")
    while play_of(tab).phase() != "match-over":
        step(tab)
        assert hooked(tab) == play_of(tab).state["scores"]


def standings(tab):
    table = re.search('<table[^>]* id="sum".*?</table>', drawn(tab))[0]
    return [plain(row) for row in re.findall("<tr.*?</tr>", table)]


def test_trains_are_tried_again_from_a_move_and_won_by_that_rounds_pips():
    def won_from_behind(played):
        return played.award.out == played.history[-1].seat == 0 and played.scores[0] > min(
            played.scores
        )

    match = first("mexican-train-9", 3, won_from_behind)
    tab, played = staged(match, GENTLE[:3]), match.round
    press(tab, 'id="review"')
    study, seats = tab.screen.study, [one.seat for one in played.history]
    study.go_to(played.number, seats.index(1))
    assert "try-again" not in drawn(tab.wait())
    study.show_step(len(seats) - 1)
    press(tab, 'id="try-again"')
    play_of(tab).move(str(played.history[-1].move))
    nearest = min(played.gains[1:])
    assert f"You won the round: fewest pips, 0 against {nearest}" in plain(drawn(tab.wait()))
    assert standings(tab)[:2] == ["Player Round", "In the lead. You went out +0"]


def test_resigning_at_trains_wins_no_crown():
    def ahead_of_a_tie(played):
        return played.number == 1 and played.scores[0] < played.scores[1] == played.scores[2]

    match = first("mexican-train-9", 3, ahead_of_a_tie, {"hand": 3, "rounds": 2})
    tab = staged(match, GENTLE[:3])
    assert standings(tab)[1].startswith("In the lead. You")
    play_of(tab).resign()
    assert "In the lead" not in " ".join(standings(tab.wait()))


def test_a_corrido_is_called_by_the_seat_that_earned_it():
    match = first("dominican", 4, lambda r: earned(r) == ["corrido"])
    made = match.round.bonuses[0].move
    position = list(match.round.positions())[made]
    state = play_of(staged(replace(match, round=position), ("human",) * 4)).state
    called = {seat: calls.bonus_call(state, seat) for seat in range(4)}
    assert called == dict.fromkeys(range(4), "") | {position.turn: "Corrido! +25"}


def test_a_partner_gives_its_reasons_once_the_round_is_over():
    match = first("partners", 4, lambda r: r.award.out == 2)
    tab = staged(match, ("human", "casual", "casual", "casual"))
    press(tab, 'id="ask-partner"')
    assert len(tab.rows()) == 7
    assert tab.rows()[-1].endswith("It goes out.")
    state = play_of(tab).state
    press(tab, 'id="continue"')
    tab.go("motives", state | {"round": state["round"] + 1}, play_of(tab).state["record"], 2)
    assert tab.wait().shown() == "That round is not finished."


@pytest.mark.parametrize("moving", [True, False])
def test_the_hooks_are_true_while_a_won_match_is_counted(monkeypatch, moving):
    match = first(
        "partners",
        4,
        lambda r: r.award.out == 0 and r.scores[0] >= 100 and r.award.points > 10,
    )
    last = list(match.round.positions())[-2]
    tab = staged(replace(match, round=last))
    play, timers, heard = play_of(tab), [], []
    tab.later = lambda _, action: timers.append(action)
    monkeypatch.setattr("doublesix_page.platform.browser.moving", lambda: moving)
    monkeypatch.setattr("doublesix_page.screens.table.ending_pace.sound", heard.append)
    tab.settings.set("sound", True)
    step(tab)
    seen = []
    while True:
        page = drawn(tab)
        assert (play.phase(), hooked(tab)) == ("match-over", match.scores)
        assert 'id="rematch"' in page
        seen.append(
            (play.ending_pace.stage(), int(re.search(r'data-side="0"[^>]*>(\d+)', page)[1]))
        )
        if not timers:
            break
        timers.pop(0)()
    stages, figures = [stage for stage, _ in seen], [figure for _, figure in seen]
    assert stages == ["falling", "turning", *["counting"] * 10, "cheering"] * moving + [""]
    assert figures == sorted(figures)
    assert (figures[0], figures[-1]) == ((last if moving else match).scores[0], match.scores[0])
    assert heard == [*["count"] * 9, "score"] * moving + ["win"]


def test_going_out_with_a_tile_that_scores_shows_both_lines():
    match = first("all-fives", 2, lambda r: r.award and r.award.out == 0 and r.history[-1].points)
    played = match.round
    rise = played.scores[0] - list(played.positions())[-2].scores[0]
    shown = plain(drawn(staged(match, GENTLE[:2])))
    assert f"The last tile +{played.history[-1].points} You score +{rise}" in shown


def test_the_list_of_moves_has_tiles_and_says_what_a_pass_was_on():
    match = first("block", 2, lambda r: any(one.move.kind == "pass" for one in r.history))
    tab, kinds = staged(match, GENTLE[:2]), [one.move.kind for one in match.round.history]
    dialogs.open_log(play_of(tab))
    ends = list(match.round.positions())[kinds.index("pass")].layout.ends
    numbers = " and ".join(map(str, sorted({end.number for end in ends})))
    assert tab.rows()[kinds.index("pass")].endswith(f"passed on {numbers}.")
    assert tab.markup().count('class="tile"') == kinds.count("play")


def test_each_of_the_odds_at_four_seats_has_a_name():
    tab = staged(find("block", 4, lambda m: m.turn == 0))
    dialogs.open_odds(play_of(tab))
    assert "unseen" not in tab.wait().markup()
    names = [player_name(play_of(tab).state, seat) for seat in (1, 2, 3)]
    assert re.findall("[A-Z][a-z]+", tab.rows()[0]) == names


def test_a_key_at_five_love_is_called_six_love():
    match = first("jamaican", 4, lambda r: earned(r) == ["key"])
    state = play_of(staged(match)).state | {"scores": [7, 0], "winner": 0, "over": True}
    assert match_result(state) == "Your side won the match: six-love"
