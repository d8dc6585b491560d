"""Every lesson: the first, the course for pairs, and one named after each preset."""

from . import classic, clubs, first, pairs, trains

FIRST = "first"
_OF_GAMES = (*classic.SCRIPTS, *clubs.SCRIPTS, *trains.SCRIPTS)
SCRIPTS = {FIRST: first.SCRIPT} | pairs.SCRIPTS | {script.preset: script for script in _OF_GAMES}
