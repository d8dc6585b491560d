from itertools import combinations

from doublesix_ai import english
from doublesix_ai.coach.naming import name_among


def test_two_moves_share_a_name_only_if_they_are_the_same(table, random_round):
    for played in random_round(*table, 7)[:-1]:
        chain, moves = played.chain, played.legal_moves()
        for one, other in combinations(moves, 2):
            if name_among(chain, one, moves) == name_among(chain, other, moves):
                assert (one.tile, chain.lay(one).outcome) == (other.tile, chain.lay(other).outcome)


def test_every_reason_that_can_name_the_reader_can_say_you():
    to_reader = {wording.key for wording in english._TO_THE_READER}
    naming_a_seat = {
        each.key + "-you"
        for each in vars(english).values()
        if isinstance(each, english.Wording) and "{seat" in each.english
    }
    # Only hints are given at trains, and those name another seat.
    assert naming_a_seat - to_reader == {"reason-leaves-void-you", "reason-sheds-in-time-you"}
    assert to_reader <= naming_a_seat
