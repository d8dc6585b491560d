"""The AI at Chicken Foot."""

from .strategy import Strategy


class TreeStrategy(Strategy):
    pass
