"""Thousands of guessed deals, played at once.

Each deal has one bit, its lane, in every integer here. "Seat 1 holds 6-3" is the mask of the
lanes in which it does, so one `&` works on all the deals, at the speed of C. With no drawing, the
same seat is to move in every lane, since a pass takes a turn.
"""
