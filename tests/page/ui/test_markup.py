from doublesix_page.ui.markup import el


def test_a_nul_is_shown_and_cannot_end_the_markup():
    assert el("p", "a\0b", title="\0").text == '<p title="\ufffd">a\ufffdb</p>'
