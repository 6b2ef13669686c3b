"""Finds ways to hit a target, hints towards them, and puzzles that can be solved."""
