"""The board of Chicken Foot."""
