from device import Device
from doublesix_page.matches.plans import daily_plan


def test_the_daily_deal_keeps_its_released_round_of_games():
    Device()
    week = [daily_plan(f"2027-01-0{day}")["preset"] for day in range(1, 7)]
    assert week == ["all-fives", "block", "matador", "partners", "draw", "all-fives"]
    seats = [len(daily_plan(f"2027-01-0{day}")["players"]) for day in range(1, 7)]
    assert seats == [2, 2, 2, 4, 2, 2]
