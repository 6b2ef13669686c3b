"""Defines the pieces, the position, the moves and the settings, as data."""
