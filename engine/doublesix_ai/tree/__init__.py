"""The computer at Chicken Foot."""
