"""Runs a game for its players, with its seats, bots, clock, hints and options."""
