"""Rounds on bit masks, for the search. Each fast path declares the rules that it covers."""
