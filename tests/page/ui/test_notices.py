from device import Device, Tab


def test_a_notice_stays_with_its_screen_when_the_player_moves_on():
    Device()
    tab = Tab()
    tab.tell("Old news")
    tab.move_on(lambda: None)
    assert tab.notices.text == "Old news"
    tab.move_on(tab.show_menu)
    assert tab.notices.text == ""
    tab.move_on(lambda: tab.show_menu("News"))
    assert tab.notices.text == "News"
