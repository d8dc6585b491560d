"""Every lesson: the first, and one named after each preset."""

from . import classic, clubs, first, trains

FIRST = "first"
SCRIPTS = {FIRST: first.SCRIPT} | {
    script.preset: script for script in (*classic.SCRIPTS, *clubs.SCRIPTS, *trains.SCRIPTS)
}
