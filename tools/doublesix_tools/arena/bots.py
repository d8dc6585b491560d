"""A player of your own, named as MODULE:FUNCTION."""

import random
import sys
import traceback
from collections.abc import Callable
from contextlib import redirect_stdout
from functools import cache
from pathlib import Path
from pkgutil import resolve_name

from doublesix import Move, View
from doublesix.errors import quote
from doublesix_ai.chance import Chance


class BotError(Exception):
    """A bot could not be loaded, raised an exception or made an illegal move."""

    record = ""  # as JSON, up to the move that it failed to make


def is_bot(player: str) -> bool:
    return ":" in player


@cache
def load_bot(name: str) -> Callable[[View], object]:
    sys.path.insert(0, str(Path.cwd()))
    try:
        with redirect_stdout(sys.stderr):
            bot: Callable[[View], object] = resolve_name(name)
    except (Exception, SystemExit) as error:
        raise BotError(f"cannot load {name}: {type(error).__name__}: {error}") from None
    if not callable(bot):
        raise BotError(f"{name} is not a function")
    return bot


def ask_bot(name: str, view: View, seed: int) -> Move:
    bot = load_bot(name)
    random.seed(Chance.at(view, seed).word())  # so that a bot's own choices repeat too
    try:
        with redirect_stdout(sys.stderr):  # standard output is for the figures
            answer = bot(view)
    except (Exception, SystemExit):
        raise BotError(f"{name} raised an exception\n{traceback.format_exc().strip()}") from None
    moves = view.legal_moves()
    for move in moves:
        if str(move) == str(answer):
            return move
    legal = ", ".join(map(str, moves))
    raise BotError(f"{name} made an illegal move, {quote(str(answer))}; it could play {legal}")
