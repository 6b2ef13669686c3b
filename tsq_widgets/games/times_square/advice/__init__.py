"""Chooses good moves, for bots and for hints."""
