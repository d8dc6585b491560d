"""Checks a finished round against its seal, without taking the host's word for anything. Pure."""

from binascii import hexlify
from hashlib import sha256

from doublesix_page.messages import Ending, Told


def _hash(text: str) -> str:
    return hexlify(sha256(text.encode()).digest()).decode()


def dealt_hands(table: Told, ending: Ending) -> tuple[list[list[str]], list[str]]:
    """Every hand as dealt, and the boneyard in order."""
    deal, size, seats = ending["deal"], table["rules"]["hand"], table["rules"]["seats"]
    return [deal[seat * size :][:size] for seat in range(seats)], deal[seats * size :]


def checks(table: Told, ending: Ending, seal: str) -> tuple[bool, bool, bool]:
    """Whether the key fits the seal, the deal fits the key, and the play fits the deal."""
    key, deal, top = ending["key"] or "", ending["deal"], table["rules"]["top"]
    whole_set = [f"{high}-{low}" for high in range(top + 1) for low in range(high + 1)]
    dealt = [tile for tile in whole_set if tile != ending.get("engine")]
    shuffled = sorted(dealt, key=lambda tile: _hash(f"{key}:{tile}"))
    return _hash(key) == seal, shuffled == deal, _played_as_dealt(table, ending)


def _played_as_dealt(table: Told, ending: Ending) -> bool:
    hands, boneyard = dealt_hands(table, ending)
    for entry in table["log"]:
        hand, move = hands[entry["seat"]], entry["parts"]
        if move["kind"] == "draw":
            if not boneyard or entry.get("tile", boneyard[0]) != boneyard[0]:
                return False
            hand.append(boneyard.pop(0))
        elif move["kind"] == "play":
            if move["tile"] not in hand:
                return False
            hand.remove(move["tile"])
    return [sorted(hand) for hand in hands] == [sorted(left) for left in ending["hands"]]


def shell_lines(key: str, top: int, engine: str = "") -> str:
    """Prints the seal, then the set's tiles in dealing order."""
    if len(key) != 64 or key.strip("0123456789abcdef"):
        raise ValueError("a key is 64 hex digits")
    if engine.strip("0123456789-"):
        raise ValueError("an engine is a tile")
    skip = f"| grep -vx {engine} " * bool(engine)
    return (
        f"key={key}\n"
        'printf %s "$key" | sha256sum\n'
        f"for a in $(seq 0 {top}); do for b in $(seq 0 $a); do\n"
        '  echo "$(printf %s "$key:$a-$b" | sha256sum | cut -c1-64) $a-$b"\n'
        f"done; done | LC_ALL=C sort | cut -c66- {skip}| xargs"
    )
