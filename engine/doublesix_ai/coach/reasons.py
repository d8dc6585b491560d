"""One line on what a move does. Every reason is a fact of the position, as the seat sees it."""

from collections.abc import Iterator, Sequence

from doublesix.chain import Chain
from doublesix.moves import Move
from doublesix.view import View

from ..inference.beliefs import Beliefs
from ..masks import SUITS, bit_of, bits_of, fitting, followers, mask_of, tile_of


def explain(view: View, move: Move, names: Sequence[str]) -> str:
    """The most telling true thing about a legal move, such as "leaves 4s, which Ann passed on"."""
    moves = view.legal_moves()
    if move not in moves:
        raise ValueError(f"{move} is not a legal move for seat {view.seat}")
    if move.kind == "pass":
        return "nothing in hand fits, and nothing can be drawn"
    if move.kind == "draw":
        if len(moves) == 1:
            return "nothing in hand fits"
        if all(other.tile.is_matador for other in moves if other.kind == "play"):
            return "draws rather than spend a matador"
        return "draws by choice, for a wider hand"
    if view.forced_lead and not view.history:
        return "the highest tile dealt must be led"
    return next(_facts(view, move, names))


def _facts(view: View, move: Move, names: Sequence[str]) -> Iterator[str]:
    rules, tile, chain = view.rules, move.tile, view.chain.lay(move)
    hand, fits = mask_of(view.hand) ^ bit_of(tile), fitting(chain)
    side, beliefs = rules.side_of(view.seat), Beliefs(view)
    others = [other for other in view.legal_moves() if other.kind == "play" and other != move]
    rivals = [view.chain.lay(other) for other in others]
    next_seat = (view.seat + 1) % rules.seats

    if chain.points and view.scores[side] + chain.points >= rules.target:
        yield f"scores {chain.points} and wins the match"
    if not hand:
        yield f"scores {chain.points} and goes out" if chain.points else "goes out"
    if chain.points:
        yield f"scores {chain.points}"
    if not others:
        yield "the only tile that fits"
    if not fits & (hand | beliefs.unseen):
        yield "locks the ends, so pips will decide the round"
    for distance in range(1, rules.seats):
        seat = (view.seat + distance) % rules.seats
        if rules.side_of(seat) != side and not beliefs.possible(seat) & fits:
            if not rules.matadors and _shown(chain) <= _passed_on(view, seat):
                yield f"leaves {_listed(_shown(chain))}, which {names[seat]} passed on"
            yield f"leaves {_listed(_shown(chain))}, which {names[seat]} cannot follow"
    if rules.fives:
        possible = beliefs.possible(next_seat)
        if not _best_count(chain, possible) and any(_best_count(c, possible) for c in rivals):
            yield f"leaves {names[next_seat]} no tile in hand that scores"
    if rules.matadors and not tile.is_matador and any(o.tile.is_matador for o in others):
        yield "keeps a matador in hand for later"
    if tile.is_double and not (rules.matadors and tile.is_matador):
        yield "unloads a double, which fits only one number"
    if view.history and not rules.matadors:
        yield from _end_facts(beliefs, move, hand, names)

    follow_ups = (hand & fits).bit_count()
    rival_follow_ups = [
        (mask_of(view.hand) & ~bit_of(other.tile) & fitting(rival)).bit_count()
        for other, rival in zip(others, rivals, strict=True)
    ]
    kept = f"keeps {_counted(follow_ups, 'tile')} in hand that can follow"
    if follow_ups > max(rival_follow_ups):
        yield f"{kept}, more than any other play"
    replies = (beliefs.unseen & fits).bit_count()
    if all(replies < (beliefs.unseen & fitting(rival)).bit_count() for rival in rivals):
        yield f"leaves the fewest replies: {_counted(replies, 'unseen tile')} can follow"
    lighter = [other.tile.pips < tile.pips for other in others if other.tile != tile]
    if lighter and all(lighter):
        yield f"sheds {_counted(tile.pips, 'pip')}, the heaviest tile that can go"
    if all(hand & SUITS[number] for number in tile):
        yield f"still holds {_listed(set(tile))} on other tiles"
    if follow_ups:
        yield kept
    yield f"sheds {_counted(tile.pips, 'pip')} and leaves {_listed(_shown(chain))}"


def _end_facts(beliefs: Beliefs, move: Move, hand: int, names: Sequence[str]) -> Iterator[str]:
    view, rules = beliefs.view, beliefs.view.rules
    left = followers(move.outer, False)
    if hand & left and not beliefs.unseen & left:
        yield f"leaves {_listed({move.outer})}, which nobody else holds"
    for distance in range(1, rules.seats):
        seat = (view.seat + distance) % rules.seats
        partner = rules.side_of(seat) == rules.side_of(view.seat)
        number = move.inner if partner else move.outer
        if number in _passed_on(view, seat) and not beliefs.possible(seat) & SUITS[number]:
            verb = "covers one of the" if partner else "leaves"
            yield f"{verb} {_listed({number})}, which {names[seat]} passed on"


def _shown(chain: Chain) -> set[int]:
    return {end.number for end in chain.ends}


def _passed_on(view: View, seat: int) -> set[int]:
    chain, numbers = Chain(view.rules), set()
    for step in view.history:
        if step.move.kind == "play":
            chain = chain.lay(step.move)
        elif step.move.kind == "pass" and step.seat == seat:
            numbers |= _shown(chain)
    return numbers


def _best_count(chain: Chain, tiles: int) -> int:
    plays = chain.plays(map(tile_of, bits_of(tiles)))
    return max((chain.lay(play).points for play in plays), default=0)


def _listed(numbers: set[int]) -> str:
    *most, last = (f"{number}s" if number else "blanks" for number in sorted(numbers))
    return f"{', '.join(most)} and {last}" if most else last


def _counted(count: int, thing: str) -> str:
    return f"{count} {thing}" if count == 1 else f"{count} {thing}s"
