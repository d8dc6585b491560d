"""Tiles, the chain's geometry, and the camera over it."""
