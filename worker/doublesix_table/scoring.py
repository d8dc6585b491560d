"""What a round has paid and why, as messages carry it, so that no page need work out a sum."""

from doublesix.round import Round
from doublesix.rules.award import Award
from doublesix.rules.bonuses import Bonus
from doublesix.tiles import count_pips

from .messages.parts import AwardSum, NamedBonus, SheetLine


def describe_award(played: Round, award: Award) -> AwardSum:
    rules = played.rules
    seats = range(rules.seats)
    counted = {
        "own pips": list(seats),
        "pips": [
            seat
            for seat in seats
            if award.side is not None
            and (rules.awarding.counts_all or rules.side_of(seat) != award.side)
        ],
    }.get(rules.awarding.pays, [])
    plays = [step for step in played.history if step.move.kind == "play"]
    return {
        "out": award.out,
        "side": award.side,
        "pips": list(award.pips),
        "subtracted": award.subtracted,
        "unrounded": award.unrounded,
        "points": award.points,
        "lost": award.lost,
        "winner": award.winner,
        "blocker": plays[-1].seat if award.out is None else None,
        "held": list(map(count_pips, played.hands) if rules.partners else award.pips),
        "counted": counted,
    }


def named(bonus: Bonus) -> NamedBonus:
    return {"name": bonus.name, "side": bonus.side, "points": bonus.points}


def bonuses_at(played: Round, made: int) -> list[NamedBonus]:
    """What move number `made` earned. One that would have won the match is there, for 0."""
    paid = [named(bonus) for bonus in played.bonuses if bonus.move == made]
    earned = played.rules.bonuses.for_passes(played.history[:made])
    if earned and all(bonus["name"] != earned[0] for bonus in paid):
        return [named(Bonus(earned[0], played.rules.side_of(earned[1]), 0, made)), *paid]
    return paid


def unwritten(played: Round) -> dict[int, int]:
    """What each play was worth that the tally did not allow, by its move's number."""
    if not played.rules.tallying.exact and not played.rules.entry:
        return {}
    return {
        made: position.last_worth
        for made, position in enumerate(played.positions())
        if position.last_worth and not position.history[-1].points
    }


def sheet_line(played: Round) -> SheetLine:
    return {
        "round": played.number,
        "points": list(played.gains),
        "blocked": played.award is not None and played.award.out is None,
        "wiped": list(played.wiped) if played.wiped else None,
    }
