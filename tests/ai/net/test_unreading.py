import pytest

from doublesix_ai.kernel.ends import FIELD, LEFT, SHUNNED, VOID
from doublesix_ai.levels.search import distinct_options
from doublesix_ai.masks import mask_of
from doublesix_ai.net.scoring import net_for


def in_every_suit(flags):
    return sum(flags << FIELD * suit for suit in range(7))


@pytest.mark.parametrize(("preset", "seats"), [("block", 2), ("draw", 4), ("partners", 4)])
@pytest.mark.parametrize("flags", [LEFT, SHUNNED, VOID])
def test_an_unreading_net_heeds_only_voids_and_its_partner(random_round, preset, seats, flags):
    options = {"hand": 6, "reserve": 3} if seats == 4 else {}
    played = next(
        at for at in random_round(preset, seats, options, 0)[2:] if len(at.legal_moves()) > 1
    )
    view, rules = played.view(played.turn), played.rules
    position, options = distinct_options(view)

    def heeded(net):
        scores = []
        for seat in (None, *range(1, seats)):
            position.shown = [0] * seats
            if seat:
                position.shown[(view.seat + seat) % seats] = in_every_suit(flags)
            scores.append(net.scores(position, mask_of(view.hand), list(options.values())))
        return [each != scores[0] for each in scores[1:]]

    twin = net_for(rules).unreading(rules.partners)
    assert heeded(twin) == [flags == VOID or (rules.partners and on == 2) for on in range(1, seats)]
    assert all(heeded(net_for(rules)))
