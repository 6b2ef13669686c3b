"""Choosing a good move, for bots and for hints."""
