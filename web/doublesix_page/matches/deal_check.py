"""Checks a finished round against its seal, without taking the host's word for anything. Pure."""

from binascii import hexlify
from hashlib import sha256

from doublesix_page.board.tiles import halves, name_of
from doublesix_page.kinds import Json

_TILES = [f"{high}-{low}" for high in range(7) for low in range(high + 1)]


def _hash(text: str) -> str:
    return hexlify(sha256(text.encode()).digest()).decode()


def dealt_hands(table: Json) -> tuple[list[list[str]], list[str]]:
    """Every hand as dealt, and the boneyard in order."""
    deal, size, seats = table["ending"]["deal"], table["rules"]["hand"], table["rules"]["seats"]
    return [deal[seat * size :][:size] for seat in range(seats)], deal[seats * size :]


def checks(table: Json, seal: str) -> tuple[bool, bool, bool]:
    """Whether the key fits the seal, the deal fits the key, and the play fits the deal."""
    key, deal = table["ending"]["key"], table["ending"]["deal"]
    shuffled = sorted(_TILES, key=lambda tile: _hash(f"{key}:{tile}"))
    return _hash(key) == seal, shuffled == deal, _played_as_dealt(table)


def _played_as_dealt(table: Json) -> bool:
    hands, boneyard = dealt_hands(table)
    for entry in table["log"]:
        hand, move = hands[entry["seat"]], entry["move"]
        if move == "draw":
            if not boneyard or entry.get("tile", boneyard[0]) != boneyard[0]:
                return False
            hand.append(boneyard.pop(0))
        elif move != "pass":
            if name_of(*halves(move)) not in hand:
                return False
            hand.remove(name_of(*halves(move)))
    return [sorted(hand) for hand in hands] == [sorted(left) for left in table["ending"]["hands"]]


def shell_lines(key: str) -> str:
    """Prints the seal, then the 28 tiles in dealing order."""
    if len(key) != 64 or key.strip("0123456789abcdef"):
        raise ValueError("a key is 64 hex digits")
    return (
        f"key={key}\n"
        'printf %s "$key" | sha256sum\n'
        "for a in 0 1 2 3 4 5 6; do for b in $(seq 0 $a); do\n"
        '  echo "$(printf %s "$key:$a-$b" | sha256sum | cut -c1-64) $a-$b"\n'
        "done; done | LC_ALL=C sort | cut -c66- | xargs"
    )
