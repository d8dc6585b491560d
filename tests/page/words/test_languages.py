import importlib
from string import Formatter

import pytest

import doublesix
from doublesix.phrases import Wording
from doublesix_page.storage.results import summary_of
from doublesix_page.words import ngettext
from doublesix_page.words.characters import Character
from doublesix_page.words.names import player_name, seat_title, standing, titled
from doublesix_page.words.phrases import reason_of, suit_name
from doublesix_page.words.results import match_won
from doublesix_table.players import Player
from doublesix_table.state import state_for
from doublesix_table.table import Table
from speaking import speak

PACKAGES = ("doublesix", "doublesix_ai", "doublesix_table", "doublesix_lobby")
WORDINGS = [
    value
    for package in PACKAGES
    for value in vars(importlib.import_module(package + ".english")).values()
    if isinstance(value, Wording)
]
EXAMPLES = {",": 12345, "seat": 1, "list": ["a", "b", "c"], "or": [3, 4], "suits": [0, 3, 12]}
HUMAN, CASUAL = Player("human"), Player("casual")


def state_of(*players):
    match = doublesix.new_match("partners" if len(players) == 4 else "draw", len(players), "abc")
    return state_for(Table(match, players), 0)


@pytest.mark.parametrize("count", [1, 2])
def test_the_page_words_every_phrase_as_its_sender_does_and_in_spanish(count):
    state, messages = state_of(HUMAN, Player("human", "Ana")), []
    for wording in WORDINGS:
        fields = Formatter().parse(wording.english + wording.plural)
        args = {name: EXAMPLES.get(form, "{x}") for _, name, form, _ in fields if name}
        phrase = wording(**args | {"count": count})
        messages.append({"reason": "", "phrase": phrase.sent()})
        assert reason_of(messages[-1], state) == phrase.english(["Player 1", "Ana"])
    english = [reason_of(message, state) for message in messages]
    speak("es")
    assert len(english) > 100
    assert {reason_of(message, state) for message in messages}.isdisjoint(english)


def test_a_phrase_from_a_newer_lobby_keeps_its_english():
    speak("es")
    assert reason_of({"reason": "not yet", "phrase": {"key": "new", "args": {}}}) == "not yet"


def test_a_computer_has_one_name_at_the_table_and_in_a_summary():
    state = state_of(HUMAN, CASUAL, Player("human", "Master"), CASUAL)
    for table in (state, summary_of(state)):
        names = [player_name(table, seat) for seat in range(4)]
        assert names == ["Player 1", "Bruno", "Master", "Lola"]
        assert standing(table) == "Player 1 and Master: 0 · Bruno and Lola (Casual): 0"
    speak("es")
    assert [seat_title(state, seat) for seat in range(2)] == ["Jugador 1", "Bruno (Hábil)"]
    assert titled([Character("gentle", 1), Character("master", 2)]) == (
        "Lana (Novato) y Tara (Maestro)"
    )


def test_the_verb_agrees_with_who_did_it():
    speak("es")
    won = {"winner": 0}
    assert match_won(state_of(HUMAN, CASUAL) | won) == "Ganaste la partida"
    assert match_won(state_of(HUMAN, *[CASUAL] * 3) | won) == "Tu equipo ganó la partida"
    pair = state_of(Player("human", "Ana"), CASUAL, Player("human", "Luis"), CASUAL)
    assert match_won(pair | won) == "Ana y Luis ganaron la partida"


def test_portuguese_names_its_suits_and_counts_nothing_as_many():
    speak("pt-BR")
    assert [suit_name(suit) for suit in (0, 1, 5)] == ["branco", "ás", "quina"]
    counted = [ngettext("{count} tile", "{count} tiles", count) for count in (0, 1, 2)]
    assert counted == ["0 pedras", "1 pedra", "2 pedras"]
