"""A table for friends: gathering from one link, and playing with no clock."""
