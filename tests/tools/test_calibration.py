import pytest

from doublesix_tools.calibration.figures import Figures
from doublesix_tools.calibration.logs import CHECK, CHECK_ARENA, extend_log, name_of, read_log
from quick_grader import quick_grader  # noqa: F401 (a fixture)


@pytest.mark.usefixtures("quick_grader")
def test_a_log_that_was_cut_short_carries_on_where_it_stopped(tmp_path):
    path = tmp_path / "logs" / "block.jsonl"
    for _ in range(2):
        extend_log(path, "block", sum(entry["seconds"] for entry in read_log(path)) + 1e-6)
    whole = read_log(path)
    assert [entry["deal"] for entry in whole] == [0, 1]
    path.write_text(path.read_text()[:-20])
    extend_log(path, "block", whole[0]["seconds"] + 1e-6)
    assert [entry["rounds"] for entry in read_log(path)] == [entry["rounds"] for entry in whole]


def guessed(loss):
    """One choice, which loses just what a guesser would."""
    return [[{"played": 1, "losses": [0, loss, 2 * loss]}]] * 2


def log(predicted, noise, deals=40):
    for deal in range(deals):
        rounds = {"casual": guessed(5), "gentle": guessed(5 + predicted + noise * (-1) ** deal)}
        yield {"bout": name_of(CHECK), "deal": deal, "rounds": rounds}
        yield {"bout": name_of(CHECK_ARENA), "deal": deal, "rounds": {}, "margin": 1 + deal % 2 / 5}


@pytest.mark.parametrize(
    ("entries", "result"),
    [
        (log(1.2, 1), "passes"),
        (log(1.6, 1), "fails"),
        (log(1.2, 4), "unsettled"),
        (log(1.1, 0.1, deals=8), "unsettled"),
    ],
)
def test_the_check_needs_agreement_and_enough_deals_to_show_it(entries, result):
    assert Figures("block", list(entries)).check() == result


def ladder(predicted=1.2, **changes):
    def seat(loss):
        """One choice, at which a guesser would lose 10."""
        return [[{"played": 1, "losses": [0, loss, 30 - loss]}]] * 2

    losses = {"eager": 8, "steady": 2, "sharp": 1, "master": 0.5} | changes
    entries = [entry for entry in log(0, 0) if entry["bout"] == name_of(CHECK_ARENA)]
    for deal in range(20):
        check = {"casual": seat(3), "gentle": guessed(3 + predicted + (-1) ** deal / 2)}
        others = {level: seat(loss) for level, loss in losses.items()}
        entries += [
            {"bout": name_of(CHECK), "deal": deal, "rounds": check},
            {"bout": "others", "deal": deal, "rounds": others},
        ]
    return Figures("block", entries)


def test_a_game_is_rated_if_it_passes_and_its_scale_rises_with_the_levels():
    assert ladder().rated()
    assert not ladder(sharp=4).rated()
    assert not ladder(predicted=1.6).rated()


@pytest.mark.parametrize(("level", "loss"), [("eager", 11), ("eager", 2), ("steady", 4)])
def test_a_level_that_is_out_of_place_is_left_off_the_scale(level, loss):
    figures = ladder(**{level: loss})
    assert set(ladder().scale()["levels"]) - set(figures.scale()["levels"]) == {level}
    assert figures.rated()
