"""Defines the tiles, the town, the position and the moves, as data."""
