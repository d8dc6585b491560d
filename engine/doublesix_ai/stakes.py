"""How much a round moves the score, which differs fortyfold from one table to another.

The search, the nets and the grades share one scale, on which a point of plain Block is `POINT`.
"""

from doublesix.rules import Rules

POINT = 64
_PLAIN_AWARD = 30  # of Partners, in pips


def point_worth(rules: Rules) -> int:
    """What one point of this table's own score is worth on that scale."""
    if rules.awarding.pays == "round":
        return (15 if rules.finishes == "graded" else 20) * POINT  # a finish is worth about 4/3
    if rules.awarding.pays == "nothing":
        return 5 * POINT // 2
    bonuses = rules.bonuses
    # Each of these four comes about once in ten rounds.
    extras = (bonuses.capicua + bonuses.chuchazo + bonuses.corrido + bonuses.salida) // 10
    extras += 40 * bonuses.premios + 12 * rules.awarding.counts_all + 5 * (rules.top - 6)
    return max(POINT * _PLAIN_AWARD // (_PLAIN_AWARD + extras), 1)
