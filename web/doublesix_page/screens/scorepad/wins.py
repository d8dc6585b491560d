"""Who has played at the pads, and who has won. A seat with no name counts for nobody."""

from doublesix_page.storage.pads import Result
from doublesix_page.words import language
from doublesix_page.words.formats import listed
from doublesix_page.words.names import isolated

from .book import Book


def key_of(name: str) -> str:
    """One person, however their name was capitalised."""
    return language.intl.upper(name.strip())


def remembered(book: Book) -> list[str]:
    """Everybody's name, from the latest pad back."""
    names: list[str] = []
    for name in book.names():
        result = book.results().get(name)
        pad = None if result else book.pad(name)
        for side in result["sides"] if result else [pad["names"]] if pad else []:
            names += [one for one in side if one and one not in names]
    keys = [key_of(name) for name in names]
    return [name for place, name in enumerate(names) if keys.index(keys[place]) == place]


def standings(results: dict[str, Result], size: int) -> list[tuple[str, int, int]]:
    """Each player or, with a `size` of 2, each pair: its name, its wins and its matches."""
    keys: dict[str, str] = {}
    lines: dict[tuple[str, ...], tuple[list[str], int, int]] = {}
    for pad in sorted(results):
        for side, names in enumerate(results[pad]["sides"]):
            for group in [[name] for name in names] if size == 1 else [names]:
                if len(group) == size and all(group):
                    keys.update({name: key_of(name) for name in group if name not in keys})
                    key = tuple(sorted([keys[name] for name in group]))
                    _names, won, played = lines.get(key, (group, 0, 0))
                    lines[key] = group, won + (side == results[pad]["winner"]), played + 1
    named = [(listed(map(isolated, group)), won, played) for group, won, played in lines.values()]
    return sorted(named, key=lambda line: (-line[1], line[2], line[0]))
