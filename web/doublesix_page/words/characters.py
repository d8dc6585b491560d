"""Who the computer's seats are. It follows from the game and the seats, so nothing is stored."""

from doublesix_page.type_names import Any

# Each level's three animals, and a name for each of the most seats that it can fill.
# The names are never translated, so they are ones that each of our languages can say.
_CAST = {
    "gentle": ("rabbit sheep chick", "Mimi Lana Pico Nino Bibi Tito Luli"),
    "eager": ("dog pig frog", "Toby Pepa Rico Lupe Gus Fifi Beto"),
    "casual": ("bear cat koala", "Bruno Lola Kiko Nora Milo Cora Hugo"),
    "steady": ("elephant panda cow", "Olga Paco Berta Ramón Dora Otto Greta"),
    "sharp": ("fox raccoon parrot", "Vera Rocco Coco Felix Rita Lalo Zara"),
    "master": ("owl lion tiger", "Sofía Leo Tara Ulises Reina Max Delia"),
}


class Character:
    """The first three of a level are its regulars. The rest are kin, for a crowded table."""

    def __init__(self, level: str, place: int) -> None:
        animals, names = _CAST[level]
        self.level = level
        self.place = place
        self.animal = animals.split()[place % 3]
        self.name = names.split()[place]


def character(table: Any, seat: int) -> Character | None:
    """None for a person. `table` is a state, a summary or a plan: its preset and its players."""
    level = table["players"][seat]["level"]
    if level not in _CAST:
        return None
    # One that stands in for a named person is not counted, or the others would change names.
    earlier = table["players"][:seat]
    before = len([one for one in earlier if one["level"] == level and not one.get("typed")])
    first = sum(table["preset"].encode())  # so that each game has its own regular
    return Character(level, (first + before) % 3 if before < 3 else before % 7)
