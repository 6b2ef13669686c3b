"""Matplotlib plots of a game and of a record."""
