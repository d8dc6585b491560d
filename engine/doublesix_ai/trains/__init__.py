"""The players, notes and reasons of a layout of trains."""
