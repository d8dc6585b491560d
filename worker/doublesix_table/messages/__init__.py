"""A type for every message, so that mypy checks both sides of the wire. Nothing here runs a game.

The page imports these under `TYPE_CHECKING`. `table` is public, and `worker` is not.
"""
